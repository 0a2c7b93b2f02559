// The panel beside the picture: the View menu, the case, its answer, the caption, a queue or chart, tabs and legend.

import { ViewMenu } from "../controls/view-menu.js";
import { createButton, createDiv, createElement, createIcon, replaceChildrenIfChanged, setText } from "../dom.js";
import { getEditPreview } from "../modes/edit.js";
import { isHiddenByFlags } from "../scene.js";
import { getCaption } from "../state/content.js";
import { hasAdjacentCase, requestAdjacentCase } from "../state/playlist.js";
import { isAtLastStep } from "../state/state.js";
import { sendToHost } from "../state/store.js";
import { getVisibilityFlags, getVisibleScene } from "../state/visibility.js";
import { Chart } from "./chart.js";
import { createRows } from "./rows.js";
import { Table } from "./table.js";
import { Tabs } from "./tabs.js";

const LONG_ANSWER_LENGTH = 20;
const LONG_CAPTION_LENGTH = 105;

export class Panel {
  #store;
  #viewMenu;
  #tabs;
  #chart = new Chart();
  #table = new Table();
  #title = createDiv("title");
  #answerDetails = createDiv("answer-details");
  #previousButton = createButton(
    "Previous case",
    () => this.#store.dispatch(requestAdjacentCase, -1),
    createIcon("M11 3v10L4 8z"),
  );
  #nextButton = createButton("Next case", () => this.#store.dispatch(requestAdjacentCase, 1));
  #answer = createElement("h1", { class: "player-answer" });
  #question = createElement("p", { class: "player-question" });
  #heading = createDiv("label");
  #caption = createElement("p", { class: "player-caption", role: "status" });
  #rows = createDiv("rows");
  #counterexampleReason = createElement("b");
  #counterexampleButton = createButton("", () => this.#store.dispatch(sendToHost, { action: "offer" }));
  #counterexample = createDiv("counterexample", this.#counterexampleReason, this.#counterexampleButton);
  #legend = createElement("ul", { class: "player-legend", "aria-label": "Legend" });
  #notice = createElement("div", { class: "player-notice", role: "status" });

  constructor(store) {
    this.#store = store;
    this.#viewMenu = new ViewMenu(store);
    this.#tabs = new Tabs(store);
    this.element = createDiv(
      "panel",
      this.#viewMenu.element,
      createDiv(
        "case",
        createDiv("case-details", this.#title, this.#answerDetails),
        this.#previousButton,
        this.#nextButton,
      ),
      this.#answer,
      this.#question,
      this.#heading,
      this.#caption,
      createDiv("figure", this.#table.element, this.#rows, this.#chart.element, this.#counterexample),
      this.#tabs.element,
      this.#legend,
      this.#notice,
    );
    store.subscribe("sceneOpen", () => {
      const { scene } = store.state;
      this.element.classList.toggle("search", Boolean(scene?.queue && scene.table));
      this.element.classList.toggle("no-figure", !scene?.queue && !scene?.chart && !scene?.try_it);
    });
  }

  render(fullState, theme) {
    // Everything in the panel gets the redacted scene, so none of it can show a hidden answer.
    const state = { ...fullState, scene: getVisibleScene(fullState) };
    const { session, notice } = state;
    this.#viewMenu.render(state);
    this.#renderCase(state);
    this.#renderCaption(state);
    this.#table.render(state, theme.colors);
    this.#renderFigure(state, theme);
    this.#renderLegend(state, theme);
    setText(this.#notice, notice || session.notice || (session.remark ?? ""));
    this.#tabs.render(state);
  }

  #renderCase(state) {
    const { scene, session } = state;
    const isBatch = session.caseCount > 1;
    const caseLabel = isBatch ? `Case ${session.caseIndex + 1} of ${session.caseCount}` : "";
    setText(this.#title, [caseLabel, session.title].filter(Boolean).join(" · "));
    setText(this.#answerDetails, scene.answer_details);
    setText(this.#question, session.ask ?? "");
    setText(this.#answer, `${scene.description.question} = ${(getEditPreview(state) ?? scene).answer}`);
    this.#answer.classList.toggle("long", this.#answer.textContent.length > LONG_ANSWER_LENGTH);
    Object.assign(this.#previousButton, { hidden: !isBatch, disabled: !hasAdjacentCase(state, -1) });
    Object.assign(this.#nextButton, { hidden: !isBatch, disabled: !hasAdjacentCase(state, 1) });
    this.#nextButton.classList.toggle("primary", isAtLastStep(state) && hasAdjacentCase(state, 1));
  }

  #renderCaption(state) {
    const { heading, caption } = getCaption(state);
    setText(this.#heading, heading);
    this.#caption.setAttribute("aria-busy", state.clock.isPlaying);
    setText(this.#caption, caption);
    this.#caption.classList.toggle("long", caption.length > LONG_CAPTION_LENGTH);
  }

  #renderFigure(state, { colors }) {
    const { scene, mode, clock } = state;
    const rows = createRows(state, colors, (...parameters) => this.#store.dispatch(...parameters));
    replaceChildrenIfChanged(this.#rows, rows.map((row) => row.outerHTML).join(), () => rows);
    this.#chart.render(mode.type === "trying" || getEditPreview(state) ? null : scene.chart, clock.step, colors);
    setText(this.#counterexampleReason, scene.counterexample_reason);
    setText(this.#counterexampleButton, scene.counterexample_label);
    this.#counterexample.hidden = !scene.counterexample_label;
  }

  #renderLegend(state, { colors, colorScheme }) {
    const { step } = state.clock;
    const flags = getVisibilityFlags(state);
    const isVisible = (entry) => entry.start_step <= step && step < entry.end_step && !isHiddenByFlags(entry, flags);
    const entries = state.scene.legend.filter(isVisible);
    replaceChildrenIfChanged(this.#legend, JSON.stringify([entries, colorScheme]), () =>
      entries.map((entry) => createLegendItem(entry, colors)),
    );
  }
}

function createLegendItem({ name, colors: roles, svg_path, filled, dashed }, colors) {
  const swatches = roles.map((role) => {
    const stroke = { fill: "none", stroke: colors[role], "stroke-width": 2, "stroke-dasharray": dashed ? 3 : 0 };
    return createIcon(svg_path, filled ? { fill: colors[role] } : stroke);
  });
  return createElement("li", {}, ...swatches, name);
}
