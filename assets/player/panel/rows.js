// The rows below the caption: the queue, the moves of a route, and the options of Try it.

import { createButton, createDiv, createElement, createIcon } from "../dom.js";
import { createColorRamp, toCssColor } from "../drawing/cell-colors.js";
import { PIP_POSITIONS } from "../drawing/overlay.js";
import { finishGame, getAvailableMoves, makeMove, undoMove } from "../modes/try-it.js";
import { getText, getValue } from "../scene.js";
import { getClockTime } from "../state/clock.js";

const ROW_CHARACTERS = 38;
const MAX_DICE = 8;

/** Return the elements to show at the current step. Their buttons call `dispatch`. */
export function createRows(state, colors, dispatch) {
  const { queue, dice } = state.scene;
  const { step } = state.clock;
  if (state.mode.type === "trying") return [createGameControls(state, colors, dispatch)];
  const isShown = (row) => row && step >= row.start_step && step < row.end_step;
  if (isShown(queue) && queue.heads[step - queue.start_step] >= 0) return [createQueueRow(state, colors)];
  return isShown(dice) && !state.selection ? [createDiceRow(dice, step, colors)] : [];
}

/** Return the queue as one row, below the names of its levels. A long queue shows only its two ends. */
function createQueueRow({ scene: { queue }, clock, mode, prefersReducedMotion }, colors) {
  const { items, heads, tails, levels, level_names, color_levels, enqueue_times, start_step } = queue;
  const head = heads[clock.step - start_step];
  let tail = tails[clock.step - start_step];
  while (tail > head && getValue(enqueue_times, tail - 1) > getClockTime(clock, prefersReducedMotion)) tail--;
  if (head === tail) return createDiv("queue", createDiv("label", "The queue is empty"));

  const ramp = createColorRamp(queue.colors, colors);
  const createChip = (index, _, indexes) => {
    if (index === null) return createElement("li", { class: "elision" }, `+${tail - head - indexes.length + 1}`);
    // The front of the queue is the answer to the open question.
    const chip = createElement("li", {}, mode.isAsking ? "?" : getText(items, index));
    chip.style.background = toCssColor(ramp[color_levels[levels[index]]]);
    return chip;
  };
  const maxCount = Math.floor(ROW_CHARACTERS / (Math.max(getText(items, tail - 1).length, 2) + 2.5));
  const chips = getElidedRange(head, tail, maxCount).map(createChip);
  const names = level_names.slice(levels[head], levels[tail - 1] + 1).join(", then ");
  return createDiv("queue", createDiv("label", `Queue: ${names}`), createElement("ol", {}, ...chips));
}

/** Return the indexes from `start` up to `end`. If there are more than `maxCount`, null replaces the middle ones. */
function getElidedRange(start, end, maxCount) {
  const getRange = (first, length) => Array.from({ length }, (_, offset) => first + offset);
  if (end - start <= maxCount) return getRange(start, end - start);
  const sideCount = Math.floor((maxCount - 1) / 2);
  return [...getRange(start, sideCount), null, ...getRange(end - sideCount, sideCount)];
}

function createDiceRow({ title, numbers, start_step }, step, colors) {
  const currentIndex = step - start_step;
  const firstIndex = Math.max(0, Math.min(currentIndex - MAX_DICE / 2, numbers.length - MAX_DICE));
  const items = [...numbers.subarray(firstIndex, firstIndex + MAX_DICE)].map((number, offset) => {
    const index = firstIndex + offset;
    const attributes = { "aria-label": number, "aria-current": index === currentIndex };
    return createElement("li", attributes, createDieIcon(number, colors[index > currentIndex ? "border" : "route"]));
  });
  const range = numbers.length > MAX_DICE ? ` ${firstIndex + 1} to ${firstIndex + items.length}` : "";
  return createDiv("dice", createDiv("label", title + range), createElement("ol", {}, ...items));
}

export function createDieIcon(number, color) {
  const outlinePath = "M4 1h8a3 3 0 0 1 3 3v8a3 3 0 0 1-3 3H4a3 3 0 0 1-3-3V4a3 3 0 0 1 3-3z";
  const getPipPath = (position) =>
    `M${3.8 + 3.5 * (position % 3)} ${4.5 + 3.5 * Math.floor(position / 3)}a.7 .7 0 1 0 0-.01z`;
  const path = outlinePath + PIP_POSITIONS[number].map(getPipPath).join("");
  return createIcon(path, { fill: "none", stroke: color, "stroke-width": 1.4 });
}

function createGameControls(state, colors, dispatch) {
  const { option_style, move_noun } = state.scene.try_it;
  const { moves, isFinished } = state.mode;
  const moveButtons = getAvailableMoves(state).map((_, index) => {
    const content = option_style.shape === "pips" ? createDieIcon(index + 1, colors.route) : `${index + 1}`;
    return createButton(`${move_noun} ${index + 1}`, () => dispatch(makeMove, index), content);
  });
  const undoButton = createButton("Take back", () => dispatch(undoMove));
  undoButton.disabled = !moves.length;
  const finishButton = isFinished ? "" : createButton("Show the best route", () => dispatch(finishGame));
  return createDiv(
    "game-controls",
    createElement("div", {}, ...moveButtons),
    createElement("div", {}, undoButton, finishButton),
  );
}
