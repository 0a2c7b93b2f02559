// Decides which of a lesson's texts are shown.

import { isAtLastStep } from "./state.js";
import { isAnswerHidden } from "./visibility.js";

/**
 * Return { problem, explanation, reply, showsReply, error }. A `reply` keeps its space until `showsReply` is set.
 * Outside Present, the host's page states the problem, unless `session.isStandalone` is set, and shows the error.
 */
export function getNarration(state) {
  const { scene, session, isPresenting } = state;
  const reply = (scene && session.ask && session.reply) || "";
  return {
    problem: scene && (isPresenting || session.isStandalone) ? session.problem : null,
    explanation: (scene && session.say) || "",
    reply,
    showsReply: Boolean(reply) && isAtLastStep(state) && !isAnswerHidden(state),
    error: (!scene && isPresenting && session.sceneError) || "",
  };
}
