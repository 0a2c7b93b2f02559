// The text box, with its buttons and menus. Unlike Streamlit's, it persists input that the server has not received.

import { Highlighter } from "./highlighter.js";
import { getPageState } from "./page-state.js";
import { isConnected, watchConnection } from "./streamlit.js";

const BOX_HTML = `<div class="box">
  <div class="box-heading">
    <label for="test-case"><b>Test case</b></label><button class="text-button" popovertarget="format-menu"></button>
    <div id="format-menu" popover></div>
  </div>
  <textarea id="test-case" spellcheck="false" autocapitalize="off" autocomplete="off"></textarea>
  <div class="box-mirror"></div>
  <p class="box-status" role="status"></p>
  <div class="box-buttons">
    <button class="plain-button" data-action="undo"></button><button class="plain-button" data-action="redo">Redo</button>
    <button class="plain-button primary" data-action="solve">Solve</button>
    <button class="plain-button" popovertarget="file-menu">File &amp; examples</button>
    <div id="file-menu" popover></div>
  </div>
  <input type="file" hidden>
</div>`;
const UNSOLVED_HINT = "Press Solve or Ctrl+Enter to see it.";
const TEXT_FIELD_SELECTOR = "textarea, input:not([type=range], [type=checkbox], [type=radio])";

/** Return the text, cut to `maxLength` + 1: enough for the server to reject it, and too little to break the socket. */
export const getTruncatedText = (textarea, maxLength) => textarea.value.slice(0, maxLength + 1).toWellFormed();

export default class Box {
  #abortController = new AbortController();
  #highlighter;
  #formatButton;
  #undoButton;
  #redoButton;
  #fileInput;
  /** The last `box` data from the server, with the `digest` of its text. */
  #props;
  /** The last text that was submitted or received. */
  #syncedText;
  /** The unsubmitted input: { text, pasted, over }, where `over` is the digest of the text that it replaces. */
  #input = null;
  /** The number of characters outside the selection, which the next input event preserves. */
  #preservedLength = 0;

