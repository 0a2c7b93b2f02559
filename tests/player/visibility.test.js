import assert from "node:assert/strict";
import { test } from "node:test";

import { requestCase } from "../../assets/player/state/playlist.js";
import { clickPicture, findTargetHit } from "../../assets/player/state/pointing.js";
import { setHideAnswer, setPresenting } from "../../assets/player/state/session.js";
import {
  getTooltipText,
  getVisibilityFlags,
  getVisiblePlaylist,
  getVisibleScene,
} from "../../assets/player/state/visibility.js";
import { createScene, LAST_STEP, SCALE, TestStore } from "./fixtures.js";

const PLAYLIST = [false, true, false].map((hasQuestion, caseIndex) => ({
  caseIndex,
  answer: `${caseIndex}`,
  hasQuestion,
}));
const BATCH = { caseCount: 3, playlist: PLAYLIST };

const getAnswer = (store) => getVisibleScene(store.state).answer;
const getListedAnswers = (store) => getVisiblePlaylist(store.state).map(({ answer }) => answer);

test("hiding the answer rewinds, notifies the host, and redacts the scene until the last step", () => {
  const scene = createScene({
    explanation: { fix: "Use a queue." },
    queue: { level_names: ["1 move", "2 moves"] },
    dice: { start_step: 1, numbers: [3, 6, 4] },
    chart: { cursor: [0, 5, 9, 2] },
  });
  const store = new TestStore(BATCH, scene);
  store.dispatch(setHideAnswer, true);
  assert.deepEqual([store.step, store.hostEvents], [0, [{ action: "hide", hide: true }]]);
  store.pressKeys("PageDown");
  store.receive({ hide: true });
  assert.equal(store.step, 1);
  assert.partialDeepStrictEqual(getVisibleScene(store.state), {
    answer: "?",
    answer_details: "",
    counterexample_label: "",
    summary: ["Hidden until the last step."],
    explanation: { fix: "" },
    queue: { level_names: ["1 move", "one step further"] },
    chart: { isMaskedAfterCursor: true },
  });
  assert.deepEqual(getVisibleScene(store.state).dice.numbers, [3]);
  assert.ok(getVisibilityFlags(store.state).has("answer_hidden"));
  store.pressKeys("PageDown", "PageDown");
  assert.equal(getVisibleScene(store.state).chart.isMaskedAfterCursor, false);
  store.pressKeys("End");
  assert.equal(getVisibleScene(store.state), scene);
  assert.deepEqual(getListedAnswers(store), ["", "", ""]);
});

test("a bug view keeps its counterexample button while the answer is hidden", () => {
  const store = new TestStore({ hide: true, view: "late", views: [{ key: "late", group: "bug" }] });
  assert.equal(getVisibleScene(store.state).counterexample_label, "Show a counterexample");
});

test("while the answer is hidden, a tooltip is redacted and a click selects nothing", () => {
  const store = new TestStore({ hide: true });
  assert.equal(getTooltipText(store.state, findTargetHit(store.state, [3, 0], SCALE)), "D");
  store.dispatch(clickPicture, [3, 0], SCALE);
  assert.equal(store.state.selection, null);
});

test("the list has every answer, except during a game or in a follow-up view", () => {
  const store = new TestStore({ ...BATCH, views: [{ key: "die", group: "follow_up" }] });
  assert.deepEqual(getListedAnswers(store), ["0", "1", "2"]);
  store.pressKeys("t");
  assert.deepEqual(getListedAnswers(store), ["", "", ""]);
  store.reopen({ view: "die" });
  assert.deepEqual(getListedAnswers(store), ["", "", ""]);
});

test("in Present, a case without a question does not list the answers of those with one", () => {
  const store = new TestStore(BATCH);
  store.dispatch(setPresenting, true);
  assert.deepEqual(getListedAnswers(store), ["0", "", "2"]);
  store.dispatch(setPresenting, false);
  assert.deepEqual(getListedAnswers(store), ["0", "1", "2"]);
});

test("in Present, going back from a case without a question does not reveal a skipped question", () => {
  const store = new TestStore({ ...BATCH, caseIndex: 2, step: 0 });
  store.dispatch(setPresenting, true);
  store.pressKeys("PageUp");
  store.deliverCase({ ask: "Why?", step: null });
  assert.equal(getAnswer(store), "?");
});

test("Present hides a question's answer and rewinds, unless it is paused before the end", () => {
  for (const [session, expectedStep] of [
    [{}, 0],
    [{ startMode: "play" }, 0],
    [{ step: 4 }, 4],
  ]) {
    const store = new TestStore({ ask: "Why?", ...session });
    store.advanceTime(2.5);
    assert.equal(getAnswer(store), "2");
    store.dispatch(setPresenting, true);
    assert.deepEqual([store.step, store.state.clock.isPlaying, getAnswer(store)], [expectedStep, false, "?"]);
    store.dispatch(setHideAnswer, false);
    assert.equal(getAnswer(store), "2");
  }
});

test("going back reveals only the cases whose answers have been shown", () => {
  const store = new TestStore({ ...BATCH, hide: true }, createScene(), { isPresenting: true });
  store.pressKeys("End");
  store.dispatch(requestCase, 2);
  store.deliverCase();
  assert.equal(getAnswer(store), "?");
  for (const expectedStep of [0, LAST_STEP]) {
    store.pressKeys("PageUp");
    store.deliverCase();
    assert.equal(store.step, expectedStep);
  }
});

test("a new text forgets which answers have been shown", () => {
  const store = new TestStore({ ...BATCH, hide: true }, createScene(), { isPresenting: true });
  store.pressKeys("End", "PageDown");
  store.deliverCase();
  store.reopen({}, createScene());
  store.pressKeys("PageUp");
  store.deliverCase();
  assert.equal(getAnswer(store), "?");
});

test("a standalone player hides a question's answer in and out of Present, until the user shows it", () => {
  const store = new TestStore({ ...BATCH, caseIndex: 1, ask: "Why?", isStandalone: true });
  assert.equal(getAnswer(store), "?");
  for (const isPresenting of [true, false]) store.dispatch(setPresenting, isPresenting);
  assert.equal(getAnswer(store), "?");
  store.dispatch(setHideAnswer, false);
  store.receive({ hide: false });
  assert.equal(getAnswer(store), createScene().answer);
});
