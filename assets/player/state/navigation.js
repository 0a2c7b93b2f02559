// The actions of the step controls: buttons, slider and keys.

import { askQuestion, isQuestionDue, revealPrediction } from "../modes/predict.js";
import { finishGame, undoMove, withGameGuard } from "../modes/try-it.js";
import { animateCurrentStep, pausePlayback, resetToStep, startPlayback } from "./playback.js";
import { getLastStep, isAtLastStep, isGameActive, PLAYING_MODE } from "./state.js";

export const seekStep = withGameGuard(resetToStep);

/** Seek the start of the next chapter if `direction` is 1, or of the previous one if it is -1. */
export function seekChapter(state, direction) {
  const { chapter_starts } = state.scene.steps;
  const { step } = state.clock;
  if (direction > 0) return seekStep(state, chapter_starts.find((start) => start > step) ?? getLastStep(state));
  return seekStep(state, chapter_starts.findLast((start) => start < step) ?? 0);
}

export const stepBackward = (state) =>
  isGameActive(state) ? undoMove(state) : resetToStep(state, state.clock.step - 1);

export const stepForward = withGameGuard((state) => {
  if (state.mode.isAsking) return revealPrediction(state);
  // After a finished game, the method is shown from its beginning.
  if (state.mode.type === "trying") state = resetToStep(state, 0);
  if (isAtLastStep(state)) return pausePlayback(state);
  if (isQuestionDue(state, state.clock.step + 1)) return askQuestion(pausePlayback(state));
  return animateCurrentStep(resetToStep(state, state.clock.step + 1));
});

/** Play from the next step to the end of its chapter. If a chapter is playing, skip the rest of it. */
export const playNextChapter = withGameGuard((state) => {
  const lastStep = getLastStep(state);
  const step = Math.min((state.clock.stopStep ?? state.clock.step) + 1, lastStep);
  const nextChapterStart = state.scene.steps.chapter_starts.find((start) => start > step) ?? lastStep + 1;
  return startPlayback(resetToStep(state, step), nextChapterStart - 1);
});

export const togglePlayback = withGameGuard((state) => {
  if (state.clock.isPlaying) return pausePlayback(state);
  const stepped = isAtLastStep(state) ? resetToStep(state, 0) : stepForward(state);
  return stepped.mode.isAsking || stepped.mode.feedback ? stepped : startPlayback(stepped);
});

/** End the game or the predictions. A game with moves is shown beside the best route. */
export const stopExercise = (state) =>
  isGameActive(state) && state.mode.moves.length
    ? finishGame(state)
    : resetToStep({ ...state, mode: PLAYING_MODE }, state.clock.step);

/** Leave any mode, and pause at step 0. */
export const rewindPlayback = (state) => resetToStep({ ...state, mode: PLAYING_MODE }, 0);
