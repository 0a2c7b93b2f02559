import assert from "node:assert/strict";
import { describe, test } from "node:test";

import {
  cancelDrag,
  dropDrag,
  findDragSource,
  getEditPreview,
  moveDrag,
  toggleEditing,
} from "../../assets/player/modes/edit.js";
import { startPredicting } from "../../assets/player/modes/predict.js";
import { getCaption, getFrame } from "../../assets/player/state/content.js";
import {
  rewindPlayback,
  seekStep,
  stepBackward,
  stepForward,
  stopExercise,
  togglePlayback,
} from "../../assets/player/state/navigation.js";
import { cancelInteraction, clickPicture, findItemHit, setHover } from "../../assets/player/state/pointing.js";
import { setHideAnswer, setPresenting } from "../../assets/player/state/session.js";
import { getLastStep, isGameActive } from "../../assets/player/state/state.js";
import { getVisibleScene, isAnswerHidden } from "../../assets/player/state/visibility.js";
import { createRandom, createScene, LAST_STEP, SCALE, TestStore } from "./fixtures.js";

const clickAt = (store, x) => store.dispatch(clickPicture, [x, 0], SCALE);
const getHeading = (store) => getCaption(store.state).heading;
const getCaptionText = (store) => getCaption(store.state).caption;

describe("playing", () => {
  test("a click selects a target and animates the path to it; a second click or Esc deselects it", () => {
    const store = new TestStore();
    for (const deselect of [() => clickAt(store, 3), () => store.dispatch(cancelInteraction)]) {
      clickAt(store, 3);
      assert.equal(getCaptionText(store), "Node 3.");
      assert.deepEqual(
        store.state.pathAnimation.paths.map((path) => path.at(-1)[0]),
        [0, 2, 3],
      );
      deselect();
      assert.deepEqual([getCaptionText(store), getFrame(store.state).markGroups], ["Step 9", []]);
    }
  });

  test("a hovered item is reported once, and is cleared with its scene", () => {
    const store = new TestStore();
    for (const x of [6, 6.01]) {
      const hit = findItemHit(store.state, [x, 0], SCALE);
      store.dispatch(setHover, hit, hit);
    }
    assert.deepEqual(getFrame(store.state).markGroups[0], { marks: ["item mark"], time: 1.9999 });
    store.reopen({}, createScene());
    assert.deepEqual(getFrame(store.state).markGroups, []);
    assert.deepEqual(store.hostEvents, [
      { action: "point", item: 1, sentence: "Item 6" },
      { action: "point", item: null, sentence: "" },
    ]);
  });
});

describe("trying", () => {
  test("a won game names its first suboptimal move, once the marker has arrived", () => {
    const store = new TestStore();
    store.pressKeys("t", "9", "1");
    clickAt(store, 2);
    store.pressKeys("1");
    assert.deepEqual(getCaption(store.state), { heading: "Your turn · 3 moves", caption: "2 to 3." });
    store.advanceTime(1);
    assert.deepEqual(getCaption(store.state), {
      heading: "You took 3 moves (dashed)",
      caption: "The best is 2. Move 1 (ringed) was the first to make your route longer. 0 to 1.",
    });
    assert.deepEqual([store.step, isAnswerHidden(store.state)], [LAST_STEP, false]);
    store.pressKeys("Backspace");
    assert.deepEqual([getHeading(store), isAnswerHidden(store.state)], ["Your turn · 2 moves", true]);
  });

  test("after a game, stepping starts the method from the beginning", () => {
    const store = new TestStore({ caseCount: 2 }, createScene(), { prefersReducedMotion: true, isPresenting: true });
    store.pressKeys("t", "2", "1");
    assert.equal(getCaptionText(store), "The best is 2. No move of yours made your route longer.");
    store.pressKeys("PageDown");
    assert.equal(getCaptionText(store), "Step 1");
  });

  test("a stopped game is compared only if it has moves", () => {
    const store = new TestStore();
    store.pressKeys("t", "t");
    assert.equal(getHeading(store), "Start");
    store.pressKeys("t", "2", "t");
    assert.equal(getHeading(store), "You stopped after 1 move (dashed)");
  });

  test("every control that steps back takes back a move, and never leaves the game", () => {
    const store = new TestStore({ caseCount: 2, caseIndex: 1 }, createScene(), { isPresenting: true });
    for (const key of ["ArrowLeft", "PageUp", "Backspace", null]) {
      store.pressKeys(...(isGameActive(store.state) ? [] : ["t"]), "1", "1");
      for (const expectedMoves of [[0], [], []]) {
        if (key) store.pressKeys(key);
        else store.dispatch(stepBackward);
        assert.deepEqual([store.state.mode.moves, isAnswerHidden(store.state)], [expectedMoves, true]);
      }
    }
  });

  test("no other control discards the game or reveals the answer", () => {
    for (const moveKeys of [[], ["1"]]) {
      const store = new TestStore({ ask: "Why?" });
      store.pressKeys("t", ...moveKeys);
      const { mode } = store.state;
      store.dispatch(setHideAnswer, true);
      store.dispatch(setHideAnswer, false);
      store.dispatch(setPresenting, true);
      store.dispatch(setPresenting, false);
      for (const action of [stepForward, togglePlayback, toggleEditing, cancelInteraction]) store.dispatch(action);
      store.dispatch(seekStep, 5);
      store.pressKeys("End", "Home", " ", "ArrowRight", "PageDown", "ArrowDown", "ArrowUp");
      store.advanceTime(60);
      assert.deepEqual([store.state.mode, store.step, getVisibleScene(store.state).answer], [mode, 0, "?"]);
      assert.match(store.state.notice, /^Your game is on/);
    }
  });
});

