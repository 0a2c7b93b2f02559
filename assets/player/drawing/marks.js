// Which part of a mark shows at a given time. A mark is a set of lines or badges with one style, one in each row.

import {
  getFirstPointIndex,
  isHiddenByFlags,
  getPoint,
  getRowPoints,
  getRowCount,
  createShapes,
  getText,
  getValue,
} from "../scene.js";

const getShapeIndex = (mark, row) => (mark.shape_indices ? mark.shape_indices[row] : row);

/** Return the rows of `mark` that show at `time`, or null if none does. `dragPoint` is for marks that start at it. */
export function selectRows(mark, time, viewport, flags, dragPoint) {
  if (isHiddenByFlags(mark, flags) || viewport.scale >= mark.max_scale) return null;
  const { start_time, end_time, min_scale } = mark;
  // Return early if a single number rules out every row. For a column, row -1 is undefined and the test is false.
  if (time < getValue(start_time, -1) || time >= getValue(end_time, -1) || viewport.scale < getValue(min_scale, -1))
    return null;
  const [count, scale] = [mark.shape_indices?.length ?? getRowCount(mark.shapes), viewport.scale];
  const [left, right, bottom, top] = viewport.visibleBounds;
  const isInView = (row) => {
    const point = getFirstPointIndex(mark.shapes, getShapeIndex(mark, row));
    const [x, y] = [mark.shapes.x[point], mark.shapes.y[point]];
    return x > left - 1 && x < right + 1 && y > bottom - 1 && y < top + 1;
  };
  const rows = [];
  for (let row = 0; row < count; row++) {
    if (time < getValue(start_time, row) || time >= getValue(end_time, row) || scale < getValue(min_scale, row))
      continue;
    if (count <= mark.max_visible_rows || isInView(row)) rows.push(row);
    if (rows.length > mark.max_visible_rows) return null;
  }
  return rows.length
    ? { mark, rows, fractions: rows.map((row) => getDrawnFraction(mark, row, time)), dragPoint }
    : null;
}

/** Return how much of the path of `row` is drawn at `time`, from 0 to 1. */
function getDrawnFraction({ start_time, duration }, row, time) {
  const fraction = (time - getValue(start_time, row)) / getValue(duration, row);
  return fraction < 0.999 ? fraction : 1;
}

/** Return whether two selections draw the same shapes, as those of successive steps often do. */
export const isSameSelection = (first, second) =>
  first.mark === second.mark &&
  `${first.dragPoint}` === `${second.dragPoint}` &&
  first.rows.length === second.rows.length &&
  first.rows.every(
    (row, index) =>
      getShapeIndex(first.mark, row) === getShapeIndex(first.mark, second.rows[index]) &&
      first.fractions[index] === second.fractions[index],
  );

/** Return { points, text } for each selected row. */
export function getStrokes({ mark, rows, fractions, dragPoint }) {
  return rows.map((row, index) => {
    let points = truncatePath(getRowPoints(mark.shapes, getShapeIndex(mark, row)), fractions[index]);
    if (mark.starts_at_pointer) points[0] = dragPoint;
    if (mark.pivots) points = [getPoint(mark.pivots, row), points.at(-1)];
    if (mark.endpoint) points = [points.at(mark.endpoint === "last" ? -1 : 0)];
    return { points, text: mark.text ? getText(mark.text, row) : "" };
  });
}

/** Return the start of the path `points`, up to `fraction` of its length. */
function truncatePath(points, fraction) {
  if (fraction === 1) return points;
  const lengths = points.slice(1).map(([x, y], index) => Math.hypot(x - points[index][0], y - points[index][1]));
  let remainingLength = fraction * lengths.reduce((sum, length) => sum + length, 0);
  for (const [index, length] of lengths.entries()) {
    if (remainingLength < length) {
      const endPoint = points[index].map(
        (value, axis) => value + ((points[index + 1][axis] - value) * remainingLength) / length,
      );
      return [...points.slice(0, index + 1), endPoint];
    }
    remainingLength -= length;
  }
  return points;
}

/** Return a mark that is not in the scene, such as the ring around a click. */
export function createMark(style, paths, overrides = {}) {
  const defaults = {
    start_time: 0,
    end_time: Infinity,
    duration: 0,
    min_scale: 0,
    max_scale: Infinity,
    max_visible_rows: Infinity,
  };
  return { ...defaults, style, shapes: createShapes(paths), ...overrides };
}

export const createRings = (points, color) =>
  createMark(
    {
      kind: "badge",
      shape: "disc",
      size_pixels: 32,
      size_units: 0,
      border_color: color,
      border_width: 4,
      offset: [0, 0],
    },
    points.map((point) => [point]),
  );
