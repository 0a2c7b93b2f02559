import assert from "node:assert/strict";
import { test } from "node:test";

import {
  hasAdjacentCase,
  pinCurrentCase,
  requestAdjacentCase,
  requestCase,
} from "../../assets/player/state/playlist.js";
import { setPresenting } from "../../assets/player/state/session.js";
import { createScene, LAST_STEP, TestStore } from "./fixtures.js";

const getRequestedCaseIndexes = (store) =>
  store.hostEvents.filter(({ action }) => action === "case").map(({ caseIndex }) => caseIndex);

const createTrivialBatch = (session) =>
  new TestStore({ startMode: "play", caseCount: 3, ...session }, createScene({ steps: { is_trivial: true } }));

function createPresentedBatch(scene) {
  const store = new TestStore({ caseCount: 3 }, scene);
  store.dispatch(setPresenting, true);
  return store;
}

test("trivial cases are skipped until one that is not trivial", () => {
  const store = createTrivialBatch({ caseCount: 4 });
  for (const scene of [store.state.scene, createScene()]) {
    store.advanceTime(60);
    store.deliverCase({}, scene);
  }
  store.advanceTime(60);
  assert.deepEqual(getRequestedCaseIndexes(store), [1, 2]);
});

for (const [reason, prepare] of Object.entries({
  "a dialog is open": (store) => (store.isDialogOpen = true),
  "the user has clicked on the host's page": (store) => store.dispatch(pinCurrentCase),
  "it has a question": (store) => store.receive({ ask: "Why?" }),
  "the answers are hidden": (store) => store.receive({ hide: true }),
  "it is presented": (store) => store.dispatch(setPresenting, true),
  "it is the last": (store) => store.reopen({ caseIndex: 2 }),
  "the user has chosen a view of it": (store) => store.reopen({ view: "other" }),
  "the user has chosen it": (store) => {
    store.dispatch(requestCase, 1);
    store.deliverCase();
    store.hostEvents.length = 0;
  },
})) {
  test(`a trivial case is not skipped if ${reason}`, () => {
    const store = createTrivialBatch();
    prepare(store);
    if (!store.state.clock.isPlaying) store.pressKeys(" ");
    store.advanceTime(60);
    assert.deepEqual([store.step, getRequestedCaseIndexes(store)], [LAST_STEP, []]);
  });
}

test("a new text unpins the case", () => {
  const store = createTrivialBatch();
  store.dispatch(pinCurrentCase);
  store.reopen({ caseCount: 2 });
  store.advanceTime(60);
  assert.deepEqual(getRequestedCaseIndexes(store), [1]);
});

test("Next case counts from the pending case, and stops at the last", () => {
  const store = new TestStore({ caseCount: 3 });
  for (let count = 0; count < 5; count++) store.dispatch(requestAdjacentCase, 1);
  assert.deepEqual(getRequestedCaseIndexes(store), [1, 2]);
  assert.deepEqual([hasAdjacentCase(store.state, -1), hasAdjacentCase(store.state, 1)], [true, false]);
});

test("only in Present do the step keys pass into the adjacent case", () => {
  for (const [forwardKey, backwardKey] of [
    ["PageDown", "PageUp"],
    ["ArrowRight", "ArrowLeft"],
  ]) {
    const store = new TestStore({ caseCount: 3 });
    store.pressKeys(forwardKey);
    assert.deepEqual(store.hostEvents, []);
    store.dispatch(setPresenting, true);
    store.pressKeys(forwardKey);
    store.deliverCase();
    assert.deepEqual([store.state.session.caseIndex, store.step], [1, 0]);
    store.pressKeys(backwardKey);
    store.deliverCase();
    assert.deepEqual([store.state.session.caseIndex, store.step], [0, LAST_STEP]);
  }
});

test("keys pressed while a case is pending all count", () => {
  const store = createPresentedBatch(createScene({ lastStep: 3 }));
  store.pressKeys(...Array(7).fill("PageDown"));
  store.deliverCase();
  store.deliverCase();
  assert.deepEqual([store.state.session.caseIndex, store.step], [2, 2]);
});

test("keys that wait for a case without a scene are dropped", () => {
  const store = createPresentedBatch();
  store.pressKeys("PageDown", "PageDown");
  store.deliverCase({}, null);
  assert.deepEqual([store.state.pendingCase, store.state.queuedDirections], [null, []]);
});

test("without a server the keys keep working in the current case", () => {
  const store = createPresentedBatch();
  store.pressKeys("PageDown", "PageUp");
  store.receive({ notice: "No connection." });
  assert.equal(store.step, LAST_STEP - 1);
  store.pressKeys("PageDown", "PageDown", "PageUp");
  assert.equal(store.step, LAST_STEP - 1);
});

test("going back to another layout of the same case opens it at its last step", () => {
  const store = createPresentedBatch(createScene({ layout_group: "case" }));
  const firstScene = store.state.scene;
  store.pressKeys("PageDown");
  store.deliverCase({}, createScene({ layout_group: "case", picture: { bounds: [0, 5, 0, 5] } }));
  assert.equal(store.step, LAST_STEP);
  store.pressKeys("Home", "PageUp");
  store.deliverCase({}, firstScene);
  assert.equal(store.step, LAST_STEP);
});

test("in a long scene a clicker moves by chapter, and the arrow keys by step", () => {
  const steps = { chapter_starts: [0, 1, 50, 120], is_fast_forward: Array(201).fill(1) };
  const store = createPresentedBatch(createScene({ lastStep: 200, steps }));
  store.pressKeys("Home", "PageDown");
  store.advanceTime(999);
  assert.equal(store.step, 49);
  store.pressKeys("PageDown", "PageDown");
  assert.equal(store.step, 120);
  store.pressKeys("PageUp", "ArrowRight");
  assert.equal(store.step, 51);
});
