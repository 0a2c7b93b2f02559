// The only module that decides whether an answer, or anything that would reveal it, is shown.

import { getText } from "../scene.js";
import { getCurrentView, isAtLastStep, isExerciseActive, isFastForward, isGameActive } from "./state.js";

const isHiddenBySetting = (state, hasQuestion) =>
  state.hidesAllAnswers || (state.hidesQuestionAnswers && Boolean(hasQuestion));

/** Return whether "Hide the answer" applies to the current case, by the user's choice or for its question. */
export const isHideAnswerOn = (state) => isHiddenBySetting(state, state.session.ask);

/** Return whether answers are withheld: the current case's until its last step, and all the others' throughout. */
export const areAnswersWithheld = (state) => isHideAnswerOn(state) || isExerciseActive(state);

/** Return whether the current case's answer is hidden at the current step. */
export const isAnswerHidden = (state) =>
  isGameActive(state) || (Boolean(state.scene) && areAnswersWithheld(state) && !isAtLastStep(state));

/** Return whether the case at `caseIndex` may be opened at its last step, which shows its answer. */
export function canRevealCase(state, caseIndex) {
  const entry = state.session.playlist?.find((candidate) => candidate.caseIndex === caseIndex);
  return state.revealedCaseIndexes.includes(caseIndex) || !isHiddenBySetting(state, entry?.hasQuestion);
}

/** Return the session's playlist, with an empty `answer` for each case whose answer must not be listed. */
export function getVisiblePlaylist(state) {
  // A follow-up view answers another question, so the listed answers would contradict it.
  const hidesAll = areAnswersWithheld(state) || getCurrentView(state)?.group === "follow_up";
  return (state.session.playlist ?? []).map((entry) =>
    hidesAll || isHiddenBySetting(state, entry.hasQuestion) ? { ...entry, answer: "" } : entry,
  );
}

const redactColumn = (column) => ({ ...column, text: column.redacted_text ?? column.text });

/** Return the scene as the panel may show it: while the answer is hidden, each field that reveals it is redacted. */
export function getVisibleScene(state) {
  const { scene, clock } = state;
  if (!isAnswerHidden(state)) return scene;
  const { explanation, table, queue, dice, chart } = scene;
  return {
    ...scene,
    answer: "?",
    answer_details: "",
    summary: ["Hidden until the last step."],
    explanation: { ...explanation, fix: "" },
    // Whether a plausible method works may be the question itself.
    counterexample_label: getCurrentView(state)?.group === "bug" ? scene.counterexample_label : "",
    table: table && { ...table, columns: table.columns.map(redactColumn) },
    queue: queue && { ...queue, level_names: [...queue.level_names.slice(0, -1), "one step further"] },
    dice: dice && { ...dice, numbers: dice.numbers.slice(0, Math.max(0, clock.step - dice.start_step + 1)) },
    // A cursor that has gone back has already shown the rest of the chart.
    chart: chart && {
      ...chart,
      isMaskedAfterCursor: Math.max(...chart.cursor.slice(0, clock.step)) <= chart.cursor[clock.step],
    },
  };
}

export const getTooltipText = (state, { target, row }) =>
  getText((isAnswerHidden(state) && target.redacted_tooltip) || target.tooltip, row);

/** Return the flags that are set. A part of a scene is omitted while one of its `hidden_while` flags is set. */
export function getVisibilityFlags(state) {
  const flags = new Set([isFastForward(state) ? "fast_forward" : "normal_speed"]);
  flags.add(isAnswerHidden(state) ? "answer_hidden" : "answer_visible");
  if (state.selection) flags.add("selected");
  if (isGameActive(state)) flags.add("game_active");
  return flags;
}
