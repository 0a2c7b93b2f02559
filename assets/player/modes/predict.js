// Predict mode: stops before a step, asks for a click, then shows the answer and its reason.
// `mode.isAsking` is whether a question is open. After it, `mode.feedback` is { step, caption, marks }.

import { findHit } from "../drawing/hit-test.js";
import { createRings } from "../drawing/marks.js";
import { getPoint, getText } from "../scene.js";
import { PREDICTING_MODE, resetToStep } from "../state/playback.js";
import { updateMode } from "../state/state.js";

export const PREDICT_HANDLER = { getTargets, handleClick, getCaption, getMarkGroups };

/** Enter Predict. Before the first question or after the last, seek the first. */
export function startPredicting(state) {
  const { steps } = state.scene.quiz;
  const { step } = state.clock;
  const startStep = step >= steps.at(-1) ? steps[0] - 1 : Math.max(step, steps[0] - 1);
  state = resetToStep({ ...state, mode: PREDICTING_MODE }, startStep);
  return isQuestionDue(state, startStep + 1) ? askQuestion(state) : state;
}

/** Return whether a question must be answered before `step` is shown. */
export const isQuestionDue = ({ mode, scene }, step) =>
  mode.type === "predicting" && mode.feedback?.step !== step && scene.quiz.steps.includes(step);

export const askQuestion = (state) => updateMode(state, { isAsking: true, feedback: null });

/** Answer the open question, with a verdict on `guessedRow` unless that is null. */
export function revealPrediction(state, guessedRow = null) {
  const { target, steps, correct_rows, explanations, advances_step } = state.scene.quiz;
  const step = state.clock.step + 1;
  const correctRows = [...correct_rows.subarray(steps.indexOf(step), steps.lastIndexOf(step) + 1)];
  const isWrong = guessedRow !== null && !correctRows.includes(guessedRow);
  const verdict =
    guessedRow === null ? "" : `${isWrong ? "Not that one" : "Right"}. ${getText(target.tooltip, guessedRow)} `;
  const getPoints = (targetRows) => targetRows.map((row) => getPoint(target.shapes, row));
  const prompt = step < steps.at(-1) ? "Press Play for the next question." : "Press Play to watch the rest.";
  const feedback = {
    step,
    caption: `${verdict}${getText(explanations, steps.indexOf(step))} ${prompt}`,
    marks: [
      createRings(getPoints(correctRows), "correct"),
      createRings(getPoints(isWrong ? [guessedRow] : []), "wrong"),
    ],
  };
  return updateMode(resetToStep(state, advances_step ? step : step - 1), { feedback });
}

function getTargets({ mode, scene }) {
  return mode.isAsking ? [scene.quiz.target] : null;
}

function handleClick(state, point, scale) {
  const hit = findHit(getTargets(state), point, scale);
  return hit ? revealPrediction(state, hit.row) : state;
}

function getCaption({ mode, scene }) {
  const caption = mode.isAsking ? scene.quiz.question : mode.feedback?.caption;
  return caption ? { heading: "Predict", caption } : null;
}

function getMarkGroups({ mode: { feedback } }) {
  return feedback ? [{ marks: feedback.marks, time: 0 }] : [];
}
