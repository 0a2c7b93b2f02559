// The actions of a link to a step of another view of the same case.

import { seekStep } from "./navigation.js";
import { getLastStep } from "./state.js";
import { sendToHost } from "./store.js";
import { isHideAnswerOn } from "./visibility.js";

/** Return the link of the scene's explanation, or null if there is none or the case lacks its view. */
export function getViewLink({ scene, session }) {
  const { link } = scene.explanation;
  return session.views?.some(({ key }) => key === link?.view_key) ? link : null;
}

/** Open the step that `link` names, requesting its view from the host unless that is the current one. */
export function followViewLink(state, link) {
  if (link.view_key === state.session.view && !state.scene.view_name) return seekLinkedStep(state, link);
  return sendToHost({ ...state, pendingLink: link }, { action: "view", key: link.view_key });
}

/** Seek the step of the pending link if the scene that has just opened is of its view. Any other scene cancels it. */
export function resolvePendingLink(state) {
  const { pendingLink, scene, session } = state;
  if (!pendingLink) return state;
  const resolved = { ...state, pendingLink: null };
  return scene && session.view === pendingLink.view_key ? seekLinkedStep(resolved, pendingLink) : resolved;
}

/** Seek the step of `link`. The last step shows the answer, so while that is hidden the view opens at its start. */
function seekLinkedStep(state, link) {
  const step = link.step < 0 ? getLastStep(state) + 1 + link.step : link.step;
  return seekStep(state, isHideAnswerOn(state) && step >= getLastStep(state) ? 0 : step);
}
