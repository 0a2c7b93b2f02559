// What changes within a step (the table's rows and the code line), and the link to another view.

import assert from "node:assert/strict";
import { test } from "node:test";
import { getTableContent } from "../../assets/player/panel/table.js";
import { getCodeLine } from "../../assets/player/state/content.js";
import { seekStep } from "../../assets/player/state/navigation.js";
import { followViewLink, getViewLink } from "../../assets/player/state/view-link.js";
import { getVisibleScene } from "../../assets/player/state/visibility.js";
import { createScene, LAST_STEP, TestStore } from "./fixtures.js";

const TABLE = {
  columns: [{ text: ["a", "b", "c"] }, { text: ["old", "new 2", "old"], redacted_text: ["old", "new", "old"] }],
  start_step: 1,
  first_rows: [0],
  end_rows: [3],
  is_accented: [0, 1, 0],
  fill_times: [1.1, 1.4, 1.7],
  result_times: [1.2, 1.5, 1.8],
  current_rows: null,
  max_row_count: 6,
  notes: [],
};
const SUBSTEPS = { times: [1, 1.4, 1.5], line_indices: [20, 21, 22], step_seconds: 10 };
const VIEWS = { views: [{ key: "board" }, { key: "graph" }], view: "board" };
const LINK = { view_key: "graph", step: -1 };

const getCells = (state) => getTableContent(state)?.rows.map(({ cells }) => cells.join(":"));

test("a step with substeps plays slowly, and its rows and code line follow the clock", () => {
  const store = new TestStore({ step: 0 }, createScene({ table: TABLE, steps: { substeps: SUBSTEPS } }));
  assert.equal(getCells(store.state), undefined);
  store.pressKeys("ArrowRight");
  store.advanceTime(4.5);
  assert.deepEqual([getCells(store.state), getCodeLine(store.state)], [["a:old", "b:?", "c:"], 21]);
  store.advanceTime(6);
  assert.deepEqual([getCells(store.state), getCodeLine(store.state)], [["a:old", "b:new 2", "c:old"], 1]);
  store.pressKeys("ArrowRight");
  assert.deepEqual([getCells(store.state), getCodeLine(store.state)], [undefined, 2]);
});

test("a long table shows the rows around the current one", () => {
  const table = { ...TABLE, current_rows: [2], max_row_count: 2 };
  const { state } = new TestStore({ step: 1 }, createScene({ table }));
  assert.deepEqual([getCells(state), getTableContent(state).rangeText], [["b:new 2", "c:old"], "Rows 2 to 3 of 3"]);
});

test("the table is redacted while the answer is hidden, and omitted while a prediction is asked for", () => {
  const store = new TestStore({ hide: true }, createScene({ table: TABLE }));
  store.dispatch(seekStep, 1);
  assert.equal(getCells({ ...store.state, scene: getVisibleScene(store.state) })[1], "b:new");
  assert.equal(getCells({ ...store.state, mode: { type: "predicting", isAsking: true } }), undefined);
});

test("a link opens its view at its step, but not at the last while the answer is hidden", () => {
  for (const [hide, expectedStep] of [
    [false, LAST_STEP],
    [true, 0],
  ]) {
    const store = new TestStore({ ...VIEWS, hide, step: 3 }, createScene({ explanation: { link: LINK } }));
    store.dispatch(followViewLink, getViewLink(store.state));
    assert.deepEqual(store.hostEvents.at(-1), { action: "view", key: "graph" });
    store.reopen({ view: "graph", step: null }, createScene());
    assert.deepEqual([store.step, store.state.clock.isPlaying], [expectedStep, false]);
  }
});

test("a link to a view that the case lacks is omitted", () => {
  const store = new TestStore({ views: [{ key: "board" }] }, createScene({ explanation: { link: LINK } }));
  assert.equal(getViewLink(store.state), null);
});
