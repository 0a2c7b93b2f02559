// Mounts the player, and forwards its events.

import { loadPlayer } from "./loading.js";
import { getPageState } from "./page-state.js";
import { isConnected, isDarkTheme, watchConnection } from "./streamlit.js";

const OFFLINE_NOTICE = "No connection to the server. This case still plays; other cases, views and edits must wait.";
const OFFLINE_EDIT_ERROR = "No connection to the server, so nothing was changed. Try again when it is back.";

const isTextChange = ({ action, points }) => points || ["cases", "offer"].includes(action);

export default class Stage {
  #abortController = new AbortController();
  #element;
  #pageState;
  #focusRequestCount;
  #data;

  constructor(element, { page, session }) {
    [this.#element, this.#pageState, this.#focusRequestCount] = [element, getPageState(page), session.focusCount];
    watchConnection(() => this.player?.update(this.#data.scene, this.#session), this.#abortController.signal);
  }

  async update(data) {
    this.#data = data;
    const { mount } = await loadPlayer(data.files);
    if (this.#abortController.signal.aborted || data !== this.#data) return;
    if (this.player) await this.player.update(data.scene, this.#session);
    else this.player = mount(this.#element, data.scene, (event) => this.#handleEvent(event), this.#session);
    this.#pageState.player = this.player;
    this.#pageState.highlighter?.updateHighlight();
    if (this.#focusRequestCount !== data.session.focusCount) this.#focusPlayer();
    this.#focusRequestCount = data.session.focusCount;
  }

  get #session() {
    const { session } = this.#data;
    return {
      ...session,
      dark: isDarkTheme(),
      link: session.query && `${location.origin}${location.pathname}?${session.query}`,
      notice: isConnected() ? "" : OFFLINE_NOTICE,
    };
  }

  #handleEvent(event) {
    if (event.action === "step") this.#pageState.saveStep(this.#data.session.sceneRevision, event.step);
    else if (event.action === "point") this.#pageState.highlighter?.highlightItem(event);
    else if (!isConnected() && isTextChange(event))
      this.player.update(this.#data.scene, { ...this.#session, refusal: OFFLINE_EDIT_ERROR });
    // The player's session identifies the scene on which the user acted, which may not be the latest.
    else this.#pageState.sendEvent({ ...event, sceneRevision: this.player.session.sceneRevision });
  }

  #focusPlayer() {
    const { root } = this.player;
    if (document.activeElement.matches("textarea")) return;
    if (!root.contains(document.activeElement)) root.focus({ preventScroll: true });
    // On a phone, the picture and the controls do not fit in the viewport together.
    const message = document.querySelector(".st-key-page .notice.error, .st-key-offer");
    (message ?? root.firstElementChild).scrollIntoView({ block: "nearest" });
  }

  destroy() {
    this.#abortController.abort();
    this.player?.destroy();
    if (this.#pageState.player === this.player) this.#pageState.player = null;
  }
}
