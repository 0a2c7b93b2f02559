// Connects the page's state to the server whenever the socket is open. It renders nothing.

import { loadPlayer } from "./loading.js";
import { getPageState } from "./page-state.js";
import { isConnected, watchConnection } from "./streamlit.js";

export default class Sync {
  #abortController = new AbortController();
  #pageState;
  #setStateValue;

  constructor(element, { page, files }) {
    this.#pageState = getPageState(page);
    this.#pageState.loaded.then(() => this.#abortController.signal.aborted || this.#startSync());
    // The player loads while the server builds the scene. Stage reports a failure.
    loadPlayer(files).catch(() => {});
  }

  update(data, setStateValue) {
    this.#setStateValue = setStateValue;
  }

  #startSync() {
    const { signal } = this.#abortController;
    this.#handleConnectionChange(isConnected());
    watchConnection((connected) => this.#handleConnectionChange(connected), signal);
    // A select box fires no input event, so the fields are also saved when the document unloads.
    for (const type of ["input", "visibilitychange"])
      document.addEventListener(type, () => this.#pageState.saveDialogFields(), { signal });
  }

  #handleConnectionChange(connected) {
    this.#pageState.saveDialogFields();
    if (connected) this.#pageState.connect((message) => this.#setStateValue("message", message));
    else this.#pageState.disconnect();
  }

  destroy() {
    this.#abortController.abort();
    this.#pageState.disconnect();
  }
}
