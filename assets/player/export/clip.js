// One run of the animation as a video, made by the browser's own recorder while it plays.

import { rewindPlayback } from "../state/navigation.js";
import { startPlayback } from "../state/playback.js";
import { getLastStep } from "../state/state.js";
import { Snapshot } from "./snapshot.js";

/** In order of preference: presentation software supports MP4 best. */
const MIME_TYPES = ["video/mp4;codecs=avc1", "video/webm"];
/** The last frame stays this long, so that a looping clip can be read before it restarts. */
const LAST_FRAME_MS = 2500;

const waitForFrame = () => new Promise(requestAnimationFrame);

/** Play the scene and record `elements`. Resolve to the video, or to null if playback is interrupted. */
export async function recordClip(store, elements, getBackgroundColor) {
  const snapshot = new Snapshot(elements, 1.25);
  const mimeType = MIME_TYPES.find((type) => MediaRecorder.isTypeSupported(type));
  const recorder = new MediaRecorder(snapshot.canvas.captureStream(30), { mimeType, videoBitsPerSecond: 5e6 });
  const video = new Promise((resolve) => (recorder.ondataavailable = ({ data }) => resolve(data)));
  const paintFrame = () => waitForFrame().then(() => snapshot.paint(getBackgroundColor()));

  store.dispatch(rewindPlayback);
  const { interruptionCount } = store.state;
  const isInterrupted = () => store.state.interruptionCount !== interruptionCount || !elements[0].isConnected;
  await paintFrame();
  if (isInterrupted()) return null;

  recorder.start();
  store.dispatch(startPlayback, getLastStep(store.state));
  while (store.state.clock.isPlaying && !isInterrupted()) await paintFrame();
  // Playback may have ended while a frame was being painted.
  await paintFrame();
  const isComplete = !isInterrupted();
  const endTime = performance.now() + LAST_FRAME_MS;
  while (isComplete && performance.now() < endTime) await waitForFrame().then(() => snapshot.repeatFrame());
  recorder.stop();
  return isComplete ? video : null;
}
