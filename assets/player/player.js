// The player: shows any step of a scene. It knows no algorithm, and nothing of the page around it.
// This file only connects the store (state/) to the components, which read the state and dispatch actions.

import { handleKeyDown } from "./controls/keyboard.js";
import { Menu } from "./controls/menu.js";
import { Narration } from "./controls/narration.js";
import { PictureView } from "./controls/picture-view.js";
import { Pointer } from "./controls/pointer.js";
import { Toolbar } from "./controls/toolbar.js";
import { createElement } from "./dom.js";
import { Renderer } from "./drawing/renderer.js";
import { Panel } from "./panel/panel.js";
import { setReducedMotion } from "./state/playback.js";
import { pinCurrentCase, requestCase, skipTrivialCase } from "./state/playlist.js";
import { receiveSession, setPresenting } from "./state/session.js";
import { INITIAL_STATE } from "./state/state.js";
import { Store } from "./state/store.js";
import { unpackScene } from "./unpack.js";

const DIALOG_SELECTOR = "dialog, [role=dialog], [role=alertdialog], [popover]";

/**
 * Show `packedScene` in `parent`, and return the Player. Plotly must be loaded.
 * `session` is the host's data, all of it optional:
 *   dark, hide            the theme; whether the answer is hidden
 *   sceneRevision         a new value reopens the scene, as `startMode` and `step` specify
 *   startMode, step       "play" from the start, "edit", or else pause at `step`, which by default is the last
 *   title, ask            the case's title, and a question about it
 *   say, reply            the case's explanation, and the reply to `ask`
 *   problem               { question, rule }, which Present shows
 *   isStandalone          whether, as in Present, the problem is always shown and a question hides its case's answer
 *   sceneError            why the case has no scene
 *   notice, remark        a message that the server is unreachable; any other persistent message
 *   caseIndex, caseCount  the case's index, and the number of cases
 *   playlist              [{ caseIndex, title, answer, hasQuestion }], for all the cases or those near this one
 *   views, view           [{ key, name, description, group }], and the key of the current one
 *   share                 [{ name, description, event }], the entries of Share that the host serves
 *   hosted                whether a server accepts edits
 *   link, linkProblem     the URL of this case, or why it has none
 *   caseMenus             [{ name, entries: [{ name, event }] }], the menus of the Cases tab
 *   canResize, refusal    whether Edit offers Resize; why the last edit was rejected
 * `onEvent` receives { action, ...details } for whatever only the host can do or should know: "step" { step },
 * "case" { caseIndex }, "view" { key }, "hide" { hide }, "offer", "point" { item, sentence },
 * and the scene's own edits { points }. The host must answer every edit with a call of `update`.
 */
export function mount(parent, packedScene, onEvent = () => {}, session = {}) {
  const player = new Player(onEvent);
  parent.append(player.root);
  player.update(packedScene, session);
  return player;
}

const isDialogOpen = () => [...document.querySelectorAll(DIALOG_SELECTOR)].some((dialog) => dialog.checkVisibility());

class Player {
  store = new Store(INITIAL_STATE);
  root = createElement("section", { class: "player empty", tabindex: -1, "aria-label": "Player" });
  #packedScene = null;
  #updateCount = 0;
  #abortController = new AbortController();
  #pictureView;
  #pointer;
  #renderer;

  constructor(onEvent) {
    const { store, root } = this;
    store.subscribe("hostEvent", onEvent);
    store.subscribe("playbackEnd", () => store.dispatch(skipTrivialCase, { isDialogOpen: isDialogOpen() }));
    // The root and the texts subscribe before the picture, which measures the space that they leave it.
    store.subscribe("sceneOpen", () => this.#updateLayout());
    const narration = new Narration(store);
    const panel = new Panel(store);
    this.#pictureView = new PictureView(store);
    this.#pointer = new Pointer(store, this.picture);
    const toolbar = new Toolbar(store, { root, picture: this.picture, panelElement: panel.element });
    this.#renderer = new Renderer(store, { root, picture: this.picture, components: [toolbar, panel] });
    root.append(this.#pictureView.element, narration.element, panel.element, toolbar.element, this.#pointer.liveRegion);
    this.#addListeners();
  }

  #addListeners() {
    const { store, root } = this;
    const addListener = (target, type, listener) =>
      target.addEventListener(type, listener, { signal: this.#abortController.signal });
    const keyContext = { store, pointer: this.#pointer, pictureView: this.#pictureView };
    addListener(document, "keydown", (event) => handleKeyDown(event, keyContext));
    addListener(document, "fullscreenchange", () => store.dispatch(setPresenting, document.fullscreenElement === root));
    addListener(document, "pointerdown", ({ target }) => Menu.closeUnlessContains(target));
    // A click on the host's page may have requested a dialog that is not open yet.
    addListener(document, "click", (event) => event.composedPath().includes(root) || store.dispatch(pinCurrentCase));
    // After a mouse click, Space should play rather than press that button again.
    addListener(root, "click", ({ detail, target }) => {
      if (detail && target.closest("button, label") && !target.closest(".player-menu:not([hidden])")) root.focus();
    });
    const reducedMotionQuery = matchMedia("(prefers-reduced-motion: reduce)");
    store.dispatch(setReducedMotion, reducedMotionQuery.matches);
    addListener(reducedMotionQuery, "change", ({ matches }) => store.dispatch(setReducedMotion, matches));
  }

  #updateLayout() {
    const { scene, session, isPresenting } = this.store.state;
    this.root.classList.toggle("empty", !scene);
    this.root.classList.toggle("wide", Boolean(scene?.picture.is_wide));
    this.root.classList.toggle("has-faulty-lines", Boolean(scene?.explanation.faulty_lines.length));
    if (!scene && isPresenting && !session.sceneError) document.exitFullscreen();
  }

  get scene() {
    return this.store.state.scene;
  }

  get session() {
    return this.store.state.session;
  }

  get picture() {
    return this.#pictureView.picture;
  }

  /** Show `packedScene`, or nothing if it is null. The same scene and `sceneRevision` keep the step and zoom. */
  async update(packedScene, session) {
    const updateNumber = ++this.#updateCount;
    const scene = packedScene === this.#packedScene ? this.scene : packedScene && (await unpackScene(packedScene));
    if (updateNumber !== this.#updateCount || this.#abortController.signal.aborted) return;
    this.#packedScene = packedScene;
    this.store.dispatch(receiveSession, scene || null, session);
  }

  /** Request the case at `caseIndex` from the host, to open paused at `step`. */
  openCase(caseIndex, step) {
    this.store.dispatch(requestCase, caseIndex, step);
  }

  /** Highlight the item at `index` of the host's text, or none if it is null. Return the sentence that describes it. */
  showItem(index) {
    return this.#pictureView.showItem(index);
  }

  destroy() {
    this.#renderer.destroy();
    this.#abortController.abort();
    this.picture.destroy();
    this.root.remove();
  }
}
