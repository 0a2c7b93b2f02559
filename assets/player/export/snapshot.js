// Paints elements of the player onto one canvas, so that a saved picture always matches the screen.

import { createElement } from "../dom.js";

const MARGIN = 14;
const SKIPPED_SELECTOR =
  "[hidden], button:not(li > *), .player-menu-container, .player-tab-list, .player-tooltip, .player-cursor, .player-notice";

export class Snapshot {
  canvas = createElement("canvas");
  /** By SVG element: its image, with the source that it was made from. */
  #images = new WeakMap();

  constructor(elements, pixelRatio) {
    const boxes = elements.map((element) => element.getBoundingClientRect());
    const [left, top] = ["left", "top"].map((side) => Math.min(...boxes.map((box) => box[side])) - MARGIN);
    const [right, bottom] = ["right", "bottom"].map((side) => Math.max(...boxes.map((box) => box[side])) + MARGIN);
    // Video needs even sizes.
    const [width, height] = [right - left, bottom - top].map((size) => 2 * Math.round((size * pixelRatio) / 2));
    Object.assign(this, {
      elements,
      pixelRatio,
      context: Object.assign(this.canvas, { width, height }).getContext("2d"),
    });
    this.offset = [boxes[0].left - left, boxes[0].top - top];
  }

  async paint(background) {
    const { context, elements, pixelRatio, offset } = this;
    const svgs = elements
      .flatMap((element) => [...element.querySelectorAll("svg")])
      .filter((svg) => svg.querySelector("path"));
    await Promise.all(svgs.map((svg) => this.#renderSvgToImage(svg)));
    const { left, top } = elements[0].getBoundingClientRect();
    context.reset();
    context.fillStyle = background;
    context.fillRect(0, 0, this.canvas.width, this.canvas.height);
    context.scale(pixelRatio, pixelRatio);
    context.translate(offset[0] - left, offset[1] - top);
    for (const element of elements) this.#paintElement(element);
  }

  /** Repaint the current image: a recorder takes a frame only from a canvas that has been drawn on. */
  repeatFrame() {
    this.context.resetTransform();
    this.context.drawImage(this.canvas, 0, 0);
  }

  async #renderSvgToImage(svg) {
    const source = new XMLSerializer().serializeToString(svg);
    if (this.#images.get(svg)?.source === source) return;
    const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(source)}` });
    // Unlike decode(), onload also fires in a hidden tab.
    await new Promise((onload, onerror) => Object.assign(image, { onload, onerror }));
    this.#images.set(svg, { source, image });
  }

  #paintElement(node) {
    const { context } = this;
    const [{ x, y, width, height }, style] = [node.getBoundingClientRect(), getComputedStyle(node)];
    if (node.matches(SKIPPED_SELECTOR) || style.display === "none") return;
    if (node.matches("canvas, svg")) {
      const image = node.matches("svg") ? this.#images.get(node)?.image : node;
      if (image) context.drawImage(image, x, y, width, height);
      return;
    }
    context.save();
    context.beginPath();
    context.roundRect(x, y, width, height, parseFloat(style.borderRadius));
    Object.assign(context, { fillStyle: style.backgroundColor }).fill();
    if (style.overflowY !== "visible") context.clip();
    for (const child of node.childNodes) {
      if (child instanceof Element) this.#paintElement(child);
      else this.#paintText(child, style);
    }
    context.restore();
  }

  /** Paint each word of `text` at the position where the browser has laid it out. */
  #paintText(text, { fontWeight, fontSize, fontFamily, color }) {
    const range = new Range();
    Object.assign(this.context, { font: `${fontWeight} ${fontSize} ${fontFamily}`, fillStyle: color });
    for (const { 0: word, index } of text.data.matchAll(/[^\s-]+-?|-/g)) {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const { x, y } = range.getBoundingClientRect();
      this.context.fillText(word, x, y + this.context.measureText(word).fontBoundingBoxAscent);
    }
  }
}
