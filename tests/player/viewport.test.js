import assert from "node:assert/strict";
import { test } from "node:test";

import { isInBounds, Viewport } from "../../assets/player/drawing/viewport.js";
import { createRandom } from "./fixtures.js";

function createViewport({ bounds = [0, 100, 0, 100], isGrid = false, ...options } = {}) {
  const viewport = new Viewport();
  viewport.setBounds(bounds, isGrid);
  viewport.resize(800, 600, options);
  return viewport;
}

function assertClose(actual, expected) {
  assert.ok(
    expected.every((value, index) => Math.abs(actual[index] - value) < 1e-6),
    `${actual} is not ${expected}`,
  );
}

test("the scene is centred and fitted, with y upwards", () => {
  const viewport = createViewport();
  assertClose(viewport.toPixel([0, 0]), [100, 600]);
  assertClose(viewport.toPixel([100, 100]), [700, 0]);
  assertClose(createViewport({ padding: 30 }).toPixel([100, 100]), [670, 30]);
});

test("axes get a square frame and margins for their labels", () => {
  const viewport = createViewport({ hasAxes: true });
  assert.deepEqual(viewport.margin, { l: 125, r: 95, t: 0, b: 20 });
  assertClose(viewport.visibleBounds, [0, 100, 0, 100]);
});

test("zooming keeps the point under the pointer fixed, and panning moves it with the pointer", () => {
  const viewport = createViewport();
  const [x, y] = viewport.toPixel([40, 60]);
  viewport.zoomBy(4, [x, y]);
  assertClose(viewport.toPixel([40, 60]), [x, y]);
  viewport.panBy(-30, 20);
  assertClose(viewport.toPixel([40, 60]), [x - 30, y + 20]);
});

test("the zoom is limited at both ends", () => {
  for (const [isGrid, maxScale] of [
    [true, 160],
    [false, 4000],
  ]) {
    const viewport = createViewport({ isGrid });
    viewport.zoomBy(1e9);
    assertClose([viewport.scale], [maxScale]);
    viewport.zoomBy(0);
    assertClose([viewport.zoom, ...viewport.centre], [1, 50, 50]);
  }
});

test("thin and large grids reach 40 pixels per cell after four zooms", () => {
  for (const [columnCount, rowCount] of [
    [1, 100],
    [100, 1],
    [1, 1],
    [100, 100],
  ]) {
    const viewport = createViewport({ bounds: [0, columnCount, 0, rowCount], isGrid: true });
    for (let count = 0; count < 4; count++) viewport.zoomBy(2);
    assert.ok(viewport.scale >= 40);
  }
});

test("following moves only along an axis on which the point is near the edge", () => {
  const viewport = createViewport();
  viewport.zoomBy(4);
  viewport.followPoint([52, 48]);
  assertClose(viewport.centre, [50, 50]);
  viewport.followPoint([70, 48]);
  assertClose(viewport.centre, [70, 50]);
});

test("close points are separated, unless that would hide another", () => {
  const viewport = createViewport();
  viewport.zoomToSeparate(
    [
      [20, 20],
      [21, 20],
      [22, 22],
    ],
    20,
  );
  assert.ok(viewport.scale >= 20);
  const points = [
    [20, 20],
    [20.01, 20],
    [80, 70],
  ];
  viewport.zoomToSeparate(points, 20);
  assert.ok(points.every((point) => isInBounds(viewport.visibleBounds, point)));
});

test("after any gestures, conversions agree, the view is inside the scene, and a followed point is visible", () => {
  const getRandom = createRandom(2);
  const viewport = createViewport({ hasAxes: true });
  for (let iteration = 0; iteration < 500; iteration++) {
    viewport.zoomBy(4 ** (2 * getRandom() - 1), [800 * getRandom(), 600 * getRandom()]);
    viewport.panBy(2000 * (getRandom() - 0.5), 2000 * (getRandom() - 0.5));
    assert.ok(viewport.visibleBounds.every((edge) => edge > -1e-6 && edge < 100 + 1e-6));
    const point = [100 * getRandom(), 100 * getRandom()];
    assertClose(viewport.toData(viewport.toPixel(point)), point);
    assertClose([viewport.projection.x(point[0]), viewport.projection.y(point[1])], viewport.toPixel(point));
    viewport.followPoint(point);
    assert.ok(isInBounds(viewport.visibleBounds, point));
  }
});
