// Mouse, touch and the keyboard's cursor on the picture: converts them to pans, zooms and actions.

import { createElement, setText } from "../dom.js";
import { isInBounds } from "../drawing/viewport.js";
import { cancelDrag, dropDrag, findDragSource, moveDrag } from "../modes/edit.js";
import { clickPicture, findItemHit, findTargetHit, setHover } from "../state/pointing.js";
import { getFocusPoint } from "../state/state.js";
import { getTooltipText } from "../state/visibility.js";

const DRAG_THRESHOLD_PIXELS = 4;

export class Pointer {
  /** Tells a screen reader what is under the keyboard's cursor. */
  liveRegion = createElement("div", { class: "player-screen-reader", role: "status" });
  #store;
  #picture;
  #viewport;
  #cursorPoint = null;
  /** While the button is down: { startPixel, lastPixel, hasMoved, dragSource }. */
  #press = null;

  constructor(store, picture) {
    this.#store = store;
    this.#picture = picture;
    this.#viewport = picture.viewport;
    const addListener = (type, listener, options) =>
      picture.surface.addEventListener(type, (event) => store.state.scene && listener(event), options);
    addListener("pointerdown", (event) => this.#handlePointerDown(event));
    addListener("pointermove", (event) => this.#handlePointerMove(event));
    addListener("pointerup", (event) => this.#handlePointerUp(event));
    addListener("pointercancel", () => this.#cancelPress());
    addListener("pointerleave", () => this.#clearHover());
    addListener("wheel", (event) => this.#handleWheel(event), { passive: false });

    store.subscribe("gameMove", () => this.#clearHover());
    store.subscribe("pointerReset", () => {
      this.#cancelPress();
      this.#setCursor(null);
      this.#clearHover();
    });
    store.subscribe("sceneOpen", ({ isEditResult, keepsZoom }) => {
      // A click or a drag that began on the previous picture must not act on another case.
      if (!isEditResult) this.#cancelPress();
      if (!keepsZoom) this.#setCursor(null);
    });
  }

  /** Move the keyboard's cursor by (dx, dy) cells, or by that many small fractions of the view. */
  moveCursor(dx, dy) {
    const { isGrid, scale, bounds } = this.#viewport;
    const stride = isGrid ? 1 : Math.min(2, 2 ** Math.round(Math.log2(12 / scale)));
    const origin =
      this.#cursorPoint ?? getFocusPoint(this.#store.state).map((value) => Math.round(value / stride) * stride);
    const destination = [origin[0] + dx * stride, origin[1] + dy * stride];
    // The first key press only shows the cursor.
    const point = this.#cursorPoint && isInBounds(bounds, destination) ? destination : origin;
    this.#viewport.followPoint(point);
    this.#setCursor(point);
    setText(this.liveRegion, this.#hoverAt(point));
    this.#picture.requestRedraw();
  }

  clickAtCursor() {
    if (this.#cursorPoint) this.#clickAt(this.#cursorPoint);
  }

  #setCursor(point) {
    this.#cursorPoint = point;
    this.#picture.showCursor(point);
  }

  #getPixel(event) {
    const { left, top } = this.#picture.surface.getBoundingClientRect();
    return [event.clientX - left, event.clientY - top];
  }

  #handlePointerDown(event) {
    if (event.button !== 0) return;
    const pixel = this.#getPixel(event);
    const dragSource = findDragSource(this.#store.state, this.#viewport.toData(pixel), this.#viewport.scale);
    this.#press = { startPixel: pixel, lastPixel: pixel, hasMoved: false, dragSource };
    this.#picture.surface.setPointerCapture(event.pointerId);
    this.#setCursor(null);
  }

  #handlePointerMove(event) {
    const pixel = this.#getPixel(event);
    const point = this.#viewport.toData(pixel);
    const press = this.#press;
    if (!press) return this.#hoverAt(point);
    if (press.dragSource && this.#store.state.mode.type !== "editing") return this.#cancelPress();
    const distance = Math.hypot(pixel[0] - press.startPixel[0], pixel[1] - press.startPixel[1]);
    press.hasMoved ||= distance > DRAG_THRESHOLD_PIXELS;
    if (!press.hasMoved) return;
    this.#picture.hideTooltip();
    if (press.dragSource) return this.#store.dispatch(moveDrag, press.dragSource, point);
    this.#viewport.panBy(pixel[0] - press.lastPixel[0], pixel[1] - press.lastPixel[1]);
    press.lastPixel = pixel;
    this.#picture.transformLayers();
  }

  #handlePointerUp(event) {
    const press = this.#press;
    const point = this.#viewport.toData(this.#getPixel(event));
    this.#press = null;
    if (press && !press.hasMoved) this.#clickAt(point);
    else if (press?.dragSource) this.#store.dispatch(dropDrag, press.dragSource, point);
  }

  /** Discard the current press, so that releasing the button neither clicks nor drops. */
  #cancelPress() {
    if (!this.#press) return;
    this.#press = null;
    this.#store.dispatch(cancelDrag);
  }

  #handleWheel(event) {
    event.preventDefault();
    const deltaPixels = event.deltaMode ? event.deltaY * 30 : event.deltaY;
    this.#viewport.zoomBy(Math.exp(-deltaPixels / (event.ctrlKey ? 100 : 400)), this.#getPixel(event));
    this.#picture.hideTooltip();
    this.#picture.transformLayers();
  }

  /** Hover over `point`, and return the text of its tooltip, or "" if it has none. */
  #hoverAt(point) {
    const { state } = this.#store;
    const itemHit = findItemHit(state, point, this.#viewport.scale);
    const hit = findTargetHit(state, point, this.#viewport.scale) ?? itemHit;
    const text = hit ? getTooltipText(state, hit) : "";
    this.#picture.showTooltip(text, point);
    this.#store.dispatch(setHover, hit, itemHit);
    return text;
  }

  #clearHover() {
    this.#picture.hideTooltip();
    this.#store.dispatch(setHover, null, null);
  }

  #clickAt(point) {
    this.#store.dispatch(clickPicture, point, this.#viewport.scale);
    this.#hoverAt(point);
    this.#picture.hideTooltip();
  }
}