describe("predicting", () => {
  function createQuizStore(quizOverrides) {
    const store = new TestStore({}, createScene({ quiz: { ...createScene().quiz, ...quizOverrides } }));
    store.dispatch(startPredicting);
    return store;
  }

  test("playback stops before each question, and a guess gets a verdict", () => {
    const store = createQuizStore();
    assert.deepEqual([store.step, getCaptionText(store), isAnswerHidden(store.state)], [1, "Which is next?", true]);
    clickAt(store, 15);
    clickAt(store, 2);
    assert.deepEqual(
      [store.step, getCaptionText(store)],
      [2, "Not that one. Guess 2 First reason. Press Play for the next question."],
    );
    store.pressKeys(" ");
    store.advanceTime(60);
    assert.deepEqual([store.step, getCaptionText(store)], [4, "Which is next?"]);
    clickAt(store, 3);
    assert.deepEqual(
      [store.step, getCaptionText(store)],
      [5, "Right. Guess 3 Second reason. Press Play to watch the rest."],
    );
  });

  test("stepping reveals the answer without a guess, and does not ask again", () => {
    const store = createQuizStore({ advances_step: false });
    store.pressKeys("ArrowRight");
    assert.deepEqual([store.step, getCaptionText(store)], [1, "First reason. Press Play for the next question."]);
    store.pressKeys("ArrowRight");
    assert.equal(getCaptionText(store), "Step 2");
  });

  test("it ends with Stop trying, a recording, a game, Edit or another scene", () => {
    for (const [endQuiz, expectedMode] of [
      [(store) => store.dispatch(stopExercise), "playing"],
      [(store) => store.dispatch(rewindPlayback), "playing"],
      [(store) => store.reopen({}, createScene({ quiz: null })), "playing"],
      [(store) => store.pressKeys("t"), "trying"],
      [(store) => store.dispatch(toggleEditing), "editing"],
    ]) {
      const store = createQuizStore();
      endQuiz(store);
      assert.equal(store.state.mode.type, expectedMode);
    }
  });
});

