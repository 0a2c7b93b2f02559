// The picture with its note and zoom buttons. It keeps the viewport on what the state points at.

import { createButton, createDiv, createIcon, setText } from "../dom.js";
import { Picture } from "../drawing/picture.js";
import { isInBounds } from "../drawing/viewport.js";
import { getOptionPoints } from "../modes/try-it.js";
import { getRowPoints, getText } from "../scene.js";
import { highlightItem } from "../state/pointing.js";
import { getFocusPoint, isGameActive } from "../state/state.js";

export class PictureView {
  picture = new Picture();
  #note = createDiv("note");
  #store;

  constructor(store) {
    this.#store = store;
    const { picture } = this;
    const createZoomButton = (name, factor, path) => createButton(name, () => this.zoomBy(factor), createIcon(path));
    const zoomButtons = createDiv(
      "zoom",
      createZoomButton("Zoom in", 2, "M7 2h2v5h5v2H9v5H7V9H2V7h5z"),
      createZoomButton("Zoom out", 0.5, "M2 7h12v2H2z"),
      createZoomButton("Reset zoom", 0, "M2 2h5v2H4v3H2zm7 0h5v5h-2V4H9zM2 9h2v3h3v2H2zm10 0h2v5H9v-2h3z"),
    );
    this.element = createDiv("picture", picture.surface, this.#note, zoomButtons);

    store.subscribe("sceneOpen", (options) => this.#loadScene(options));
    store.subscribe("seek", () => picture.hideTooltip());
    for (const type of ["seek", "stepAdvance"]) store.subscribe(type, () => this.#followStep());
    // On a phone, the button that starts the game may be below the picture.
    store.subscribe("gameStart", () => picture.surface.scrollIntoView({ block: "nearest" }));
    store.subscribe("gameMove", () => this.#followGame());
    store.subscribe("gameFinish", () => store.state.scene.picture.is_grid || picture.viewport.resetZoom());
  }

  #loadScene(options) {
    const { scene } = this.#store.state;
    if (!scene) return;
    setText(this.#note, scene.description.note);
    this.picture.load(scene.picture, options);
  }

  #followStep() {
    const { state } = this.#store;
    if (state.scene) this.picture.viewport.followPoint(getFocusPoint(state));
  }

  #followGame() {
    const { state } = this.#store;
    if (!isGameActive(state)) return;
    const { viewport } = this.picture;
    const markerPoint = state.pathAnimation.paths.at(-1).at(-1);
    if (state.scene.picture.is_grid) viewport.followPoint(markerPoint);
    else viewport.zoomToSeparate([markerPoint, ...getOptionPoints(state)], state.scene.try_it.option_style.size_pixels);
  }

  /** Zoom by `factor` towards the step's focus point, unless the user has panned it out of view. 0 resets the zoom. */
  zoomBy(factor) {
    const { viewport } = this.picture;
    const focusPoint = getFocusPoint(this.#store.state);
    const isFocusVisible = isInBounds(viewport.visibleBounds, focusPoint);
    viewport.zoomBy(factor);
    if (isFocusVisible) viewport.centreOn(focusPoint);
    this.picture.requestRedraw();
  }

  /** Highlight the item at `index` with a tooltip, and return the tooltip's text, or "" if there is no such item. */
  showItem(index) {
    this.#store.dispatch(highlightItem, index);
    const { scene, highlightedItem } = this.#store.state;
    this.picture.hideTooltip();
    if (highlightedItem === null) return "";
    const [items] = scene.picture.input_items;
    const sentence = getText(items.tooltip, index);
    const [topPoint] = getRowPoints(items.shapes, index).toSorted(([, firstY], [, secondY]) => secondY - firstY);
    this.picture.viewport.followPoint(topPoint);
    this.picture.showTooltip(sentence, topPoint);
    return sentence;
  }
}
