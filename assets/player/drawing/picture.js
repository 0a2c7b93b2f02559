// The picture: cells, a static Plotly figure, an animated one, the overlay and labels, stacked under one viewport.

import { createDiv, createElement, setText } from "../dom.js";
import { CellLayer } from "./cell-layer.js";
import { selectRows } from "./marks.js";
import { paintOverlay } from "./overlay.js";
import { PlotlyLayer } from "./plotly-layer.js";
import { Viewport } from "./viewport.js";

const REDRAW_DELAY_MS = 140;
const LAYOUT_ANIMATION_SECONDS = 1.2;

/** Pens and badges have a `kind`; the other styles are Plotly's. */
function getLayerName({ style, is_static }) {
  if (style.kind) return "overlay";
  return is_static ? "static" : "animated";
}

/** It dispatches a "viewportchange" event when it must be redrawn although the state is unchanged. */
export class Picture extends EventTarget {
  viewport = new Viewport();
  layers = [new PlotlyLayer(), new PlotlyLayer()];
  #cellLayer = new CellLayer();
  #overlayCanvas = createElement("canvas");
  #stack = createDiv(
    "stack",
    this.#cellLayer.cellCanvas,
    ...this.layers.map((layer) => layer.element),
    this.#overlayCanvas,
    this.#cellLayer.labelCanvas,
  );
  #tooltip = createDiv("tooltip");
  #cursor = createDiv("cursor");
  #scenePicture = null;
  #cursorPoint = null;
  #drawnTransform = { origin: [0, 0], scale: 1 };
  #redrawTimerId = 0;
  /** From 0 to 1 while the cells of the previous picture move to their positions in this one. */
  #layoutProgress = 1;

  constructor(pixelRatio) {
    super();
    this.viewport.pixelRatio = pixelRatio;
    const label = "The picture. Shift and the arrow keys move a cursor; Enter clicks.";
    const attributes = { class: "player-surface", tabindex: 0, role: "img", "aria-label": label };
    this.surface = createElement("div", attributes, this.#stack, this.#cursor, this.#tooltip);
    this.hideTooltip();
    this.showCursor(null);
  }

  load(scenePicture, { keepsZoom, animatesLayout } = {}) {
    this.#scenePicture = scenePicture;
    this.viewport.setBounds(scenePicture.bounds, scenePicture.is_grid);
    if (!keepsZoom) this.viewport.resetZoom();
    this.#cellLayer.saveTilePositions();
    this.#layoutProgress = animatesLayout ? 0 : 1;
    this.measureSurface();
  }

  get isAnimating() {
    return this.#layoutProgress < 1;
  }

  advanceAnimation(seconds) {
    this.#layoutProgress = Math.min(1, this.#layoutProgress + seconds / LAYOUT_ANIMATION_SECONDS);
  }

  measureSurface() {
    const { has_axes, padding } = this.#scenePicture;
    this.viewport.resize(this.surface.clientWidth, this.surface.clientHeight, { hasAxes: has_axes, padding });
  }

  requestRedraw() {
    this.dispatchEvent(new Event("viewportchange"));
  }

  /** During a pan or zoom, move the layers by a CSS transform, and request a redraw only once it stops. */
  transformLayers() {
    const { origin, scale } = this.#drawnTransform;
    const factor = this.viewport.scale / scale;
    const [x, y] = this.viewport.toPixel([0, 0]).map((value, axis) => value - origin[axis] * factor);
    this.#stack.style.transform = `translate(${x}px, ${y}px) scale(${factor})`;
    clearTimeout(this.#redrawTimerId);
    this.#redrawTimerId = setTimeout(() => {
      this.#redrawTimerId = 0;
      this.requestRedraw();
    }, REDRAW_DELAY_MS);
  }

  /** Draw `picture` at `time`, and above it `markGroups`, each { marks, time }. `flags` are the visibility flags. */
  draw({ picture, time, markGroups, flags, dragPoint }, theme) {
    if (this.#redrawTimerId) return;
    const { viewport } = this;
    const renderContext = { ...theme, viewport };
    const selections = [{ marks: picture.marks, time }, ...markGroups]
      .flatMap((group) => group.marks.map((mark) => selectRows(mark, group.time, viewport, flags, dragPoint)))
      .filter((selection) => selection && !this.isAnimating);
    const selectionsByLayer = Object.groupBy(selections, ({ mark }) => getLayerName(mark));
    this.#cellLayer.draw(picture.fills, time, renderContext, flags, this.#layoutProgress);
    this.layers[0].draw(selectionsByLayer.static ?? [], renderContext, this.#scenePicture.has_axes);
    this.layers[1].draw(selectionsByLayer.animated ?? [], renderContext);
    paintOverlay(this.#overlayCanvas, selectionsByLayer.overlay ?? [], renderContext);
    this.#stack.style.transform = "";
    this.#drawnTransform = { origin: viewport.toPixel([0, 0]), scale: viewport.scale };
    this.surface.classList.toggle("zoomed", viewport.zoom > 1);
    this.showCursor(this.#cursorPoint);
  }

  /** Show `text` beside the scene's `point`. An empty `text` hides the tooltip. */
  showTooltip(text, point) {
    this.#tooltip.hidden = !text;
    if (!text) return;
    setText(this.#tooltip, text);
    const [x, y] = this.viewport.toPixel(point);
    // Left of the point, where it covers fewer of the arrows that leave it.
    const left = Math.max(0, x - 14 - this.#tooltip.offsetWidth);
    this.#tooltip.style.translate = `${left}px ${y > 70 ? y - 14 - this.#tooltip.offsetHeight : y + 20}px`;
  }

  hideTooltip() {
    this.#tooltip.hidden = true;
  }

  /** Show the keyboard's cursor at `point`, or hide it if `point` is null. */
  showCursor(point) {
    this.#cursorPoint = point;
    this.#cursor.hidden = !point;
    if (point) this.#cursor.style.translate = `${this.viewport.toPixel(point).join("px ")}px`;
  }

  destroy() {
    clearTimeout(this.#redrawTimerId);
    for (const layer of this.layers) layer.destroy();
  }
}
