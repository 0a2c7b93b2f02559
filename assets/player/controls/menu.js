// A button that opens a list. Unlike a <select>, it never takes the clicker's keys.

import { createButton, createDiv, createElement } from "../dom.js";

export class Menu {
  static #openMenu = null;

  /** `createItems` returns the list's elements each time that it opens. Falsy entries are omitted. */
  constructor(name, createItems) {
    this.list = createDiv("menu");
    this.button = createButton(name, () => {
      const wasOpen = this.isOpen;
      Menu.closeOpenMenu();
      if (wasOpen) return;
      this.list.replaceChildren(...createItems().filter(Boolean));
      this.#setOpen(true);
    });
    this.element = createDiv("menu-container", this.button, this.list);
    this.#setOpen(false);
  }

  static closeOpenMenu() {
    Menu.#openMenu?.#setOpen(false);
    Menu.#openMenu = null;
  }

  static closeUnlessContains(target) {
    if (!Menu.#openMenu?.element.contains(target)) Menu.closeOpenMenu();
  }

  get isOpen() {
    return !this.list.hidden;
  }

  #setOpen(isOpen) {
    if (!isOpen && this.list.contains(document.activeElement)) this.button.focus();
    this.list.hidden = !isOpen;
    this.button.setAttribute("aria-expanded", isOpen);
    if (isOpen) Menu.#openMenu = this;
  }
}

/** Return a button that closes its menu and calls `onSelect`. `description` is shown below `name`. */
export function createMenuItem({ name, description = "", isCurrent = false }, onSelect) {
  const click = () => {
    Menu.closeOpenMenu();
    onSelect();
  };
  const ariaAttributes = { "aria-label": name, "aria-description": description, "aria-current": isCurrent };
  return createElement("button", { type: "button", click, ...ariaAttributes }, name);
}
