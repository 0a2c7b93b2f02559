// The primitive actions on the clock. The user's controls go through navigation.js, which respects the mode.

import { createClock, createPlayingClock, createSingleStepClock } from "./clock.js";
import { getLastStep, PLAYING_MODE } from "./state.js";
import { emitEvent } from "./store.js";

export const PREDICTING_MODE = { type: "predicting", isAsking: false, feedback: null };

export const pausePlayback = (state, step = state.clock.step) => ({
  ...state,
  clock: createClock(step),
  interruptionCount: state.interruptionCount + 1,
});

/** Pause at `step`, clamped to the scene. End any selection, edit or game. Predict stays on, with no open question. */
export function resetToStep(state, step) {
  const paused = pausePlayback(state, Math.max(0, Math.min(getLastStep(state), step)));
  const mode = state.mode.type === "predicting" ? PREDICTING_MODE : PLAYING_MODE;
  return emitEvent({ ...paused, mode, notice: "", selection: null, pathAnimation: null }, "seek");
}

/** Play from the start of the current step, until `stopStep` if it is given. */
export const startPlayback = (state, stopStep) => ({ ...state, clock: createPlayingClock(state.clock.step, stopStep) });

export function animateCurrentStep(state) {
  if (state.prefersReducedMotion) return state;
  const { step } = state.clock;
  const { substeps } = state.scene.steps;
  const hasSubsteps = substeps?.times.some((time) => Math.floor(time) === step);
  return { ...state, clock: createSingleStepClock(step, hasSubsteps ? substeps.step_seconds : undefined) };
}

export const setSpeed = (state, stepsPerSecond) => ({ ...state, stepsPerSecond });

export const setReducedMotion = (state, prefersReducedMotion) => ({ ...state, prefersReducedMotion });
