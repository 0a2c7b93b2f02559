import assert from "node:assert/strict";
import { test } from "node:test";

import { getNarration } from "../../assets/player/state/narration.js";
import { pressClickerKey } from "../../assets/player/state/playlist.js";
import { setPresenting } from "../../assets/player/state/session.js";
import { createScene, LAST_STEP, TestStore } from "./fixtures.js";

const SESSION = { ask: "Why?", say: "Look.", reply: "Because.", problem: { question: "How?", rule: "So." } };

test("the reply shows only at the last step, and not during a game", () => {
  const store = new TestStore({ ...SESSION, hide: true });
  const showsReplyAfterKey = (key) => {
    store.pressKeys(key);
    return getNarration(store.state).showsReply;
  };
  assert.deepEqual(["Home", "End", "ArrowLeft", "End", "t"].map(showsReplyAfterKey), [false, true, false, true, false]);
});

test("a reply without a question is omitted", () => {
  assert.equal(getNarration(new TestStore({ ...SESSION, ask: "" }).state).reply, "");
});

test("the problem is stated in Present, or if the host requests it", () => {
  const store = new TestStore(SESSION);
  assert.equal(getNarration(store.state).problem, null);
  store.dispatch(setPresenting, true);
  assert.equal(getNarration(store.state).problem, SESSION.problem);
  assert.equal(getNarration(new TestStore({ ...SESSION, isStandalone: true }).state).problem, SESSION.problem);
});

function createLayout(width) {
  const scene = createScene({ layout_group: "board" });
  return { ...scene, picture: { ...scene.picture, bounds: [0, 0, width, 1] } };
}

test("a case with a question opens paused at step 0, even after another layout of its board", () => {
  const store = new TestStore({ caseCount: 2 }, createLayout(1));
  assert.equal(store.step, LAST_STEP);
  store.reopen({ caseIndex: 1, ask: "Why?" }, createLayout(2));
  assert.deepEqual([store.step, store.state.clock.isPlaying], [0, false]);
  store.pressKeys("End");
  store.reopen({ view: "other" }, createLayout(1));
  assert.equal(store.step, LAST_STEP);
});

test("a link's step overrides the first step of a case with a question", () => {
  assert.equal(new TestStore({ ...SESSION, step: 2 }).step, 2);
});

test("in Present, a case without a scene shows its error, and the clicker moves on", () => {
  const store = new TestStore({ caseCount: 3 });
  store.dispatch(setPresenting, true);
  store.reopen({ caseIndex: 1, sceneError: "Too large." }, null);
  assert.equal(getNarration(store.state).error, "Too large.");
  store.dispatch(pressClickerKey, 1);
  assert.deepEqual(store.hostEvents.at(-1), { action: "case", caseIndex: 2 });
});
