// The menu of views, which also holds the speed and "Hide the answer".

import { createDiv, createElement, setText } from "../dom.js";
import { setSpeed } from "../state/playback.js";
import { setHideAnswer } from "../state/session.js";
import { getCurrentView } from "../state/state.js";
import { sendToHost } from "../state/store.js";
import { isHideAnswerOn } from "../state/visibility.js";
import { createMenuItem, Menu } from "./menu.js";

/** By steps per second. */
const SPEED_NAMES = new Map([
  [null, "automatic"],
  [0.5, "1 step in 2 seconds"],
  [1, "1 step a second"],
  ...[2, 5, 15, 60].map((stepsPerSecond) => [stepsPerSecond, `${stepsPerSecond} steps a second`]),
]);

const createSubmenu = (name, items) => createElement("details", {}, createElement("summary", {}, name), ...items);

export class ViewMenu {
  #store;
  #menu = new Menu("View ", () => this.#createItems());
  #viewName = createElement("b");
  element = this.#menu.element;

  constructor(store) {
    this.#store = store;
    this.element.classList.add("player-view-menu");
    this.#menu.button.append(this.#viewName);
  }

  render(state) {
    setText(this.#viewName, state.scene.view_name || (getCurrentView(state)?.name ?? ""));
  }

  #createItems() {
    const { state } = this.#store;
    const wrongMethodItems = this.#createViewItems("wrong_method");
    const bugItems = this.#createViewItems("bug");
    const change = ({ target }) => this.#store.dispatch(setHideAnswer, target.checked);
    const hideCheckbox = createElement("input", { type: "checkbox", change });
    hideCheckbox.checked = isHideAnswerOn(state);
    const bugSubmenu = createSubmenu("Common bugs", bugItems);
    bugSubmenu.open = getCurrentView(state)?.group === "bug";
    return [
      ...this.#createViewItems("main"),
      ...this.#createViewItems("follow_up"),
      wrongMethodItems.length && createDiv("label", "Why not…"),
      ...wrongMethodItems,
      bugItems.length && bugSubmenu,
      createElement("hr"),
      createElement("label", {}, hideCheckbox, "Hide the answer until the end"),
      createSubmenu(`Speed: ${SPEED_NAMES.get(state.stepsPerSecond)}`, this.#createSpeedItems()),
    ];
  }

  #createViewItems(group) {
    const { session, scene } = this.#store.state;
    const createItem = ({ key, name, description }) => {
      const isCurrent = key === session.view && !scene.view_name;
      return createMenuItem({ name, description, isCurrent }, () => {
        this.#store.dispatch(sendToHost, { action: "view", key });
        // On a phone, the page may have been scrolled past the picture to reach this item.
        this.element.scrollIntoView({ block: "nearest" });
      });
    };
    return (session.views ?? []).filter((view) => view.group === group).map(createItem);
  }

  #createSpeedItems() {
    return [...SPEED_NAMES].map(([stepsPerSecond, name]) => {
      const isCurrent = stepsPerSecond === this.#store.state.stepsPerSecond;
      return createMenuItem({ name, isCurrent }, () => this.#store.dispatch(setSpeed, stepsPerSecond));
    });
  }
}
