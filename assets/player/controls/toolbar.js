// The toolbar: the step buttons and the slider, then Try it, Edit, Present and Share.

import { createButton, createDiv, createElement, createIcon, setText } from "../dom.js";
import { ShareMenu } from "../export/share-menu.js";
import { toggleEditing } from "../modes/edit.js";
import { startPredicting } from "../modes/predict.js";
import { startGame } from "../modes/try-it.js";
import { seekStep, stepBackward, stepForward, stopExercise, togglePlayback } from "../state/navigation.js";
import { getLastStep, isExerciseActive, isGameActive, showNotice } from "../state/state.js";
import { sendToHost } from "../state/store.js";
import { createMenuItem, Menu } from "./menu.js";

export class Toolbar {
  #store;
  #root;
  #shareMenu;
  #playButton = createButton("Play", () => this.#store.dispatch(togglePlayback));
  #slider = createElement("input", {
    type: "range",
    min: 0,
    "aria-label": "Step",
    input: () => this.#store.dispatch(seekStep, this.#slider.valueAsNumber),
  });
  #stepCounter = createDiv("step-counter");
  #resizeButton = createButton("Resize…", () => this.#store.dispatch(sendToHost, { action: "dialog", name: "resize" }));
  #exerciseMenu = new Menu("Try it", () => this.#createExerciseItems());
  #stopButton = createButton("Stop trying", () => this.#store.dispatch(stopExercise));
  #editButton = createButton("Edit", () => this.#store.dispatch(toggleEditing));
  #presentButton = createButton("Present", () => this.#toggleFullscreen());

  /** Present shows `root` in full screen. Share exports `picture` and `panelElement`. */
  constructor(store, { root, picture, panelElement }) {
    this.#store = store;
    this.#root = root;
    this.#shareMenu = new ShareMenu(store, { picture, panelElement });
    this.#playButton.className = "primary";
    this.element = createDiv(
      "toolbar",
      createButton("Previous step", () => store.dispatch(stepBackward), createIcon("M11 3v10L4 8z")),
      this.#playButton,
      createButton("Next step", () => store.dispatch(stepForward), createIcon("M5 3v10l7-5z")),
      this.#slider,
      this.#stepCounter,
      createDiv(
        "tools",
        this.#resizeButton,
        this.#exerciseMenu.element,
        this.#stopButton,
        this.#editButton,
        this.#presentButton,
        this.#shareMenu.element,
      ),
    );
  }

  #createExerciseItems() {
    const { try_it: game, quiz } = this.#store.state.scene;
    const createItem = (name, description, action) =>
      createMenuItem({ name, description }, () => this.#store.dispatch(action));
    return [
      game && createItem("Find the route yourself", `You choose each ${game.move_noun}`, startGame),
      quiz && createItem("Predict", quiz.question, startPredicting),
    ];
  }

  #toggleFullscreen() {
    if (this.#store.state.isPresenting) document.exitFullscreen();
    else
      this.#root.requestFullscreen().catch(() => this.#store.dispatch(showNotice, "The browser refused full screen."));
  }

  render(state) {
    const { scene, session, mode, clock, isPresenting } = state;
    const lastStep = getLastStep(state);
    const isEditing = mode.type === "editing";
    Object.assign(this.#slider, { max: lastStep, value: clock.step, disabled: isGameActive(state) });
    this.#stepCounter.style.minWidth = `${2 * `${lastStep}`.length + 1.5}ch`;
    setText(this.#stepCounter, `${clock.step} / ${lastStep}`);
    setText(this.#playButton, clock.isPlaying ? "Pause" : "Play");
    this.#exerciseMenu.element.hidden = isExerciseActive(state) || !(scene.try_it || scene.quiz);
    this.#stopButton.hidden = !isExerciseActive(state);
    this.#editButton.hidden = !session.hosted || !scene.handles.length;
    this.#editButton.setAttribute("aria-pressed", isEditing);
    // A dialog cannot show in full screen.
    this.#resizeButton.hidden = !isEditing || !session.canResize || isPresenting;
    this.#presentButton.hidden = !document.fullscreenEnabled;
    setText(this.#presentButton, isPresenting ? "Leave" : "Present");
    this.#shareMenu.render(state);
  }
}
