// The Share menu: a link, the files that the host makes, and those that the player makes.

import { createMenuItem, Menu } from "../controls/menu.js";
import { createButton, createElement, downloadBlob, setText } from "../dom.js";
import { showGameNotice } from "../modes/try-it.js";
import { getMarkGroups } from "../state/content.js";
import { pausePlayback } from "../state/playback.js";
import { isGameActive, showNotice } from "../state/state.js";
import { sendToHost } from "../state/store.js";
import { getVisibilityFlags } from "../state/visibility.js";
import { recordClip } from "./clip.js";
import { showHandout } from "./handout.js";
import { Snapshot } from "./snapshot.js";
import { renderStillImage } from "./still.js";

const INTERRUPTED_NOTICE =
  "The recording was interrupted, so no clip was saved. Record again, and let it play to the end.";
const INSECURE_NOTICE = "If the browser holds the file back as insecure, choose Keep.";
/** About 2,750 pixels high: 300 per inch at 23 cm. */
const PRINT_PIXEL_RATIO = 4;

export class ShareMenu {
  #store;
  #viewport;
  #snapshotElements;
  #linkInput = createElement("input", {
    readonly: "",
    "aria-label": "Link to this step",
    focus: () => this.#linkInput.select(),
  });
  #status = createElement("p", { role: "status" });
  #menu = new Menu("Share", () => this.#createItems());
  #isRecording = false;
  element = this.#menu.element;

  constructor(store, { picture, panelElement }) {
    this.#store = store;
    this.#viewport = picture.viewport;
    this.#snapshotElements = [picture.surface, panelElement];
  }

  render({ session, isPresenting, clock }) {
    this.element.hidden = isPresenting;
    if (this.#menu.isOpen) this.#linkInput.value = `${session.link}&step=${clock.step}`;
    setText(this.#menu.button, this.#isRecording ? "Recording…" : "Share");
  }

  #createItems() {
    const { link, linkProblem = "", share = [] } = this.#store.state.session;
    const createItem = (name, description, onSelect) => createMenuItem({ name, description }, onSelect);
    this.#store.dispatch(pausePlayback);
    setText(this.#status, linkProblem);
    return [
      ...(link ? [this.#linkInput, createButton("Copy link", () => this.#copyLink())] : []),
      this.#status,
      ...share.map((entry) => createMenuItem(entry, () => this.#sendEvent(entry.event))),
      createItem("Download the picture", "Alone, at print resolution", () => this.#savePicture()),
      createItem("Download a screenshot", "With its caption and legend", () => this.#saveScreenshot()),
      createItem("Record a clip", "A video of the animation", () => this.#saveClip()),
      createItem("Print a handout", "Each stage, and a blank copy to fill in", () => showHandout(this.#store.state)),
    ];
  }

  #sendEvent(event) {
    this.#store.dispatch(sendToHost, event);
    if (event.file === "html" && !isSecureContext) this.#store.dispatch(showNotice, INSECURE_NOTICE);
  }

  async #savePicture() {
    const { state } = this.#store;
    const { step } = state.clock;
    const options = { pixelRatio: PRINT_PIXEL_RATIO, sourceViewport: this.#viewport, markGroups: getMarkGroups(state) };
    const canvas = await renderStillImage(state.scene, step, getVisibilityFlags(state), options);
    canvas.toBlob((blob) => downloadBlob(blob, `picture-${step}.png`));
  }

  async #saveScreenshot() {
    const snapshot = new Snapshot(this.#snapshotElements, 2);
    await snapshot.paint(this.#getBackgroundColor());
    snapshot.canvas.toBlob((blob) => downloadBlob(blob, `step-${this.#store.state.clock.step}.png`));
  }

  async #saveClip() {
    if (this.#isRecording) return;
    if (isGameActive(this.#store.state)) return this.#store.dispatch(showGameNotice);
    this.#isRecording = true;
    const recording = recordClip(this.#store, this.#snapshotElements, () => this.#getBackgroundColor());
    const clip = await recording.finally(() => (this.#isRecording = false));
    if (clip) downloadBlob(clip, `clip.${clip.type.includes("mp4") ? "mp4" : "webm"}`);
    this.#store.dispatch(showNotice, clip ? "" : INTERRUPTED_NOTICE);
  }

  #getBackgroundColor() {
    return getComputedStyle(this.element).getPropertyValue("--player-background");
  }

  /** Use execCommand, since navigator.clipboard is missing on pages served without HTTPS, as to a class. */
  #copyLink() {
    this.#linkInput.select();
    setText(this.#status, document.execCommand("copy") ? "Copied." : "Press Ctrl+C to copy the selected link.");
  }
}
