// Holds the player's state. An action is a pure function (state, ...parameters) that returns the next state.

/**
 * Return `state` with an event queued. Events are how an action requests a side effect:
 *   hostEvent     `detail` is an event for the host
 *   sceneOpen     `detail` is { isEditResult, keepsZoom, animatesLayout }; the scene may be null
 *   seek          the clock was set to a step
 *   stepAdvance   playback reached another step
 *   playbackEnd   playback reached the end of the last step without interruption
 *   pointerReset  the pointer's press, hover and keyboard cursor no longer apply
 *   gameStart, gameMove, gameFinish
 * The store itself emits "change" after them.
 */
export const emitEvent = (state, type, detail) => ({ ...state, events: [...state.events, { type, detail }] });

export const sendToHost = (state, event) => emitEvent(state, "hostEvent", event);

export class Store {
  #state;
  #subscriptions = [];

  constructor(initialState) {
    this.#state = initialState;
  }

  get state() {
    return this.#state;
  }

  /** Replace the state by `action(state, ...parameters)`, then call the listeners of the queued events. */
  dispatch(action, ...parameters) {
    const nextState = action(this.#state, ...parameters);
    if (nextState === this.#state) return;
    this.#state = { ...nextState, events: [] };
    for (const { type, detail } of [...nextState.events, { type: "change" }]) {
      for (const subscription of this.#subscriptions) {
        if (subscription.type === type) subscription.listener(detail);
      }
    }
  }

  /** Call `listener(detail)` for each event of `type`. Listeners are called in the order of subscription. */
  subscribe(type, listener) {
    this.#subscriptions.push({ type, listener });
  }
}
