// Decides when to render: once after each change of state or size, and on every frame during an animation.

import { getModeTargets } from "../modes/handlers.js";
import { advanceTime } from "../state/animation.js";
import { getFrame } from "../state/content.js";
import { isAnimating, isFastForward } from "../state/state.js";
import { sendToHost } from "../state/store.js";
import { areAnswersWithheld } from "../state/visibility.js";
import { createTheme } from "./theme.js";

/** A hidden tab gets no frames. This limit makes it resume where it was, rather than jump ahead. */
const MAX_FRAME_SECONDS = 0.25;

export class Renderer {
  #store;
  #root;
  #picture;
  #components;
  #theme = null;
  #themeInputs = {};
  #frameId = 0;
  #isRenderScheduled = false;
  #isDestroyed = false;
  #resizeObserver = new ResizeObserver(() => this.#handleResize());

  /** Each of `components` has a method `render(state, theme)`, which is called whenever it may have to change. */
  constructor(store, { root, picture, components }) {
    this.#store = store;
    this.#root = root;
    this.#picture = picture;
    this.#components = components;
    store.subscribe("change", () => this.#scheduleRender());
    picture.addEventListener("viewportchange", () => this.#scheduleRender());
    document.fonts.ready.then(() => this.#scheduleRender());
    this.#resizeObserver.observe(picture.surface);
  }

  get #isAnimating() {
    return isAnimating(this.#store.state) || this.#picture.isAnimating;
  }

  #handleResize() {
    if (this.#store.state.scene) this.#picture.measureSurface();
    this.#scheduleRender();
  }

  /** Render once for all the changes that one event makes. */
  #scheduleRender() {
    if (this.#isRenderScheduled) return;
    this.#isRenderScheduled = true;
    queueMicrotask(() => {
      if (this.#store.state.scene && !this.#isDestroyed) this.#runWithoutScheduling(() => this.#render());
      this.#isRenderScheduled = false;
    });
  }

  /** Call `render`, whose own dispatches need no further render. */
  #runWithoutScheduling(render) {
    this.#isRenderScheduled = true;
    try {
      render();
    } finally {
      this.#isRenderScheduled = false;
    }
  }

  #render() {
    this.#updateTheme();
    // An animated picture is drawn by its next frame, which comes before the browser paints.
    if (!this.#isAnimating) this.#drawPicture();
    this.#renderComponents();
    if (!this.#frameId) this.#requestFrame(performance.now());
  }

  #updateTheme() {
    const { scene, session } = this.#store.state;
    if (scene === this.#themeInputs.scene && session === this.#themeInputs.session) return;
    this.#themeInputs = { scene, session };
    this.#theme = createTheme(scene, session.dark, this.#root);
    const { style } = this.#root;
    for (const [role, color] of Object.entries(this.#theme.colors)) style.setProperty(`--player-${role}`, color);
    style.colorScheme = this.#theme.colorScheme;
  }

  #requestFrame(previousTimestamp) {
    this.#root.dataset.animating = this.#isAnimating;
    this.#frameId = 0;
    if (!this.#isAnimating || !this.#store.state.scene) return;
    this.#frameId = requestAnimationFrame((timestamp) => {
      const seconds = Math.min(Math.max(timestamp - previousTimestamp, 0) / 1000, MAX_FRAME_SECONDS);
      if (this.#store.state.scene) this.#runWithoutScheduling(() => this.#renderFrame(seconds));
      this.#requestFrame(timestamp);
    });
  }

  #renderFrame(seconds) {
    const { step } = this.#store.state.clock;
    this.#store.dispatch(advanceTime, seconds);
    this.#picture.advanceAnimation(seconds);
    this.#drawPicture();
    const { clock } = this.#store.state;
    // The table, the queue and the code line change within a step.
    if (clock.step !== step || !isFastForward(this.#store.state)) this.#renderComponents();
  }

  #drawPicture() {
    this.#picture.draw(getFrame(this.#store.state), this.#theme);
  }

  #renderComponents() {
    const { state } = this.#store;
    const { classList, dataset } = this.#root;
    const { step } = state.clock;
    classList.toggle("picking", Boolean(getModeTargets(state)));
    classList.toggle("trying", state.mode.type === "trying");
    // For the host's own styles.
    classList.toggle("answers-hidden", areAnswersWithheld(state));
    for (const component of this.#components) component.render(state, this.#theme);
    if (dataset.step !== `${step}`) this.#store.dispatch(sendToHost, { action: "step", step });
    dataset.step = step;
  }

  destroy() {
    cancelAnimationFrame(this.#frameId);
    this.#resizeObserver.disconnect();
    this.#isDestroyed = true;
  }
}
