// The actions for changes around the scene: a new session from the host, Present, and "Hide the answer".

import { cancelDrag, EDITING_MODE } from "../modes/edit.js";
import { togglePlayback } from "./navigation.js";
import { pausePlayback, resetToStep, startPlayback } from "./playback.js";
import { resolvePendingCase } from "./playlist.js";
import { setHover } from "./pointing.js";
import { getLastStep, isAtLastStep, isGameActive, PLAYING_MODE } from "./state.js";
import { emitEvent, sendToHost } from "./store.js";
import { resetSelectedTab } from "./tabs.js";
import { resolvePendingLink } from "./view-link.js";
import { isHideAnswerOn } from "./visibility.js";

/** Apply the host's `scene` and `session`. The same `scene` and `sceneRevision` keep the step and the mode. */
export function receiveSession(previousState, scene, session) {
  let state = { ...previousState, session };
  if (session.isStandalone && !previousState.session.isStandalone) state.hidesQuestionAnswers = true;
  if (session.hide !== previousState.session.hide) state = applyHideAnswer(state, Boolean(session.hide));
  if (session.refusal || session.notice) state = cancelDrag(state);
  if (scene !== previousState.scene || session.sceneRevision !== previousState.session.sceneRevision) {
    state = setHover(state, null, null);
    state = scene ? openScene(state, scene, previousState) : closeScene(state);
    state = resolvePendingLink(state);
  }
  return resolvePendingCase(state);
}

function closeScene(state) {
  const mode = state.mode.type === "editing" ? EDITING_MODE : PLAYING_MODE;
  return emitEvent(
    { ...pausePlayback(state, 0), scene: null, mode, selection: null, pathAnimation: null },
    "sceneOpen",
    {},
  );
}

function openScene(state, scene, previousState) {
  const { scene: previousScene, session: previousSession } = previousState;
  const { session, mode, clock, pendingCase } = state;
  const hasSameBounds = `${scene.picture.bounds}` === `${previousScene?.picture.bounds}`;
  const isNewLayout =
    Boolean(scene.layout_group) && scene.layout_group === previousScene?.layout_group && !hasSameBounds;
  const isEditResult =
    session.startMode === "edit" ||
    (mode.type === "editing" && session.startMode !== "play" && session.caseIndex === previousSession.caseIndex);

  state = emitEvent({ ...state, scene, mode: PLAYING_MODE }, "sceneOpen", {
    isEditResult,
    keepsZoom: hasSameBounds && (isEditResult || scene === previousScene),
    animatesLayout: isNewLayout && !state.prefersReducedMotion,
  });
  state = resetSelectedTab(state);
  if (!pendingCase) state = resetPlaylist(state, previousSession);

  if (isEditResult) {
    state = resetToStep(state, getLastStep(state));
    // The result of one edit may arrive between the two clicks of the next.
    const firstClick = (hasSameBounds && mode.firstClick) || null;
    return scene.handles.length ? { ...state, mode: { ...EDITING_MODE, firstClick } } : state;
  }
  const requestedStep = pendingCase?.step ?? session.step;
  const isNewCase = session.caseIndex !== previousSession.caseIndex || session.ask !== previousSession.ask;
  if (session.ask && isNewCase) return resetToStep(state, requestedStep ?? 0);
  if (!isNewLayout) return seekInitialStep(state, requestedStep);
  // Another layout of the same case keeps the step, unless it was requested at a later one.
  const keptStep = isAtLastStep(previousState) ? getLastStep(state) : clock.step;
  state = resetToStep(state, Math.max(keptStep, pendingCase?.step ?? 0));
  return clock.isPlaying ? startPlayback(state) : state;
}

/** A case that the player did not request may belong to another text. Choosing a view of a case pins that case. */
function resetPlaylist(state, previousSession) {
  const { view, caseCount, caseIndex } = state.session;
  const isNewView = view !== previousSession.view && caseCount === previousSession.caseCount;
  return { ...state, revealedCaseIndexes: [], pinnedCaseIndex: isNewView ? caseIndex : null };
}

/**
 * Pause at `step`, or else at the scene's initial step. With neither, play if the session says so, except in Present,
 * with the answer hidden, or with reduced motion.
 */
function seekInitialStep(state, step) {
  if (!isHideAnswerOn(state)) step ??= state.scene.initial_step;
  if (typeof step === "number") return resetToStep(state, step);
  const isAutoplay = state.session.startMode === "play";
  if (isHideAnswerOn(state) || (isAutoplay && state.isPresenting)) return resetToStep(state, 0);
  const solved = resetToStep(state, getLastStep(state));
  return isAutoplay && !state.prefersReducedMotion ? togglePlayback(solved) : solved;
}

/** Seek step 0, so that a newly hidden answer is off the screen. An active game is at step 0 already. */
const rewindToHideAnswer = (state) => (state.scene && !isGameActive(state) ? resetToStep(state, 0) : state);

function applyHideAnswer(state, hidesAllAnswers) {
  if (hidesAllAnswers && !isHideAnswerOn(state)) state = rewindToHideAnswer(state);
  return { ...state, hidesAllAnswers, revealedCaseIndexes: [] };
}

/** Apply the user's choice of "Hide the answer", which overrides Present's, and report it to the host. */
export const setHideAnswer = (state, hide) =>
  sendToHost({ ...applyHideAnswer(state, hide), hidesQuestionAnswers: false }, { action: "hide", hide });

/** Enter or leave Present. On entry, a case with a question rewinds, unless it is paused before its last step. */
export function setPresenting(previousState, isPresenting) {
  const hidesQuestionAnswers = previousState.session.isStandalone ? previousState.hidesQuestionAnswers : isPresenting;
  // The Esc that leaves full screen never reaches the page as a key, so it cannot cancel a drag itself.
  const state = emitEvent({ ...previousState, isPresenting, hidesQuestionAnswers }, "pointerReset");
  if (!isPresenting) return state;
  const isNewlyHidden = isHideAnswerOn(state) && !isHideAnswerOn(previousState);
  const shouldRewind = isNewlyHidden && (state.clock.isPlaying || isAtLastStep(state));
  return shouldRewind ? rewindToHideAnswer(state) : pausePlayback(state);
}
