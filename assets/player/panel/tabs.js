// The panel's tabs: the cases of a batch, the summary, the code, and why it works.

import { createMenuItem, Menu } from "../controls/menu.js";
import { createButton, createDiv, createElement, replaceChildrenIfChanged, setText } from "../dom.js";
import { getEditPreview } from "../modes/edit.js";
import { getCodeLine } from "../state/content.js";
import { requestCase } from "../state/playlist.js";
import { getCaseIndex } from "../state/state.js";
import { sendToHost } from "../state/store.js";
import { getOpenTab, hasCasesTab, selectTab } from "../state/tabs.js";
import { getVisiblePlaylist } from "../state/visibility.js";
import { Rationale } from "./rationale.js";

const TAB_NAMES = { cases: "Cases", summary: "", code: "Code", rationale: "Why it works" };

export class Tabs {
  #store;
  #rationale;
  #pages = {
    cases: createElement("ol", { class: "player-cases" }),
    summary: createElement("ul", { class: "player-summary" }),
    code: createElement("ol", { class: "player-code" }),
    rationale: createElement("div"),
  };
  #buttons = Object.fromEntries(
    Object.entries(TAB_NAMES).map(([key, name]) => [
      key,
      createButton(name, () => this.#store.dispatch(selectTab, key)),
    ]),
  );
  #body = createElement("div", { class: "player-tab-body", tabindex: 0, role: "group", "aria-label": "Details" });
  #caseMenus = createDiv("case-menus");
  #fix = createElement("p", { class: "player-fix" });
  #scrollTarget = null;
  element = createDiv(
    "tabs",
    createDiv("tab-list", ...Object.values(this.#buttons)),
    this.#body,
    this.#caseMenus,
    this.#fix,
  );

  constructor(store) {
    this.#store = store;
    this.#rationale = new Rationale(store);
    this.#pages.rationale.append(this.#rationale.element);
    this.#body.append(...Object.values(this.#pages));
    new ResizeObserver(() => this.#centerScrollTarget()).observe(this.#body);
  }

  render(state) {
    const { scene, session } = state;
    const { fix } = scene.explanation;
    // From the unredacted scene, so that the open tab does not change when the answer is revealed.
    const openTab = getOpenTab(this.#store.state);
    this.element.dataset.open = openTab;
    this.element.classList.toggle("unselected", !state.selectedTab);
    for (const [key, page] of Object.entries(this.#pages)) {
      this.#buttons[key].setAttribute("aria-pressed", key === openTab);
      page.hidden = key !== openTab;
    }
    setText(this.#buttons.summary, scene.summary_title);
    this.#rationale.render(state);
    // With one case the tab serves only to add another, so it is offered in Edit, and stays while it is open.
    const isCasesTabUseful = session.caseCount > 1 || state.mode.type === "editing" || openTab === "cases";
    this.#buttons.cases.hidden = !hasCasesTab(state) || !isCasesTabUseful;
    // A dialog cannot show in full screen, and neither can the box with its Undo.
    this.#caseMenus.hidden = openTab !== "cases" || !session.caseMenus || state.isPresenting;
    this.#body.hidden = openTab === "none";
    this.#fix.hidden = openTab !== "code" || !fix;
    replaceChildrenIfChanged(this.#fix, fix, () => (fix ? [createElement("b", {}, "The fix: "), fix] : []));
    if (openTab === "cases") this.#renderCases(state);
    if (openTab === "summary") this.#renderSummary(state);
    this.#renderCode(state);
    this.#scrollToElement(this.#pages[openTab]?.querySelector("[aria-current=true], mark"));
  }

  #renderCases(state) {
    const listData = [getVisiblePlaylist(state), getCaseIndex(state), state.session.caseCount];
    replaceChildrenIfChanged(this.#pages.cases, JSON.stringify(listData), () => this.#createCaseItems(...listData));
    if (!this.#caseMenus.hasChildNodes())
      this.#caseMenus.append(
        ...(state.session.caseMenus ?? []).map(({ name }, index) => this.#createMenu(name, index)),
      );
  }

  /** Return the element of the session's case menu at `index`, whose entries are read each time that it opens. */
  #createMenu(name, index) {
    const createItem = (entry) => createMenuItem(entry, () => this.#store.dispatch(sendToHost, entry.event));
    return new Menu(name, () => this.#store.state.session.caseMenus[index].entries.map(createItem)).element;
  }

  /** Return an item for each entry of `playlist`, and a number field if it has fewer than `caseCount`. */
  #createCaseItems(playlist, currentCaseIndex, caseCount) {
    const openCase = (caseIndex) => this.#store.dispatch(requestCase, caseIndex);
    const controls = playlist.map(({ caseIndex, title, answer }) => {
      const name = title ? `${caseIndex + 1}. ${title}` : `Case ${caseIndex + 1}`;
      const button = createButton(name, () => openCase(caseIndex));
      button.append(createElement("small", {}, answer && ` ${answer}`));
      button.ariaCurrent = caseIndex === currentCaseIndex;
      return button;
    });
    const change = ({ target }) => target.reportValidity() && openCase(target.value - 1);
    const numberInput = createElement("input", { type: "number", min: 1, max: caseCount, required: "", change });
    if (playlist.length < caseCount) controls.unshift(createElement("label", {}, "Go to case ", numberInput));
    return controls.map((control) => createElement("li", {}, control));
  }

  #renderSummary(state) {
    const { summary } = state.scene;
    const createItems = () => summary.map((line) => createElement("li", {}, line));
    replaceChildrenIfChanged(this.#pages.summary, summary.join(), createItems);
    this.#pages.summary.hidden = Boolean(getEditPreview(state));
  }

  #renderCode(state) {
    const { code, faulty_lines } = state.scene.explanation;
    const createLine = (text, index) =>
      createElement("li", {}, faulty_lines.includes(index) ? createElement("mark", {}, text) : text);
    replaceChildrenIfChanged(this.#pages.code, code, () => code.map(createLine));
    for (const [index, line] of [...this.#pages.code.children].entries()) {
      line.ariaCurrent = index === getCodeLine(state);
    }
  }

  #scrollToElement(element) {
    if (element === this.#scrollTarget) return;
    this.#scrollTarget = element;
    this.#centerScrollTarget();
  }

  #centerScrollTarget() {
    const element = this.#scrollTarget;
    if (element) this.#body.scrollTop = element.offsetTop + (element.offsetHeight - this.#body.clientHeight) / 2;
  }
}
