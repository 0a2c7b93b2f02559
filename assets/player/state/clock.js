// The clock: a step, and the fraction of its animation that has elapsed. Step s lasts from time s until s + 1.

import { getStepEndTime } from "../scene.js";

const SINGLE_STEP_SECONDS = 0.8;

/** Return a clock that is paused at the end of `step`. */
export const createClock = (step) => ({ step, fraction: 1, isPlaying: false, stopStep: null });

/** Return a clock that animates `step` in `stepSeconds` and then pauses. */
export const createSingleStepClock = (step, stepSeconds = SINGLE_STEP_SECONDS) => ({
  ...createClock(step),
  fraction: 0,
  stepSeconds,
});

/** Return a clock that plays from the start of `step`. A `stopStep` overrides the scene's `pause_step`. */
export const createPlayingClock = (step, stopStep = null) => ({ step, fraction: 0, isPlaying: true, stopStep });

export const isClockRunning = ({ isPlaying, fraction }) => isPlaying || fraction < 1;

/** Return the time at which to draw the picture. With `prefersReducedMotion`, that is the end of the step. */
export const getClockTime = ({ step, fraction }, prefersReducedMotion) =>
  Math.min(step + (prefersReducedMotion ? 1 : fraction), getStepEndTime(step));

/**
 * Return `clock` after `seconds`, which may span several steps. While it plays, a step lasts `getStepSeconds(step)`,
 * and it pauses at the end of the first step for which `shouldStopAfter(step)` is true.
 */
export function advanceClock(clock, seconds, { getStepSeconds, shouldStopAfter }) {
  if (!isClockRunning(clock)) return clock;
  let { step, fraction } = clock;
  while (true) {
    const duration = clock.isPlaying ? getStepSeconds(step) : clock.stepSeconds;
    const remainingSeconds = (1 - fraction) * duration;
    if (seconds < remainingSeconds) return { ...clock, step, fraction: fraction + seconds / duration };
    if (!clock.isPlaying || shouldStopAfter(step)) return createClock(step);
    seconds -= remainingSeconds;
    step += 1;
    fraction = 0;
  }
}
