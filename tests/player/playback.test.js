import assert from "node:assert/strict";
import { test } from "node:test";

import { getCaption, getFrame } from "../../assets/player/state/content.js";
import { setSpeed } from "../../assets/player/state/playback.js";
import { clickPicture } from "../../assets/player/state/pointing.js";
import { isAnimating } from "../../assets/player/state/state.js";
import { getOpenTab, selectTab } from "../../assets/player/state/tabs.js";
import { createScene, LAST_STEP, SCALE, TestStore } from "./fixtures.js";

const AUTOPLAY = { startMode: "play" };

for (const [name, session, sceneOverrides, stateOverrides, expectedStep, expectedIsPlaying] of [
  ["a solved text plays from the start", AUTOPLAY, {}, {}, 0, true],
  ["a link opens at the last step", {}, {}, {}, LAST_STEP, false],
  ["a link opens at its own step", { ...AUTOPLAY, step: 4 }, { initial_step: 2 }, {}, 4, false],
  ["a step out of range is clamped", { step: 99 }, {}, {}, LAST_STEP, false],
  ["a scene opens at its initial step", AUTOPLAY, { initial_step: 2 }, {}, 2, false],
  ["a hidden answer opens paused at the start", { ...AUTOPLAY, hide: true }, { initial_step: 2 }, {}, 0, false],
  ["Present opens paused at the start", AUTOPLAY, {}, { isPresenting: true }, 0, false],
  ["reduced motion opens paused at the end", AUTOPLAY, {}, { prefersReducedMotion: true }, LAST_STEP, false],
]) {
  test(name, () => {
    const { clock } = new TestStore(session, createScene(sceneOverrides), stateOverrides).state;
    assert.deepEqual([clock.step, clock.isPlaying], [expectedStep, expectedIsPlaying]);
  });
}

test("keys move by step and by chapter, within the scene, even during an animation", () => {
  const store = new TestStore();
  const expectedSteps = {
    ArrowRight: 9,
    ArrowLeft: 8,
    PageUp: 7,
    PageDown: 8,
    ArrowUp: 5,
    Home: 0,
    ArrowDown: 1,
    End: 9,
  };
  for (const [key, expectedStep] of Object.entries(expectedSteps)) {
    store.pressKeys(key);
    assert.equal(store.step, expectedStep, key);
  }
  store.pressKeys("Home", "ArrowLeft", "ArrowUp", "ArrowRight", "ArrowRight");
  assert.deepEqual([store.step, isAnimating(store.state)], [2, true]);
  store.pressKeys("ArrowDown", "ArrowDown");
  assert.equal(store.step, LAST_STEP);
});

test("with reduced motion a step is not animated", () => {
  const store = new TestStore({ step: 0 }, createScene(), { prefersReducedMotion: true });
  store.pressKeys("ArrowRight");
  assert.deepEqual([store.step, isAnimating(store.state)], [1, false]);
});

test("playback pauses at the scene's pause step, then at the last step, and then restarts", () => {
  const store = new TestStore(AUTOPLAY, createScene({ pause_step: 3 }));
  for (const expectedStep of [3, LAST_STEP, 3]) {
    store.advanceTime(60);
    assert.deepEqual([store.step, isAnimating(store.state)], [expectedStep, false]);
    store.pressKeys(" ");
  }
});

test("the chosen speed replaces the scene's durations", () => {
  for (const [stepsPerSecond, seconds, expectedStep] of [
    [0.5, 1.9, 0],
    [0.5, 4.1, 2],
    [5, 1.1, 5],
    [60, 1, LAST_STEP],
  ]) {
    const store = new TestStore(AUTOPLAY);
    store.dispatch(setSpeed, stepsPerSecond);
    store.advanceTime(seconds);
    assert.equal(store.step, expectedStep);
  }
});

test("a key, a click and Pause each stop playback, and count as an interruption", () => {
  for (const [interrupt, expectedStep] of [
    [(store) => store.pressKeys("ArrowRight"), 1],
    [(store) => store.pressKeys("End"), LAST_STEP],
    [(store) => store.dispatch(clickPicture, [15, 0], SCALE), 0],
    [(store) => store.pressKeys(" "), 0],
    [(store) => store.reopen({ startMode: "result", step: 2 }), 2],
  ]) {
    const store = new TestStore(AUTOPLAY);
    const { interruptionCount } = store.state;
    interrupt(store);
    store.advanceTime(5);
    assert.equal(store.step, expectedStep);
    assert.ok(store.state.interruptionCount > interruptionCount);
  }
});

test("playing to the end is not an interruption", () => {
  const store = new TestStore(AUTOPLAY);
  const { interruptionCount } = store.state;
  store.advanceTime(60);
  assert.equal(store.state.interruptionCount, interruptionCount);
});

test("fast-forwarded steps show their chapter's summary, and their own caption once paused", () => {
  const store = new TestStore(AUTOPLAY, createScene({ steps: { is_fast_forward: [0, 0, 1, 1] } }));
  store.advanceTime(1.5);
  assert.deepEqual(getCaption(store.state), { heading: "Search", caption: "Step 1" });
  store.advanceTime(1);
  assert.equal(getCaption(store.state).caption, "Searching");
  assert.ok(getFrame(store.state).flags.has("fast_forward"));
  store.dispatch(setSpeed, 5);
  assert.equal(getCaption(store.state).caption, "Step 2");
  store.dispatch(setSpeed, 15);
  assert.equal(getCaption(store.state).caption, "Searching");
  store.pressKeys(" ");
  assert.equal(getCaption(store.state).caption, "Step 2");
});

test("a session with the same scene and revision keeps the step", () => {
  const store = new TestStore({ step: 4 });
  store.receive({ dark: true, step: 1 });
  assert.equal(store.step, 4);
});

test("another layout of the same case keeps the step and keeps playing; only the same bounds keep the zoom", () => {
  const store = new TestStore(AUTOPLAY, createScene({ layout_group: "case" }));
  const options = [];
  store.subscribe("sceneOpen", ({ keepsZoom, animatesLayout }) => options.push([keepsZoom, animatesLayout]));
  store.advanceTime(3.5);
  store.reopen({}, createScene({ layout_group: "case", picture: { bounds: [0, 5, 0, 5] } }));
  assert.deepEqual([store.step, store.state.clock.isPlaying], [3, true]);
  store.reopen({});
  store.reopen({}, createScene());
  assert.deepEqual(options, [
    [false, true],
    [true, false],
    [false, false],
  ]);
});

test("the default tab depends on the batch, the fix and Present", () => {
  const sceneWithFix = createScene({ explanation: { fix: "Use a queue." }, pause_step: 3 });
  sceneWithFix.picture = { ...sceneWithFix.picture, is_wide: true };
  assert.equal(getOpenTab(new TestStore().state), "summary");
  assert.equal(getOpenTab(new TestStore({ caseCount: 2 }).state), "cases");
  const store = new TestStore({}, createScene(), { isPresenting: true });
  for (const expectedTab of ["rationale", "none", "rationale"]) {
    store.dispatch(selectTab, "rationale");
    assert.equal(getOpenTab(store.state), expectedTab);
  }
  store.reopen({ step: 3 }, sceneWithFix);
  assert.equal(getOpenTab(store.state), "code");
  assert.equal(getOpenTab(new TestStore({ step: 2, caseCount: 2 }, sceneWithFix).state), "none");
});