  constructor(element, { page }) {
    this.pageState = getPageState(page);
    element.innerHTML = BOX_HTML;
    this.textarea = element.querySelector("textarea");
    this.#fileInput = element.querySelector("input");
    [this.#formatButton, this.#undoButton, this.#redoButton] = element.querySelectorAll("button");
    const { signal } = this.#abortController;
    const addListener = (target, type, listener) => target.addEventListener(type, listener, { signal });
    this.#highlighter = this.pageState.highlighter = new Highlighter(this, element, addListener);
    addListener(element, "beforeinput", ({ target: { value, selectionStart, selectionEnd } }) => {
      this.#preservedLength = (value.slice(0, selectionStart) + value.slice(selectionEnd)).trim().length;
    });
    addListener(element, "input", ({ target }) =>
      target === this.textarea ? this.#handleInput() : this.#openFile(target.files[0]),
    );
    addListener(element, "drop", (event) => {
      if (!event.dataTransfer.files.length) return;
      event.preventDefault();
      this.#openFile(event.dataTransfer.files[0]);
    });
    // While disconnected, Streamlit's error dialog may take the focus in the middle of the input.
    addListener(element, "focusout", () => isConnected() && this.#submitInput());
    watchConnection((connected) => this.#handleConnectionChange(connected), signal);
    // A touch moves the focus only after the player has handled it.
    addListener(document, "pointerdown", ({ target }) => target.closest(".player") && this.#submitInput());
    // A blur would solve the text once before the click solved it again.
    addListener(element, "mousedown", (event) => event.target.matches("[data-action]") && event.preventDefault());
    addListener(document, "click", (event) => this.#handleClick(event));
    addListener(document, "keydown", (event) => this.#handleKeyDown(event));
  }

  update({ response, box: props }) {
    const previousCaseIndex = this.#props?.caseIndex ?? 0;
    this.#props = { ...props, digest: props.holdsText ? response.textDigest : null };
    if (!this.pageState.applyResponse(response)) return;
    this.#formatButton.textContent = props.format;
    for (const [name, entries] of Object.entries(props.menus)) this.#renderMenu(`${name}-menu`, entries);
    this.textarea.placeholder = props.holdsText
      ? "Paste here"
      : `Using a file of ${props.size}. Paste here to replace it.`;
    const text = props.holdsText ? this.pageState.texts[this.#props.digest] : "";
    if (this.#isSynced) {
      const isNewText = text !== undefined && text !== this.#syncedText;
      if (isNewText) this.#replaceText(text);
      this.#highlighter.setSpans(props.spans, props.hint, props.caseCount > 1);
      // Except after an edit in the picture, a new text starts at its top, where a later case may be out of view.
      const needsScroll = props.caseIndex !== previousCaseIndex || (isNewText && !props.edited && props.caseIndex > 0);
      if (needsScroll && props.spans.length) this.#highlighter.scrollToOffset(props.spans[0][0]);
      this.#restoreInput();
    }
    if (this.#isSynced) this.pageState.inputStore.write(null);
    this.#updateButtons();
  }

  /** Whether the server has acknowledged all of the user's input. */
  get #isSynced() {
    return !this.#input && !this.pageState.hasPendingText;
  }

  /** Render `entries`, each { name, event, isSelected }. A click sends `event`; an entry without one is a label. */
  #renderMenu(id, entries) {
    const [menu, content] = [document.getElementById(id), JSON.stringify(entries)];
    if (menu.dataset.content === content) return;
    menu.dataset.content = content;
    const items = entries.map(({ name, event, isSelected }) => {
      const item = Object.assign(document.createElement(event ? "button" : "p"), { textContent: name });
      if (isSelected) item.ariaCurrent = "true";
      if (event) item.onclick = () => this.#selectMenuItem(menu, event);
      return item;
    });
    menu.replaceChildren(...items);
  }

  #selectMenuItem(menu, event) {
    menu.hidePopover();
    if (event.action === "browse") this.#fileInput.click();
    else this.#sendEvent(event);
    focusPlayer();
  }

  #openFile(file) {
    const reader = new FileReader();
    reader.onload = () => this.#sendEvent({ action: "file", base64: reader.result.split(",")[1] ?? "" });
    reader.readAsDataURL(file.slice(0, this.#props.maxLength + 1));
    this.#fileInput.value = ""; // so that the same file can be opened again
  }

  #handleConnectionChange(connected) {
    if (connected && document.activeElement !== this.textarea) this.#submitInput();
    this.#updateButtons();
  }

  /** Show `text` in a new textarea, since the native undo stack would splice the old text into it. */
  #replaceText(text) {
    const oldTextarea = this.textarea;
    const [hadFocus, { scrollTop }] = [document.activeElement === oldTextarea, oldTextarea];
    this.#syncedText = text;
    this.textarea = Object.assign(oldTextarea.cloneNode(), { value: text });
    oldTextarea.replaceWith(this.textarea);
    if (hadFocus) this.textarea.focus();
    if (!this.#props.edited) return;
    this.textarea.scrollTop = scrollTop;
    this.#highlighter.scrollToOffset(findLastDifference(oldTextarea.value, this.textarea.value));
  }

  /** Restore the input from before a reload. If a link has replaced its base text, stash it in the undo history. */
  #restoreInput() {
    const input = this.pageState.restoredInput;
    if (!input) return;
    this.pageState.restoredInput = null;
    const { text, pasted, over: baseDigest } = input;
    if (baseDigest !== this.#props.digest) return this.pageState.sendEvent({ action: "stash", text, pasted });
    this.#input = input;
    this.pageState.inputStore.write(input); // under a new key, which a duplicated tab does not share
    this.textarea.value = text;
    this.#highlighter.setSpans([], UNSOLVED_HINT);
    this.textarea.focus({ preventScroll: true });
  }

  #updateButtons() {
    const { undo, redo } = this.#input ? { undo: this.#input.pasted ? "paste" : "typing" } : this.#props;
    this.#undoButton.textContent = this.#undoButton.title = `Undo ${undo}`.trim();
    this.#redoButton.ariaLabel = this.#redoButton.title = `Redo ${redo ?? ""}`.trim();
    this.#undoButton.disabled = !undo || !isConnected();
    this.#redoButton.disabled = !redo || !isConnected();
    this.#undoButton.hidden = this.#redoButton.hidden = !undo && !redo;
  }

  #handleInput() {
    // If at least half of the text is new, it counts as a paste. A smaller change is a correction.
    const pasted = this.#input?.pasted || 2 * this.#preservedLength <= this.textarea.value.trim().length;
    this.#preservedLength = 0;
    this.#highlighter.setSpans([], UNSOLVED_HINT);
    this.#input = { text: getTruncatedText(this.textarea, this.#props.maxLength), pasted, over: this.#props.digest };
    this.pageState.inputStore.write(this.#input);
    this.#updateButtons();
  }

  #submitInput() {
    if (!this.#input) return;
    const { text, pasted } = this.#input;
    this.pageState.sendEvent({ action: "type", text, pasted });
    [this.#syncedText, this.#input] = [text, null];
  }

  #sendEvent(event) {
    // While disconnected, Undo and Redo would have no visible effect, and would apply at an unknown later time.
    if (!isConnected() && ["undo", "redo"].includes(event.action)) return;
    this.#submitInput();
    this.pageState.sendEvent(event);
  }

  /** Handle every button on the page that has a data-action. The focus moves so that Space plays after a click. */
  #handleClick({ target, detail: clickCount }) {
    const action = target.closest(".plain-button")?.dataset.action;
    if (action) this.#sendEvent({ action });
    if (action && (clickCount || action === "solve")) focusPlayer();
  }

  #handleKeyDown(event) {
    if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
    const [key, isInBox] = [event.key.toLowerCase(), event.target === this.textarea];
    const action = { enter: isInBox && "solve", z: event.shiftKey ? "redo" : "undo", y: "redo" }[key];
    const usesNativeUndo = isInBox ? this.#input : event.target.closest(`${TEXT_FIELD_SELECTOR}, [role=dialog]`);
    if (!action || (usesNativeUndo && action !== "solve")) return;
    event.preventDefault();
    this.#sendEvent({ action });
    if (action === "solve") focusPlayer();
  }

  destroy() {
    this.#submitInput();
    this.#abortController.abort();
  }
}

/** Return the last offset at which `newText` differs from `oldText`. The first is often only a count in the header. */
function findLastDifference(oldText, newText) {
  let suffixLength = 0;
  while (suffixLength < newText.length && oldText.at(-1 - suffixLength) === newText.at(-1 - suffixLength))
    suffixLength++;
  return Math.max(newText.length - suffixLength - 1, 0);
}

const focusPlayer = () => document.querySelector(".player")?.focus({ preventScroll: true });
