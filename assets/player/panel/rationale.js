// The page of the "Why it works" tab: the argument, and a link to the picture that shows it.

import { createButton, createDiv, createElement, setText } from "../dom.js";
import { followViewLink, getViewLink } from "../state/view-link.js";

export class Rationale {
  #text = createElement("p");
  #linkButton;

  constructor(store) {
    this.#linkButton = createButton("", () => store.dispatch(followViewLink, getViewLink(store.state)));
    this.element = createDiv("rationale", this.#text, this.#linkButton);
  }

  render(state) {
    const link = getViewLink(state);
    const { rationale } = state.scene.explanation;
    if (rationale !== this.#text.textContent) this.element.offsetParent?.scrollTo(0, 0);
    setText(this.#text, rationale);
    setText(this.#linkButton, link?.label ?? "");
    this.#linkButton.hidden = !link;
  }
}
