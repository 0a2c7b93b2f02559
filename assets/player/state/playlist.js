// The actions that move between the cases of a text.

import { playNextChapter, seekChapter, stepBackward, stepForward } from "./navigation.js";
import { getCaseIndex, getLastStep, isAtLastStep } from "./state.js";
import { sendToHost } from "./store.js";
import { areAnswersWithheld, canRevealCase } from "./visibility.js";

/** In a scene with more steps than this, a clicker moves by chapter wherever the automatic speed does. */
const MAX_SINGLE_STEPS = 80;

/** Return whether there is a next case, if `direction` is 1, or a previous one, if it is -1. */
export function hasAdjacentCase(state, direction) {
  const caseIndex = getCaseIndex(state) + direction;
  return caseIndex >= 0 && caseIndex < (state.session.caseCount ?? 1);
}

/** Request the case at `caseIndex` from the host. It opens paused at `step`, or plays if `step` is undefined. */
export function requestCase(state, caseIndex, step) {
  if (!state.pendingCase && isAtLastStep(state)) {
    state = { ...state, revealedCaseIndexes: [...state.revealedCaseIndexes, getCaseIndex(state)] };
  }
  if (step && !canRevealCase(state, caseIndex)) step = 0;
  // Without a server the case may never arrive, and the step keys must keep working in the current one.
  const pendingCase = state.session.notice ? null : { caseIndex, step };
  return sendToHost({ ...state, pendingCase, pinnedCaseIndex: caseIndex }, { action: "case", caseIndex });
}

export const requestAdjacentCase = (state, direction, step) =>
  hasAdjacentCase(state, direction) ? requestCase(state, getCaseIndex(state) + direction, step) : state;

export const pinCurrentCase = (state) => ({ ...state, pinnedCaseIndex: getCaseIndex(state) });

/** Request the next case if the one that has just played is trivial, and the user has no reason to stay on it. */
export function skipTrivialCase(state, { isDialogOpen }) {
  const isPinned = state.pinnedCaseIndex === getCaseIndex(state);
  const isInUse = isPinned || isDialogOpen || state.isPresenting || state.session.ask || areAnswersWithheld(state);
  if (!state.scene.steps.is_trivial || isInUse) return state;
  return { ...requestAdjacentCase(state, 1), pinnedCaseIndex: null };
}

/** Handle an arrow key: one step in `direction`, 1 or -1. In Present, step past either end into the adjacent case. */
export function pressStepKey(state, direction) {
  if (state.pendingCase) return { ...state, queuedDirections: [...state.queuedDirections, direction] };
  const { scene, mode, clock } = state;
  const isAtEnd = !scene || (mode.type !== "trying" && clock.step === (direction > 0 ? getLastStep(state) : 0));
  if (state.isPresenting && isAtEnd) return requestAdjacentCase(state, direction, direction > 0 ? 0 : Infinity);
  return direction > 0 ? stepForward(state) : stepBackward(state);
}

/** Handle a clicker's key as `pressStepKey` does, but by chapter where a long scene fast-forwards. */
export function pressClickerKey(state, direction) {
  const { scene, clock, mode, isPresenting, pendingCase } = state;
  const isLongScene = scene && getLastStep(state) > MAX_SINGLE_STEPS;
  const canSkipSteps = isPresenting && isLongScene && !pendingCase && mode.type === "playing";
  if (!canSkipSteps || !scene.steps.is_fast_forward[clock.step + direction]) return pressStepKey(state, direction);
  return direction > 0 ? playNextChapter(state) : seekChapter(state, -1);
}

/** Replay the queued key presses once the session holds the pending case, or the server is unreachable. */
export function resolvePendingCase(state) {
  const { pendingCase, queuedDirections, session, scene } = state;
  if (pendingCase?.caseIndex !== session.caseIndex && !session.notice) return state;
  const resolved = { ...state, pendingCase: null, queuedDirections: [] };
  return scene
    ? queuedDirections.reduce((current, direction) => pressClickerKey(current, direction), resolved)
    : resolved;
}
