// Finds what lies under a point, by coordinates: mouse events never reach the lower layers.

import { getFirstPointIndex, getLastPointIndex, getRowPoints, getRowCount } from "../scene.js";

/** Return { target, row } for the first of `targets` that has a row near `point`, or null. */
export function findHit(targets, point, scale) {
  for (const target of targets) {
    const row = findNearestRow(target.shapes, point, Math.max(target.radius_units, target.radius_pixels / scale));
    if (row >= 0) return { target, row };
  }
  return null;
}

function findNearestRow(shapes, [px, py], maxDistance) {
  const { x, y } = shapes;
  let nearestRow = -1;
  let minSquaredDistance = maxDistance * maxDistance;
  for (let row = 0; row < getRowCount(shapes); row++) {
    const lastIndex = getLastPointIndex(shapes, row);
    for (let start = getFirstPointIndex(shapes, row); start <= lastIndex; start++) {
      const end = Math.min(start + 1, lastIndex);
      const dx = x[end] - x[start];
      const dy = y[end] - y[start];
      const fraction = Math.min(
        1,
        Math.max(0, ((px - x[start]) * dx + (py - y[start]) * dy) / (dx * dx + dy * dy) || 0),
      );
      const squaredDistance = (x[start] + fraction * dx - px) ** 2 + (y[start] + fraction * dy - py) ** 2;
      if (squaredDistance < minSquaredDistance) [nearestRow, minSquaredDistance] = [row, squaredDistance];
    }
  }
  return nearestRow;
}

/** Return the row of the convex, anticlockwise `polygons` that contains the point, or -1. */
export function findEnclosingRow(polygons, [px, py]) {
  const isInside = ([x, y], index, corners) => {
    const [nextX, nextY] = corners[(index + 1) % corners.length];
    return (nextX - x) * (py - y) >= (nextY - y) * (px - x);
  };
  for (let row = 0; row < getRowCount(polygons); row++) if (getRowPoints(polygons, row).every(isInside)) return row;
  return -1;
}
