// What a lecturer would say: the problem, the case's explanation, the reply to its question, or why it has no picture.

import { createButton, createDiv, createElement, setText } from "../dom.js";
import { getNarration } from "../state/narration.js";
import { hasAdjacentCase, requestAdjacentCase } from "../state/playlist.js";
import { sendToHost } from "../state/store.js";

export class Narration {
  #store;
  #question = createElement("b");
  #rule = createElement("span");
  #problem = createElement("p", { class: "player-problem" }, this.#question, " ", this.#rule);
  #explanation = createElement("p", { class: "player-say" });
  #replyText = createElement("span");
  #reply = createElement("p", { class: "player-reply" }, createElement("b", {}, "Answer: "), this.#replyText);
  #errorHeading = createElement("b");
  #errorText = createElement("p", { role: "status" });
  #previousButton = createButton("Previous case", () => this.#store.dispatch(requestAdjacentCase, -1, 0));
  #nextButton = createButton("Next case", () => this.#store.dispatch(requestAdjacentCase, 1, 0));
  #mainViewButton = createButton("", () =>
    this.#store.dispatch(sendToHost, { action: "view", key: this.#store.state.session.views[0].key }),
  );
  #error = createDiv(
    "scene-error",
    this.#errorHeading,
    this.#errorText,
    createDiv("scene-error-buttons", this.#previousButton, this.#mainViewButton, this.#nextButton),
  );
  element = createDiv("narration", this.#problem, this.#explanation, this.#reply, this.#error);

  /** The renderer runs only while there is a scene, so this subscribes to `store` itself. */
  constructor(store) {
    this.#store = store;
    // On "sceneOpen" too, since the picture then measures the space that is left.
    for (const type of ["sceneOpen", "change"]) store.subscribe(type, () => this.#render(store.state));
  }

  #render(state) {
    const { problem, explanation, reply, showsReply, error } = getNarration(state);
    setText(this.#question, problem?.question ?? "");
    setText(this.#rule, problem?.rule ?? "");
    setText(this.#explanation, explanation);
    setText(this.#replyText, reply);
    this.#problem.toggleAttribute("hidden", !problem);
    this.#explanation.toggleAttribute("hidden", !explanation);
    this.#reply.toggleAttribute("hidden", !reply);
    this.#error.toggleAttribute("hidden", !error);
    this.element.toggleAttribute("hidden", !(problem || explanation || reply || error));
    this.element.classList.toggle("shows-reply", showsReply);
    if (error) this.#renderError(state, error);
  }

  #renderError(state, error) {
    const { title, view, views } = state.session;
    setText(this.#errorHeading, title);
    setText(this.#errorText, error);
    setText(this.#mainViewButton, `Show “${views[0].name}”`);
    this.#mainViewButton.hidden = view === views[0].key;
    this.#previousButton.hidden = !hasAdjacentCase(state, -1);
    this.#nextButton.hidden = !hasAdjacentCase(state, 1);
  }
}
