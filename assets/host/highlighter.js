// Links the text to the picture: hovering over a span of the box highlights its item, and vice versa.

export class Highlighter {
  #box;
  #mirror;
  #statusLine;
  /** [start, end, meaning], sorted by offset. `meaning` is a sentence, or the index of an item of the picture. */
  #spans = [];
  #hint = "";
  #shouldShadeCase = false;
  /** The text offset under the mouse. */
  #hoverOffset = null;

  constructor(box, element, addListener) {
    this.#box = box;
    [this.#mirror, this.#statusLine] = element.querySelectorAll(".box-mirror, .box-status");
    addListener(element, "mousemove", ({ target, x, y }) =>
      this.#setHoverOffset(target === box.textarea ? document.caretPositionFromPoint?.(x, y)?.offset : null),
    );
    for (const type of ["mouseleave", "keydown"]) addListener(element, type, () => this.#setHoverOffset(null));
    for (const type of ["selectionchange", "focusin", "focusout"])
      addListener(element, type, () => this.updateHighlight());
    addListener(window, "resize", () => this.updateHighlight());
  }

  /** Set the `spans`. `hint` shows while none is highlighted. `shouldShadeCase` gives their lines a background. */
  setSpans(spans, hint, shouldShadeCase = false) {
    [this.#spans, this.#hint, this.#shouldShadeCase] = [spans, hint, shouldShadeCase && spans.length > 0];
    this.updateHighlight();
  }

  /** Highlight the span under the mouse, or else the span that contains the caret. */
  updateHighlight() {
    const { textarea, pageState } = this.#box;
    const caretOffset = document.activeElement === textarea ? textarea.selectionEnd : null;
    const span = this.#findSpan(this.#hoverOffset ?? caretOffset);
    const item = typeof span?.[2] === "number" ? span[2] : null;
    const sentence = pageState.player?.scene && pageState.player.showItem(item);
    this.#drawHighlight(span, item === null ? span?.[2] : sentence);
  }

  /** Highlight the span of the picture's `item`, or clear the highlight if `item` is null. */
  highlightItem({ item, sentence }) {
    const span = this.#spans.find(([, , meaning]) => meaning === item);
    this.#drawHighlight(span, sentence);
    if (span) this.scrollToOffset(span[0]);
  }

  /** Scroll the character at `offset` into view, unless it is visible already. */
  scrollToOffset(offset) {
    const { textarea } = this.#box;
    const { y, height } = this.#measureRange(offset, Math.min(offset + 1, textarea.value.length));
    const isVisible = y >= textarea.scrollTop && y + 2 * height <= textarea.scrollTop + textarea.clientHeight;
    if (!isVisible) textarea.scrollTop = y - textarea.clientHeight / 3;
  }

  #setHoverOffset(offset) {
    const hasSpanChanged = this.#findSpan(offset) !== this.#findSpan(this.#hoverOffset);
    this.#hoverOffset = offset;
    if (hasSpanChanged) this.updateHighlight();
  }

  /** Return the span that contains `offset`, or else the only span on its line. */
  #findSpan(offset) {
    if (typeof offset !== "number" || !this.#spans.length) return undefined;
    const text = this.#box.textarea.value;
    const [lineStart, lineEnd] = [text.slice(0, offset).lastIndexOf("\n") + 1, `${text}\n`.indexOf("\n", offset)];
    const lineSpans = this.#spans.filter(([start, end]) => start < lineEnd && end > lineStart);
    return lineSpans.length === 1 ? lineSpans[0] : lineSpans.find(([start, end]) => start <= offset && offset <= end);
  }

  /** Draw `span` as the textarea's background, so that it scrolls with the text, and show `sentence` below. */
  #drawHighlight(span, sentence) {
    const statusText = sentence ? `${sentence}.` : this.#hint;
    if (this.#statusLine.textContent !== statusText) this.#statusLine.textContent = statusText;
    const { x, y, width, height } = this.#measureSpan(span);
    const { top } = this.#measureSpan(this.#shouldShadeCase && this.#spans[0]);
    const { bottom } = this.#measureSpan(this.#shouldShadeCase && this.#spans.at(-1));
    const { style } = this.#box.textarea;
    style.backgroundPosition = `${x - 4}px ${y}px, 0 ${top}px`;
    style.backgroundSize = `${width + 8}px ${height}px, 100% ${bottom - top}px`;
  }

  #measureSpan(span) {
    return span ? this.#measureRange(span[0], span[1]) : new DOMRect();
  }

  /** Return the bounds of the text from `start` to `end`. A textarea has no API for this, so a hidden mirror is used. */
  #measureRange(start, end) {
    const { textarea } = this.#box;
    if (this.#mirror.firstChild?.data !== textarea.value) this.#mirror.replaceChildren(textarea.value);
    this.#mirror.style.width = `${textarea.clientWidth}px`;
    const range = new Range();
    range.setStart(this.#mirror.firstChild, start);
    range.setEnd(this.#mirror.firstChild, end);
    const [bounds, origin] = [range.getBoundingClientRect(), this.#mirror.getBoundingClientRect()];
    return new DOMRect(bounds.x - origin.x, bounds.y - origin.y, bounds.width, bounds.height);
  }
}
