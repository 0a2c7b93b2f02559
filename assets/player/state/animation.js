// The action that each animation frame dispatches.

import { advancePathAnimation } from "../drawing/path-animation.js";
import { askQuestion, isQuestionDue } from "../modes/predict.js";
import { finishGameIfWon } from "../modes/try-it.js";
import { advanceClock } from "./clock.js";
import { getLastStep, isPathAnimating } from "./state.js";
import { emitEvent } from "./store.js";

/** Advance the clock and the path animation by `seconds`. */
export function advanceTime(state, seconds) {
  if (isPathAnimating(state)) {
    state = finishGameIfWon({ ...state, pathAnimation: advancePathAnimation(state.pathAnimation, seconds) });
  }
  return advancePlayback(state, seconds);
}

function advancePlayback(state, seconds) {
  const { scene, stepsPerSecond, clock: previousClock } = state;
  const lastStep = getLastStep(state);
  const stopStep = previousClock.stopStep ?? scene.pause_step;
  const clock = advanceClock(previousClock, seconds, {
    getStepSeconds: (step) => (stepsPerSecond ? 1 / stepsPerSecond : scene.steps.durations[step]),
    shouldStopAfter: (step) => step === stopStep || step === lastStep || isQuestionDue(state, step + 1),
  });
  let nextState = { ...state, clock };
  if (clock.step !== previousClock.step) nextState = emitEvent(nextState, "stepAdvance");
  if (!previousClock.isPlaying || clock.isPlaying) return nextState;
  if (isQuestionDue(state, clock.step + 1)) return askQuestion(nextState);
  return clock.step === lastStep && previousClock.stopStep === null ? emitEvent(nextState, "playbackEnd") : nextState;
}
