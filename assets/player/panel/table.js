// The table below the caption: the rows of the current step, each filled in at its own time.

import { createDiv, createElement, replaceChildrenIfChanged } from "../dom.js";
import { getText, getValue } from "../scene.js";
import { getClockTime } from "../state/clock.js";
import { isFastForward } from "../state/state.js";
import { createDieIcon } from "./rows.js";

/** The opacity of a highlighted row's background, as two hexadecimal digits. */
const HIGHLIGHT_ALPHA = "22";

export class Table {
  element = createDiv("table");

  render(state, colors) {
    const content = getTableContent(state);
    this.element.hidden = !content;
    if (!content) return;
    const { table } = state.scene;
    const key = JSON.stringify([content, colors[table.color]]);
    replaceChildrenIfChanged(this.element, key, () => createChildren(table, content, colors));
  }
}

/** Return { notes, rows, rangeText } of the scene's table at the current time, or null if the step has no table. */
export function getTableContent(state) {
  const { scene, clock, mode, selection, prefersReducedMotion } = state;
  const { table } = scene;
  const index = clock.step - table?.start_step;
  // The rows would answer an open question, and they contradict the caption of a selection, a game or an edit.
  const isOmitted = mode.isAsking || selection || ["trying", "editing"].includes(mode.type);
  if (table?.first_rows[index] === undefined || isOmitted) return null;
  const notes = table.notes.map((note) => getText(note, index));
  // Rows that are replaced at every step would only flicker. Their space stays, so that the queue does not move.
  if (isFastForward(state) && !table.current_rows) return { notes, rows: [], rangeText: "" };

  const time = getClockTime(clock, prefersReducedMotion);
  const [start, end] = getRowWindow(table, index);
  const rows = Array.from({ length: end - start }, (_, offset) => {
    const row = start + offset;
    const isFilled = time >= getValue(table.fill_times, row);
    const isPending = isFilled && time < getValue(table.result_times, row);
    const isAccented = isFilled && !isPending && Boolean(table.is_accented[row]);
    const isHighlighted = table.current_rows ? row === table.current_rows[index] : isAccented || isPending;
    const cells = table.columns.map(({ text }, column) => (isFilled || column === 0 ? getText(text, row) : ""));
    if (isPending) cells[cells.length - 1] = "?";
    return { cells, isFilled, isAccented, isHighlighted };
  });
  const [firstRow, rowCount] = [table.first_rows[index], table.end_rows[index] - table.first_rows[index]];
  const rangeText = rows.length < rowCount ? `Rows ${start - firstRow + 1} to ${end - firstRow} of ${rowCount}` : "";
  return { notes, rows, rangeText };
}

/** Return the start and end of the rows to show at the table's step `index`: at most `max_row_count` of them. */
function getRowWindow({ first_rows, end_rows, current_rows, is_accented, max_row_count }, index) {
  const [firstRow, endRow] = [first_rows[index], end_rows[index]];
  const preferredStart = current_rows
    ? current_rows[index] - Math.floor(max_row_count / 2)
    : firstRow + is_accented.slice(firstRow, endRow).indexOf(1);
  const start = Math.max(firstRow, Math.min(preferredStart, endRow - max_row_count));
  return [start, Math.min(endRow, start + max_row_count)];
}

function createChildren(table, { notes, rows, rangeText }, colors) {
  const { columns, max_row_count } = table;
  const createHeader = ({ header, alignment }) => createElement("th", { class: alignment }, header);
  const headerRows = columns.some(({ header }) => header)
    ? [createElement("tr", {}, ...columns.map(createHeader))]
    : [];
  const tableElement = createElement("table", {}, ...headerRows, ...rows.map((row) => createRow(table, row, colors)));
  const frame = createDiv("table-frame", tableElement);
  frame.style.setProperty("--player-row-count", max_row_count + headerRows.length);
  return [
    createDiv("table-notes", ...notes.map((note) => createElement("p", {}, note))),
    frame,
    createDiv("table-range", rangeText),
  ];
}

function createRow({ columns, color }, { cells, isFilled, isAccented, isHighlighted }, colors) {
  const createCell = ({ alignment, is_die }, index) => {
    if (!is_die || !cells[index]) return createElement("td", { class: alignment }, cells[index]);
    const icon = createDieIcon(cells[index], colors[isAccented ? color : isFilled ? "muted" : "border"]);
    return createElement("td", { class: "die", "aria-label": cells[index] }, icon);
  };
  const row = createElement("tr", { "aria-current": isHighlighted }, ...columns.map(createCell));
  row.classList.toggle("accented", isAccented);
  if (isAccented) row.lastChild.style.color = colors[color];
  if (isHighlighted) row.style.backgroundColor = colors[isAccented ? color : "muted"] + HIGHLIGHT_ALPHA;
  return row;
}
