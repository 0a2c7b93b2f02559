// The actions for hovering over the picture and clicking on it. `scale` is in pixels per scene unit.

import { findHit } from "../drawing/hit-test.js";
import { createPathAnimation } from "../drawing/path-animation.js";
import { getModeHandler, getModeTargets } from "../modes/handlers.js";
import { getRowCount, getText } from "../scene.js";
import { pausePlayback, resetToStep } from "./playback.js";
import { isGameActive, updateMode } from "./state.js";
import { emitEvent, sendToHost } from "./store.js";
import { isAnswerHidden } from "./visibility.js";

const isSameHit = (first, second) => first?.target === second?.target && first?.row === second?.row;

/** Return the { target, row } at `point` among the mode's targets, or else the scene's. Return null for none. */
export function findTargetHit(state, point, scale) {
  const { step } = state.clock;
  const isActive = ({ start_step, end_step = Infinity }) => start_step <= step && step < end_step;
  return findHit(getModeTargets(state) ?? state.scene.picture.targets.filter(isActive), point, scale);
}

/** Return the { target, row } of the item of the host's text that is drawn at `point`, or null. */
export const findItemHit = (state, point, scale) =>
  getModeTargets(state) ? null : findHit(state.scene.picture.input_items, point, scale);

/** Store the hit under the pointer, and report to the host if `itemHit` is another item than before. */
export function setHover(state, hit, itemHit) {
  // A hit without hover marks changes nothing in the picture, so it must not cause a redraw.
  const hovered = hit?.target.hover_marks.length ? hit : null;
  if (!isSameHit(hovered, state.hovered)) state = { ...state, hovered };
  const item = itemHit?.row ?? null;
  if (item === state.highlightedItem) return state;
  const sentence = itemHit ? getText(itemHit.target.tooltip, item) : "";
  return sendToHost({ ...state, highlightedItem: item }, { action: "point", item, sentence });
}

/** Highlight the item at `index`, or none if `index` is null or out of range. */
export function highlightItem(state, index) {
  const [items] = state.scene?.picture.input_items ?? [];
  const highlightedItem = items && index !== null && index < getRowCount(items.shapes) ? index : null;
  // The host calls this on each caret move and update, and a new state would redraw the picture.
  return highlightedItem === state.highlightedItem ? state : { ...state, highlightedItem };
}

/** Pause, and pass the click to the mode if it has targets. Otherwise open a variant or toggle a selection. */
export function clickPicture(state, point, scale) {
  state = pausePlayback(state);
  if (getModeTargets(state)) return getModeHandler(state).handleClick(state, point, scale);
  const variantHit = state.scene.variants && findHit([state.scene.variants.target], point, scale);
  if (variantHit) return openVariant(state, variantHit.row);
  const hit = isAnswerHidden(state) ? null : findTargetHit(state, point, scale);
  const isSelectable = hit && (hit.target.click_marks.length || hit.target.parent_pointers);
  if (!isSelectable || isSameHit(hit, state.selection)) return clearSelection(state);
  return {
    ...state,
    selection: hit,
    pathAnimation: hit.target.parent_pointers ? createAnimationToHit(state, hit) : null,
  };
}

/** Replace the scene by its variant at `index`, paused at step 0. */
function openVariant(state, index) {
  const { picture, items } = state.scene.variants;
  const { fills, marks, ...fields } = items[index];
  const layers = { fills: [...picture.fills, ...fills], marks: [...picture.marks, ...marks] };
  return resetToStep({ ...state, scene: { ...state.scene, ...fields, picture: { ...picture, ...layers } } }, 0);
}

function createAnimationToHit(state, { target: { parent_pointers: parentPointers }, row }) {
  const firstSegments = [];
  for (let node = row; parentPointers.parents[node] >= 0; node = parentPointers.parents[node]) {
    firstSegments.push(parentPointers.first_segments[node]);
  }
  return createPathAnimation(state.scene, firstSegments.reverse(), state.prefersReducedMotion ? Infinity : 0);
}

const clearSelection = (state) => (isGameActive(state) ? state : { ...state, selection: null, pathAnimation: null });

/** Handle Esc: discard the selection, the pointer's press and the first click of an edit. */
export function cancelInteraction(state) {
  if (state.mode.type === "editing") state = updateMode(state, { firstClick: null });
  return emitEvent(clearSelection(state), "pointerReset");
}
