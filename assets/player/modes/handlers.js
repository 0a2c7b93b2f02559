// What differs between the modes. Each function takes the state as its first parameter:
//   getTargets     the hit targets that replace the scene's, or null
//   handleClick    the action for a click at (point, scale), while there are such targets
//   getCaption     the { heading, caption } that replaces the step's, or null
//   getMarkGroups  the { marks, time } to add to the picture

import { EDIT_HANDLER } from "./edit.js";
import { PREDICT_HANDLER } from "./predict.js";
import { TRY_IT_HANDLER } from "./try-it.js";

const HANDLERS = {
  playing: { getTargets: () => null, getCaption: () => null, getMarkGroups: () => [] },
  editing: EDIT_HANDLER,
  trying: TRY_IT_HANDLER,
  predicting: PREDICT_HANDLER,
};

export const getModeHandler = ({ mode }) => HANDLERS[mode.type];
export const getModeTargets = (state) => getModeHandler(state).getTargets(state);
