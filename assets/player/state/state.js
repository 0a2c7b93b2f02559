// The player's state, which is one immutable value, and the basic values derived from it.

import { getPoint } from "../scene.js";
import { createClock, isClockRunning } from "./clock.js";

/** Above this many steps per second, a step's details would only flicker, so they are omitted. */
const FAST_FORWARD_RATE = 5;

export const PLAYING_MODE = { type: "playing" };

export const INITIAL_STATE = {
  /** The unpacked scene, or null. */
  scene: null,
  /** The host's data, which `mount` documents. */
  session: {},
  /**
   * One of these, each documented in modes/:
   *   { type: "playing" }
   *   { type: "editing", firstClick, drag }
   *   { type: "trying", moves, isFinished }
   *   { type: "predicting", isAsking, feedback }
   */
  mode: PLAYING_MODE,
  clock: createClock(0),
  /** The user's choice of speed, or null for the scene's own step durations. */
  stepsPerSecond: null,
  /** How often the clock has been paused or set, not counting when playback ends by itself. */
  interruptionCount: 0,

  /** The clicked and the hovered part of the picture, each { target, row } or null. */
  selection: null,
  hovered: null,
  /** The index of the item of the host's text that is pointed at, in the text or in the picture, or null. */
  highlightedItem: null,
  /** The marker that travels to the selection or along the game's moves, or null. */
  pathAnimation: null,

  /** Whether the user has hidden all answers, and whether those of the cases with a question are hidden. */
  hidesAllAnswers: false,
  hidesQuestionAnswers: false,
  /** The indexes of the cases whose answers have been shown. */
  revealedCaseIndexes: [],

  /** The case that has been requested from the host, as { caseIndex, step }, until it arrives. */
  pendingCase: null,
  /** The link whose view has been requested from the host, until a scene arrives. */
  pendingLink: null,
  /** The directions of the step keys that were pressed while `pendingCase` was set. */
  queuedDirections: [],
  /** The index of the case that must not be skipped even if it is trivial, or null. */
  pinnedCaseIndex: null,

  /** The key of the panel's tab that the user selected, "none", or null for the default. */
  selectedTab: null,
  isPresenting: false,
  prefersReducedMotion: false,
  /** Why a request of the user's was not carried out. It shows until the next seek. */
  notice: "",
  /** The side effects that the current action has requested. See store.js. */
  events: [],
};

export const getLastStep = ({ scene }) => scene.steps.line_indices.length - 1;
export const isAtLastStep = (state) => Boolean(state.scene) && state.clock.step === getLastStep(state);
export const getFocusPoint = ({ scene, clock }) => getPoint(scene.steps.focus_points, clock.step);
export const getCurrentView = ({ session }) => session.views?.find(({ key }) => key === session.view);

/** Return the index of the pending case, or else of the current one. */
export const getCaseIndex = ({ pendingCase, session }) => pendingCase?.caseIndex ?? session.caseIndex ?? 0;

export const isGameActive = ({ mode }) => mode.type === "trying" && !mode.isFinished;

/** Return whether the user is working out the answer, in a game or by predictions. */
export const isExerciseActive = (state) => isGameActive(state) || state.mode.type === "predicting";

export const isPathAnimating = ({ pathAnimation }) =>
  pathAnimation !== null && pathAnimation.time < pathAnimation.paths.length;

export const isAnimating = (state) => isClockRunning(state.clock) || isPathAnimating(state);

/** Return whether steps pass too quickly for their details to be shown. */
export function isFastForward(state) {
  const { scene, clock, stepsPerSecond } = state;
  if (!clock.isPlaying || isAtLastStep(state)) return false;
  return stepsPerSecond ? stepsPerSecond > FAST_FORWARD_RATE : Boolean(scene.steps.is_fast_forward[clock.step]);
}

export const updateMode = (state, fields) => ({ ...state, mode: { ...state.mode, ...fields } });
export const showNotice = (state, notice) => ({ ...state, notice });
