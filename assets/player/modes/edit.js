// Edit mode: converts clicks and drags to coordinates for the host, which decides what they mean.

import { findEnclosingRow, findHit } from "../drawing/hit-test.js";
import { createRings } from "../drawing/marks.js";
import { getRowPoints, getStepEndTime, getText } from "../scene.js";
import { resetToStep } from "../state/playback.js";
import { getLastStep, PLAYING_MODE, updateMode } from "../state/state.js";
import { emitEvent, sendToHost } from "../state/store.js";
import { withGameGuard } from "./try-it.js";

export const EDITING_MODE = {
  type: "editing",
  /** After the first of two clicks: { handle, row, point }. */
  firstClick: null,
  /** During a drag, and after the drop until the host answers: { handle, row, point, zone }. */
  drag: null,
};

export const EDIT_HANDLER = { getTargets, handleClick, getCaption, getMarkGroups };

/** Enter or leave Edit, at the last step, since an edit is judged by its result. */
export const toggleEditing = withGameGuard((state) => {
  const mode = state.mode.type === "editing" ? PLAYING_MODE : EDITING_MODE;
  return emitEvent({ ...resetToStep(state, getLastStep(state)), mode }, "pointerReset");
});

/** Return the { handle, row } that a drag from `point` would move, or null. */
export function findDragSource({ mode, scene }, point, scale) {
  if (mode.type !== "editing" || mode.firstClick) return null;
  const handles = scene.handles.filter(({ gesture }) => gesture === "drag" || gesture === "drag_or_clicks");
  return findHandle(handles, point, scale);
}

/** Drag `source` to `point`. Outside all the preview's zones, the previous zone stays. */
export function moveDrag(state, source, point) {
  if (state.mode.type !== "editing") return state;
  const zone = source.handle.preview ? findEnclosingRow(source.handle.preview.zones, point) : -1;
  return updateMode(state, { drag: { ...source, point, zone: zone < 0 ? (state.mode.drag?.zone ?? -1) : zone } });
}

export function dropDrag(state, source, point) {
  if (state.mode.type !== "editing") return state;
  return sendEdit(moveDrag(state, source, point), source.handle, [...getEventPoints(source), point]);
}

export const cancelDrag = (state) => (state.mode.drag ? updateMode(state, { drag: null }) : state);

/** Return the { picture, time, answer } for the zone under a drag, or null if there is none. */
export function getEditPreview({ mode: { drag } }) {
  if (!drag || drag.zone < 0) return null;
  const { picture, answers } = drag.handle.preview;
  return { picture, time: getStepEndTime(drag.zone), answer: getText(answers, drag.zone) };
}

function getClickableHandles({ scene: { handles }, mode: { firstClick } }) {
  if (firstClick) return handles.filter(({ action }) => action === firstClick.handle.action);
  return handles.filter(({ gesture }) => gesture !== "drag");
}

function getTargets(state) {
  return getClickableHandles(state).map((handle) => handle.target);
}

function handleClick(state, point, scale) {
  const { firstClick } = state.mode;
  // No preview here: drawing it would only delay the new scene.
  if (firstClick?.handle.gesture === "drag_or_clicks") {
    return sendEdit(state, firstClick.handle, [...getEventPoints(firstClick), point]);
  }
  const hit = findHandle(getClickableHandles(state), point, scale);
  if (!hit) return updateMode(state, { firstClick: null });
  const points = getEventPoints(hit);
  if (firstClick) return sendEdit(state, hit.handle, [firstClick.point, ...points]);
  if (hit.handle.gesture === "click") return sendEdit(state, hit.handle, points);
  return updateMode(state, { firstClick: { ...hit, point: points[0] } });
}

function getCaption({ scene, session, mode: { firstClick, drag } }) {
  if (firstClick) return { heading: "Edit", caption: `${firstClick.handle.prompt} Esc cancels.` };
  if (session.refusal && !drag) return { heading: "Edit refused", caption: session.refusal };
  return { heading: "Edit", caption: scene.description.edit_hint };
}

function getMarkGroups({ mode: { firstClick, drag } }) {
  if (drag) return [{ marks: drag.handle.drag_marks, time: getStepEndTime(drag.row) }];
  return firstClick ? [{ marks: [createRings([firstClick.point], "route")], time: 0 }] : [];
}

function findHandle(handles, point, scale) {
  const targets = handles.map((handle) => handle.target);
  const hit = findHit(targets, point, scale);
  return hit && { handle: handles[targets.indexOf(hit.target)], row: hit.row };
}

const getEventPoints = ({ handle, row }) => getRowPoints(handle.event_points, row);

const sendEdit = (state, { action }, points) => sendToHost(updateMode(state, { firstClick: null }), { action, points });
