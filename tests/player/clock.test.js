import assert from "node:assert/strict";
import { test } from "node:test";

import { getStepEndTime } from "../../assets/player/scene.js";
import {
  advanceClock,
  createClock,
  createPlayingClock,
  createSingleStepClock,
  getClockTime,
  isClockRunning,
} from "../../assets/player/state/clock.js";
import { createRandom } from "./fixtures.js";

const createTimeline = (durations) => ({
  getStepSeconds: (step) => durations[step],
  shouldStopAfter: (step) => step === durations.length - 1,
});

test("a paused clock stays at the end of its step", () => {
  const clock = createClock(3);
  assert.equal(advanceClock(clock, 5, createTimeline([])), clock);
  assert.equal(isClockRunning(clock), false);
  assert.equal(getClockTime(clock, false), getStepEndTime(3));
});

test("a single step takes 0.8 seconds and does not continue", () => {
  const timeline = createTimeline([9, 9, 9]);
  assert.equal(getClockTime(advanceClock(createSingleStepClock(1), 0.4, timeline), false), 1.5);
  assert.deepEqual(advanceClock(createSingleStepClock(1), 20, timeline), createClock(1));
});

test("with reduced motion the time is always the end of the step", () => {
  assert.equal(getClockTime(createPlayingClock(2), true), getStepEndTime(2));
});

test("steps of no duration are passed, and the last one pauses", () => {
  assert.deepEqual(advanceClock(createPlayingClock(0), 0, createTimeline([0, 0, 0])), createClock(2));
});

test("the time matches the cumulative durations for any frame lengths", () => {
  const getRandom = createRandom(1);
  for (let iteration = 0; iteration < 50; iteration++) {
    const durations = Array.from({ length: 30 }, () => 0.01 + getRandom() ** 3);
    let [clock, elapsedSeconds] = [createPlayingClock(0), 0];
    while (clock.isPlaying) {
      const seconds = getRandom() / 2;
      clock = advanceClock(clock, seconds, createTimeline(durations));
      elapsedSeconds += seconds;
      let [expectedTime, startSeconds] = [0, 0];
      for (const duration of durations) {
        expectedTime += Math.min(1, Math.max(0, (elapsedSeconds - startSeconds) / duration));
        startSeconds += duration;
      }
      assert.ok(Math.abs(clock.step + clock.fraction - expectedTime) < 1e-9);
    }
  }
});
