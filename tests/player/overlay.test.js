// The placement of badges that would overlap.

import assert from "node:assert/strict";
import { test } from "node:test";

import { findFreePosition } from "../../assets/player/drawing/overlay.js";

const RADIUS = 10;

test("close badges along a line all get positions without overlap", () => {
  const badges = [];
  for (const lineX of [0, 0, 3, 6, 9, 40]) {
    const [x, y] = findFreePosition([lineX, 0], RADIUS, badges, true);
    assert.ok(badges.every((badge) => Math.hypot(badge.x - x, badge.y - y) >= 2 * RADIUS));
    badges.push({ x, y, radius: RADIUS });
  }
  assert.deepEqual(badges.at(-1), { x: 40, y: 0, radius: RADIUS });
});

test("a badge that cannot move is omitted where it overlaps", () => {
  assert.equal(findFreePosition([5, 0], RADIUS, [{ x: 0, y: 0, radius: RADIUS }], false), undefined);
});
