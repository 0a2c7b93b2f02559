// A small scene with every feature, and a store that records its events. Nothing here needs a DOM.

import { getKeyAction } from "../../assets/player/controls/keyboard.js";
import { createShapes } from "../../assets/player/scene.js";
import { advanceTime } from "../../assets/player/state/animation.js";
import { skipTrivialCase } from "../../assets/player/state/playlist.js";
import { receiveSession } from "../../assets/player/state/session.js";
import { INITIAL_STATE } from "../../assets/player/state/state.js";
import { Store } from "../../assets/player/state/store.js";

/** Pixels per scene unit. */
export const SCALE = 100;
export const LAST_STEP = 9;

const createColumn = (...values) => Float64Array.from(values);
const createPointShapes = (xs) => createShapes(xs.map((x) => [[x, 0]]));

/** Return a hit target with one row at each (x, 0) of `xs`. */
function createTarget(name, xs, overrides = {}) {
  const tooltip = xs.map((x) => `${name} ${x}`);
  return {
    shapes: createPointShapes(xs),
    tooltip,
    radius_pixels: 10,
    radius_units: 0,
    start_step: 0,
    hover_marks: [],
    click_marks: [],
    ...overrides,
  };
}

function createHandle(action, gesture, xs, overrides = {}) {
  const target = createTarget(action, xs);
  return { action, gesture, target, event_points: target.shapes, prompt: "Now click.", drag_marks: [], ...overrides };
}

/**
 * Return a scene whose steps last 1 second each. Its game has the nodes 0 to 3 at (node, 0), and the goal 3:
 * from 0, move 0 leads to 1 and is suboptimal, and move 1 to 2; from 1, move 2 leads to 2; from 2, move 3 leads to 3.
 */
export function createScene({ lastStep = LAST_STEP, steps = {}, ...overrides } = {}) {
  const stepIndexes = Array.from({ length: lastStep + 1 }, (_, step) => step);
  const parentPointers = { parents: createColumn(-1, 0, 0, 2), first_segments: createColumn(-1, 0, 1, 3) };
  const createZone = (left) => [
    [left, -1],
    [left + 2, -1],
    [left + 2, 1],
    [left, 1],
  ];
  const preview = { zones: createShapes([createZone(9), createZone(11)]), answers: ["7", "8"], picture: { marks: [] } };
  return {
    answer: "2",
    answer_details: "2 routes",
    summary: ["0 to 2 to 3"],
    counterexample_label: "Show a counterexample",
    pause_step: null,
    initial_step: null,
    description: { edit_hint: "Click or drag." },
    explanation: { fix: "" },
    steps: {
      line_indices: stepIndexes,
      captions: stepIndexes.map((step) => `Step ${step}`),
      focus_points: createPointShapes(stepIndexes),
      durations: stepIndexes.map(() => 1),
      is_fast_forward: stepIndexes.map(() => 0),
      chapter_starts: createColumn(0, 1, 5),
      headings: ["Start", "Search", "Route"],
      summaries: ["", "Searching", ""],
      is_trivial: false,
      ...steps,
    },
    picture: {
      bounds: [0, 20, -1, 1],
      targets: [
        createTarget("Node", [0, 1, 2, 3], { redacted_tooltip: ["A", "B", "C", "D"], parent_pointers: parentPointers }),
      ],
      input_items: [createTarget("Item", [5, 6], { hover_marks: ["item mark"] })],
    },
    path_segments: { shapes: createPointShapes([1, 2, 2, 3]), next_segments: createColumn(-1, -1, -1, -1) },
    try_it: {
      start_node: 0,
      goal_node: 3,
      move_offsets: createColumn(0, 2, 3, 4, 4),
      destinations: createColumn(1, 2, 2, 3),
      first_segments: createColumn(0, 1, 2, 3),
      is_suboptimal: createColumn(1, 0, 0, 0),
      option_points: createPointShapes([1, 2, 2, 3]),
      tooltips: ["To 1?", "To 2?", "To 2?", "To 3?"],
      captions: ["0 to 1.", "0 to 2.", "1 to 2.", "2 to 3."],
      move_noun: "move",
      prompt: "Choose a move.",
      optimum_text: "The best is 2.",
    },
    quiz: {
      question: "Which is next?",
      target: createTarget("Guess", [1, 2, 3]),
      steps: createColumn(2, 5, 5),
      correct_rows: createColumn(0, 1, 2),
      explanations: ["First reason.", "Second reason.", "Second reason."],
      advances_step: true,
    },
    handles: [
      createHandle("remove", "click", [5]),
      createHandle("add", "two_clicks", [1, 2]),
      createHandle("move", "drag_or_clicks", [10], { preview }),
    ],
    ...overrides,
  };
}

/** A store with a host that sends nothing until `receive` is called. */
export class TestStore extends Store {
  hostEvents = [];
  isDialogOpen = false;

  constructor(session = {}, scene = createScene(), stateOverrides = {}) {
    super({ ...INITIAL_STATE, ...stateOverrides });
    this.subscribe("hostEvent", (event) => this.hostEvents.push(event));
    this.subscribe("playbackEnd", () => this.dispatch(skipTrivialCase, { isDialogOpen: this.isDialogOpen }));
    // A frozen state makes any action that mutates it throw.
    this.subscribe("change", () => [this.state, this.state.mode, this.state.clock].forEach(Object.freeze));
    this.receive({ sceneRevision: 0, caseIndex: 0, caseCount: 1, ...session }, scene);
  }

  get step() {
    return this.state.clock.step;
  }

  /** Send the current session with `changes`. */
  receive(changes, scene = this.state.scene) {
    this.dispatch(receiveSession, scene, { ...this.state.session, ...changes });
  }

  /** As `receive`, with a new revision, so that the scene is reopened. */
  reopen(changes, scene) {
    this.receive({ sceneRevision: this.state.session.sceneRevision + 1, startMode: "play", ...changes }, scene);
  }

  /** Answer the last request for a case. */
  deliverCase(changes = {}, scene = undefined) {
    this.reopen(
      { caseIndex: this.hostEvents.findLast(({ action }) => action === "case").caseIndex, ...changes },
      scene,
    );
  }

  pressKeys(...keys) {
    for (const key of keys) this.dispatch(getKeyAction(this.state, key) ?? ((state) => state));
  }

  advanceTime(seconds) {
    this.dispatch(advanceTime, seconds);
  }
}

/** Return a function that gives reproducible pseudo-random numbers in [0, 1), by the Park-Miller generator. */
export function createRandom(seed) {
  const modulus = 2 ** 31 - 1;
  return () => (seed = (seed * 48271) % modulus) / modulus;
}