describe("editing", () => {
  function createEditStore() {
    const store = new TestStore({ step: 2 });
    store.dispatch(toggleEditing);
    return store;
  }

  test("a click, two clicks and a move by clicks each send their points", () => {
    const store = createEditStore();
    for (const x of [5, 1, 2, 10, 14]) clickAt(store, x);
    assert.equal(store.step, LAST_STEP);
    assert.deepEqual(store.hostEvents, [
      { action: "remove", points: [[5, 0]] },
      {
        action: "add",
        points: [
          [1, 0],
          [2, 0],
        ],
      },
      {
        action: "move",
        points: [
          [10, 0],
          [14, 0],
        ],
      },
    ]);
  });

  test("Esc, or a click on nothing, cancels the first click", () => {
    const store = createEditStore();
    for (const cancel of [() => store.dispatch(cancelInteraction), () => clickAt(store, 15)]) {
      clickAt(store, 1);
      assert.equal(getCaptionText(store), "Now click. Esc cancels.");
      cancel();
      assert.deepEqual([getCaptionText(store), store.hostEvents], ["Click or drag.", []]);
    }
  });

  test("an edit's result keeps the mode and the first click of the next edit, but another case does not", () => {
    const store = createEditStore();
    clickAt(store, 1);
    store.reopen({ startMode: "result" }, createScene());
    assert.deepEqual([store.step, store.state.mode.firstClick.point], [LAST_STEP, [1, 0]]);
    store.reopen({ startMode: "result", caseIndex: 1 }, createScene());
    assert.equal(store.state.mode.type, "playing");
  });

  test("a drag previews the last zone that it was in", () => {
    const store = createEditStore();
    const source = findDragSource(store.state, [10, 0], SCALE);
    for (const [x, expectedAnswer] of [
      [18, undefined],
      [10, "7"],
      [12, "8"],
      [18, "8"],
    ]) {
      store.dispatch(moveDrag, source, [x, 0]);
      assert.equal(getEditPreview(store.state)?.answer, expectedAnswer);
    }
    store.dispatch(cancelDrag);
    assert.equal(getFrame(store.state).picture, store.state.scene.picture);
  });

  test("a drop after leaving Edit is not reported", () => {
    const store = createEditStore();
    const source = findDragSource(store.state, [10, 0], SCALE);
    store.dispatch(moveDrag, source, [12, 0]);
    store.pressKeys("Home");
    store.dispatch(dropDrag, source, [12, 0]);
    assert.deepEqual([store.hostEvents, getEditPreview(store.state)], [[], null]);
  });

  test("each refusal of the same drop restores the picture", () => {
    const store = createEditStore();
    for (let count = 0; count < 2; count++) {
      store.dispatch(dropDrag, findDragSource(store.state, [10, 0], SCALE), [12, 0]);
      assert.deepEqual([getHeading(store), getEditPreview(store.state).answer], ["Edit", "8"]);
      store.receive({ refusal: "It is outside." });
      assert.deepEqual([getHeading(store), getEditPreview(store.state)], ["Edit refused", null]);
    }
  });
});

test("any sequence of actions leaves a state that can be rendered, and a game hides its answer", () => {
  const keys = ["t", "1", "2", "Backspace", " ", "Home", "End", "PageUp", "PageDown", "ArrowUp", "ArrowDown"];
  const getRandom = createRandom(3);
  const pickItem = (items) => items[Math.floor(getRandom() * items.length)];
  const store = new TestStore({ caseCount: 3 });
  const operations = [
    () => store.pressKeys(pickItem(keys), pickItem(keys)),
    () => clickAt(store, pickItem([1, 2, 3, 5, 10, 15])),
    () => store.advanceTime(3 * getRandom()),
    () => store.dispatch(pickItem([toggleEditing, startPredicting, stopExercise, cancelInteraction])),
    () => store.dispatch(pickItem([setPresenting, setHideAnswer]), getRandom() < 0.5),
    () => store.state.pendingCase && store.deliverCase({}, createScene({ lastStep: pickItem([6, 9]) })),
  ];
  const visitedModes = new Set();
  for (let count = 0; count < 20_000; count++) {
    pickItem(operations)();
    const { state } = store;
    visitedModes.add(state.mode.type);
    assert.ok(state.clock.step >= 0 && state.clock.step <= getLastStep(state));
    assert.equal(Math.floor(getFrame(state).time), state.clock.step);
    assert.doesNotMatch(getCaptionText(store), /undefined/);
    if (isGameActive(state)) assert.deepEqual([state.clock.step, getVisibleScene(state).answer], [0, "?"]);
    if (state.mode.type === "editing" || state.mode.isAsking) assert.equal(state.clock.isPlaying, false);
  }
  assert.equal(visitedModes.size, 4);
});
