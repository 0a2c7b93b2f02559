// Derives from the state what the picture draws and what the caption says.

import { getEditPreview } from "../modes/edit.js";
import { getModeHandler } from "../modes/handlers.js";
import { getStepEndTime, getText } from "../scene.js";
import { getClockTime } from "./clock.js";
import { isFastForward } from "./state.js";
import { getVisibilityFlags } from "./visibility.js";

/** Return the { heading, caption } of the selection, or else of the mode, or else of the step. */
export function getCaption(state) {
  const { scene, clock, selection } = state;
  if (selection)
    return { heading: "Clicked · Esc goes back", caption: `${getText(selection.target.tooltip, selection.row)}.` };
  const { chapter_starts, headings, summaries, captions } = scene.steps;
  const chapter = chapter_starts.findLastIndex((start) => start <= clock.step);
  const caption = (isFastForward(state) && summaries[chapter]) || getText(captions, clock.step);
  return getModeHandler(state).getCaption(state) ?? { heading: headings[chapter], caption };
}

/** Return the index of the code line to highlight, or -1. */
export function getCodeLine({ scene, clock, prefersReducedMotion }) {
  const { line_indices, substeps } = scene.steps;
  const isWithinStep = clock.fraction < 1 && !prefersReducedMotion;
  const substep = substeps?.times.findLastIndex((time) => clock.step <= time && time <= clock.step + clock.fraction);
  return isWithinStep && substep >= 0 ? substeps.line_indices[substep] : line_indices[clock.step];
}

/** Return the argument of `Picture.draw`. */
export function getFrame(state) {
  const { scene, clock, mode, prefersReducedMotion } = state;
  const preview = getEditPreview(state);
  return {
    picture: preview?.picture ?? scene.picture,
    time: preview?.time ?? getClockTime(clock, prefersReducedMotion),
    dragPoint: mode.drag?.point,
    markGroups: getMarkGroups(state),
    flags: getVisibilityFlags(state),
  };
}

/** Return what the pointer and the mode add to the picture, as a list of { marks, time }. */
export function getMarkGroups(state) {
  const { scene, selection, hovered, highlightedItem, pathAnimation } = state;
  // The scene stores these marks with the row's index in place of a step.
  const createRowGroup = (marks, row) => ({ marks, time: getStepEndTime(row) });
  const itemMarks = scene.picture.input_items.flatMap(({ hover_marks }) => hover_marks);
  return [
    selection && createRowGroup(selection.target.click_marks, selection.row),
    selection && pathAnimation,
    highlightedItem !== null && createRowGroup(itemMarks, highlightedItem),
    hovered && createRowGroup(hovered.target.hover_marks, hovered.row),
    ...getModeHandler(state).getMarkGroups(state),
  ].filter(Boolean);
}
