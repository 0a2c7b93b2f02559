// The client side of the protocol that pages/state/connection.py describes, for one problem's page.
// It stores the state that the server sends, and sends it back at the start of each connection.

import {
  createRandomId,
  InputStore,
  readSession,
  readTexts,
  writeSession,
  writeTexts,
  writeWithTexts,
} from "./storage.js";
import { readDialogFields } from "./streamlit.js";

/** Streamlit resends a component's state on every run, so a longer text is worth an extra run to clear it. */
const MAX_RESENT_TEXT_LENGTH = 100_000;

const pageStates = {};
export const getPageState = (pageName) => (pageStates[pageName] ??= new PageState(pageName));

class PageState {
  /** Keyed by digest. */
  texts = {};
  /** The box's unsubmitted input at the time of the last reload, until the box has restored it. */
  restoredInput = null;
  /** The page's player and the box's Highlighter, once they exist, so that each can call the other. */
  player = null;
  highlighter = null;
  #pageName;
  /** The server's serialized state, which is opaque to the client. */
  #savedState = {};
  #playback = {};
  #dialogFields = {};
  #connectionId;
  /** The stored state, which is part of every message until the server has responded on this connection. */
  #handshake;
  #pendingEvents = [];
  #eventCount = 0;
  #sendMessage;

  constructor(pageName) {
    this.#pageName = pageName;
    this.inputStore = new InputStore(pageName);
    this.loaded = this.#loadState();
  }

  async #loadState() {
    const readEntry = async (name) => (await readSession(`${this.#pageName} ${name}`)) ?? {};
    const { saved = {}, digests = [] } = await readEntry("work");
    this.#savedState = saved;
    this.#playback = await readEntry("place");
    this.#dialogFields = await readEntry("fields");
    [this.texts, this.restoredInput] = await Promise.all([readTexts(digests), this.inputStore.read()]);
  }

  /** Start a connection that posts with `sendMessage`: on navigation to the page, and after each reconnection. */
  connect(sendMessage) {
    this.#handshake = {
      saved: this.#savedState,
      texts: this.texts,
      query: location.search.slice(1),
      playback: this.#playback,
      fields: this.#dialogFields,
    };
    [this.#connectionId, this.#sendMessage] = [createRandomId(), sendMessage];
    this.#postMessage();
    writeTexts(this.texts); // resets their expiry time
  }

  /** Queue events until the next `connect`. */
  disconnect() {
    this.#sendMessage = null;
  }

  sendEvent(event) {
    this.#pendingEvents.push({ ...event, number: ++this.#eventCount });
    this.#postMessage();
  }

  /** Whether an event that carries the user's text is still unacknowledged. */
  get hasPendingText() {
    return this.#pendingEvents.some((event) => "text" in event);
  }

  #postMessage() {
    this.#sendMessage?.({
      connectionId: this.#connectionId,
      handshake: this.#handshake,
      events: this.#pendingEvents,
      storedDigests: Object.keys(this.texts),
    });
  }

  /** Apply the server's response. Return false, and ignore it, if it belongs to an earlier connection. */
  applyResponse({ connectionId, lastEventNumber, saved, query, digests, newTexts, linkFields }) {
    if (connectionId !== this.#connectionId) return false;
    const transferredTexts = [this.#handshake?.texts ?? {}, newTexts].flatMap(Object.values);
    const knownTexts = { ...this.texts, ...newTexts };
    const knownDigests = digests.filter((digest) => digest in knownTexts);
    this.texts = Object.fromEntries(knownDigests.map((digest) => [digest, knownTexts[digest]]));
    [this.#savedState, this.#handshake] = [saved, undefined];
    this.#pendingEvents = this.#pendingEvents.filter(({ number }) => number > lastEventNumber);
    writeWithTexts(`${this.#pageName} work`, { saved, digests }, newTexts);
    replaceQuery(query, linkFields);
    clearHomeInput(Object.values(this.texts));
    const hasLongText = transferredTexts.some((text) => text.length > MAX_RESENT_TEXT_LENGTH);
    if (knownDigests.length < digests.length || hasLongText) this.#postMessage();
    return true;
  }

  saveStep(sceneRevision, step) {
    this.#playback = { arrival: sceneRevision, step }; // a stored key, so it keeps its released name
    writeSession(`${this.#pageName} place`, this.#playback);
  }

  /** Store the values in the open dialog, if there is one. The server sees a form's values only on submit. */
  saveDialogFields() {
    const fields = readDialogFields();
    if (!Object.keys(fields).length) return;
    this.#dialogFields = fields;
    writeSession(`${this.#pageName} fields`, fields);
  }
}

/** Clear the home page's box for the next paste, once its text is among a problem page's `storedTexts`. */
async function clearHomeInput(storedTexts) {
  const store = new InputStore("home");
  if (storedTexts.includes((await store.read())?.text)) store.write(null);
}

/** Replace the URL's `linkFields` parameters with `query`. No history entry is added, so Back leaves the page. */
function replaceQuery(query, linkFields) {
  const url = new URL(location);
  const parameters = url.search.slice(1).split("&");
  const foreignParameters = parameters.filter((parameter) => !linkFields.includes(parameter.split("=")[0]));
  url.search = [...foreignParameters, query].filter(Boolean).join("&");
  if (url.href !== location.href) history.replaceState(history.state, "", url);
}
