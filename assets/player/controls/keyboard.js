// The keyboard, and a presenter's clicker, which sends PageUp and PageDown.

import { makeMove, startGame, undoMove } from "../modes/try-it.js";
import { seekChapter, seekStep, stopExercise, togglePlayback } from "../state/navigation.js";
import { pressClickerKey, pressStepKey } from "../state/playlist.js";
import { cancelInteraction } from "../state/pointing.js";
import { isGameActive } from "../state/state.js";
import { Menu } from "./menu.js";

// Selectors of the elements that need keys for themselves.
const USES_ALL_KEYS =
  "textarea, select, input:not([type=range], [type=checkbox]), [contenteditable], [role=dialog] *, [role=listbox] *, [role=menu] *, [popover] *";
const USES_ARROW_KEYS = "[role=radiogroup] *, [role=slider], [role=tablist] *";
const USES_VERTICAL_ARROW_KEYS = ".player-tab-body";
const USES_SPACE_AND_ENTER = "button, a, summary, [type=checkbox]";

const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };
const ZOOM_FACTORS = { "+": 2, "=": 2, "-": 0.5, 0: 0 };
const CASE_CHANGING_KEYS = ["ArrowRight", "ArrowLeft", "PageDown", "PageUp"];
const STEP_KEY_ACTIONS = {
  ArrowRight: (state) => pressStepKey(state, 1),
  ArrowLeft: (state) => pressStepKey(state, -1),
  ArrowDown: (state) => seekChapter(state, 1),
  ArrowUp: (state) => seekChapter(state, -1),
  PageDown: (state) => pressClickerKey(state, 1),
  PageUp: (state) => pressClickerKey(state, -1),
  Home: (state) => seekStep(state, 0),
  End: (state) => seekStep(state, Infinity),
  " ": togglePlayback,
};

/** Return the action that `key` dispatches in `state`, or undefined if it has none. */
export function getKeyAction(state, key) {
  if (key === "t" && state.scene.try_it) return isGameActive(state) ? stopExercise : startGame;
  if (key === "Backspace" && state.mode.type === "trying") return undoMove;
  if (/^[1-9]$/.test(key) && isGameActive(state)) return (current) => makeMove(current, key - 1);
  return STEP_KEY_ACTIONS[key];
}

export function handleKeyDown(event, { store, pointer, pictureView }) {
  const { key, shiftKey } = event;
  if (key === "Escape") {
    store.dispatch(cancelInteraction);
    Menu.closeOpenMenu();
  }
  // In Present, the step keys also move on from a case that has no scene.
  const isKeyUsable = store.state.scene || (store.state.isPresenting && CASE_CHANGING_KEYS.includes(key) && !shiftKey);
  if (!isKeyUsable || isHandledElsewhere(event)) return;
  const action = getKeyAction(store.state, key);
  if (shiftKey && key in DIRECTIONS) pointer.moveCursor(...DIRECTIONS[key]);
  else if (key === "Enter") pointer.clickAtCursor();
  else if (key in ZOOM_FACTORS) pictureView.zoomBy(ZOOM_FACTORS[key]);
  else if (action) store.dispatch(action);
  else return;
  event.preventDefault();
}

function isHandledElsewhere({ target, key, ctrlKey, metaKey, altKey, shiftKey }) {
  if (ctrlKey || metaKey || altKey || target.matches(USES_ALL_KEYS)) return true;
  if (key === " " || key === "Enter") return target.matches(USES_SPACE_AND_ENTER);
  const isScrollKey = (key === "ArrowUp" || key === "ArrowDown") && !shiftKey;
  if (isScrollKey && target.matches(USES_VERTICAL_ARROW_KEYS)) return true;
  return key in DIRECTIONS && target.matches(USES_ARROW_KEYS);
}
