// A click that replaces the scene by one of its variants.

import assert from "node:assert/strict";
import { test } from "node:test";

import { getCaption } from "../../assets/player/state/content.js";
import { clickPicture } from "../../assets/player/state/pointing.js";
import { createScene, SCALE, TestStore } from "./fixtures.js";

function createSceneWithVariants() {
  const { picture } = createScene();
  const items = [0, 1, 2, 3].map((index) => ({
    steps: createScene({ lastStep: 1, steps: { captions: [`Variant ${index}`, "End"] } }).steps,
    fills: [],
    marks: [`mark ${index}`],
  }));
  const sharedPicture = { ...picture, fills: [], marks: ["shared mark"] };
  return createScene({ variants: { target: picture.targets[0], picture: sharedPicture, items } });
}

for (const hide of [false, true]) {
  test(`a click opens its variant at step 0, with hide = ${hide}`, () => {
    const store = new TestStore({ hide }, createSceneWithVariants());
    for (const index of [1, 3]) {
      store.dispatch(clickPicture, [index, 0], SCALE);
      assert.equal(getCaption(store.state).caption, `Variant ${index}`);
      assert.deepEqual(store.state.scene.picture.marks, ["shared mark", `mark ${index}`]);
      store.pressKeys("End");
      assert.equal(store.step, 1);
    }
  });
}
