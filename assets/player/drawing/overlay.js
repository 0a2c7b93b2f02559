// The canvas for lines and badges that move on every frame, which would be too slow through Plotly.

import { clearCanvas } from "../dom.js";
import { getStrokes } from "./marks.js";

/** The positions of each number's pips, on a 3 × 3 grid counted from the top left. */
export const PIP_POSITIONS = [[], [4], [0, 8], [0, 4, 8], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** The distances that a badge may move aside, in its radii. */
const SIDE_OFFSETS = [2.4, -2.4, 4.6, -4.6, 6.8, -6.8];

export function paintOverlay(canvas, selections, renderContext) {
  const context = clearCanvas(canvas, renderContext.viewport);
  const { projection, markScale } = renderContext.viewport;
  const paintedBadges = [];
  for (const selection of selections) {
    const { style } = selection.mark;
    const [offsetX, offsetY] = style.offset.map((pixels) => pixels * markScale);
    const toPixel = ([x, y]) => [projection.x(x) + offsetX, projection.y(y) - offsetY];
    const strokes = getStrokes(selection).map(({ points, text }) => ({ points: points.map(toPixel), text }));
    context.save();
    (style.kind === "pen" ? paintLines : paintBadges)(context, strokes, style, renderContext, paintedBadges);
    context.restore();
  }
}

function paintLines(context, strokes, { color, width, dashed, opacity, halo, has_arrowhead }, { colors, viewport }) {
  const thickness = width * viewport.markScale;
  const headLength = (5 + 2.8 * width) * viewport.markScale;
  const arrows = strokes.map(({ points }) => (has_arrowhead ? splitArrow(points, headLength) : { shaft: points }));
  tracePaths(
    context,
    arrows.map(({ shaft }) => shaft),
  );
  context.globalAlpha = opacity;
  if (dashed) context.setLineDash([1.6 * thickness, 2 * thickness]);
  if (halo) strokePath(context, colors.background, thickness + 2.5);
  context.fillStyle = colors[color];
  if (width) strokePath(context, colors[color], thickness);
  else context.fill();
  if (!has_arrowhead) return;
  tracePaths(
    context,
    arrows.map(({ head }) => head),
  );
  context.fill();
}

function tracePaths(context, paths) {
  context.beginPath();
  for (const points of paths) points.forEach(([x, y], index) => (index ? context.lineTo(x, y) : context.moveTo(x, y)));
}

/** Return { shaft, head }: the path `points` without its last `headLength` pixels, and the triangle in their place. */
function splitArrow(points, headLength) {
  const [tipX, tipY] = points.at(-1);
  const getDistanceToTip = ([x, y]) => Math.hypot(x - tipX, y - tipY);
  const lastShaftIndex = Math.max(
    0,
    points.findLastIndex((point) => getDistanceToTip(point) > headLength),
  );
  const shaftEnd = points[lastShaftIndex];
  const fraction = Math.min(1, headLength / getDistanceToTip(shaftEnd));
  const [dx, dy] = [(shaftEnd[0] - tipX) * fraction, (shaftEnd[1] - tipY) * fraction];
  const getBasePoint = (offset) => [tipX + dx - offset * dy, tipY + dy + offset * dx];
  return {
    shaft: [...points.slice(0, lastShaftIndex + 1), getBasePoint(0)],
    head: [[tipX, tipY], getBasePoint(0.42), getBasePoint(-0.42)],
  };
}

/** Paint a badge at each point of `strokes`. With `avoids_overlap`, omit any that would touch `paintedBadges`. */
function paintBadges(context, strokes, style, { colors, font, viewport }, paintedBadges) {
  const size = Math.max(style.size_pixels * viewport.markScale, style.size_units * viewport.scale);
  const fontSize = size * (style.shape === "text" ? 1 : 0.6);
  const weight = style.bold ? 700 : 400;
  Object.assign(context, { font: `${weight} ${fontSize}px ${font}`, textAlign: "center", textBaseline: "middle" });
  for (const { points, text } of strokes) {
    for (const [index, point] of points.entries()) {
      let [x, y] = point;
      if (style.avoids_overlap) {
        const radius = Math.max(size, context.measureText(text).width) / 2 + 1;
        const position = findFreePosition(point, radius, paintedBadges, style.moves_aside);
        if (!position) continue;
        [x, y] = position;
        paintedBadges.push({ x, y, radius });
        if (position !== point) paintLeaderLine(context, point, position, colors[style.fill_color]);
      }
      if (style.shape !== "text") paintShape(context, x, y, size, style, colors, viewport.markScale);
      context.fillStyle = colors[style.text_color];
      // Without a text of their own, the points of a row are numbered.
      if (style.shape === "pips") paintPips(context, x, y, size, Number(text) || index + 1);
      else if (text) context.fillText(text, x, y + 0.06 * fontSize, style.shape === "text" ? undefined : 0.86 * size);
    }
  }
}

/** Return `point` if a badge of `radius` fits there; else, if `canMove`, a free position beside it; else undefined. */
export function findFreePosition(point, radius, paintedBadges, canMove) {
  const findOverlap = ([x, y]) =>
    paintedBadges.find((badge) => Math.hypot(badge.x - x, badge.y - y) < badge.radius + radius);
  const overlap = findOverlap(point);
  if (!overlap) return point;
  if (!canMove) return undefined;
  // Neighbouring badges usually lie along a line, so the free space is at right angles to it.
  const angle = Math.atan2(overlap.y - point[1], overlap.x - point[0]) + Math.PI / 2;
  return SIDE_OFFSETS.map((offset) => [
    point[0] + offset * radius * Math.cos(angle),
    point[1] + offset * radius * Math.sin(angle),
  ]).find((position) => !findOverlap(position));
}

function paintLeaderLine(context, point, position, color) {
  context.save();
  context.globalCompositeOperation = "destination-over";
  context.beginPath();
  context.moveTo(...point);
  context.lineTo(...position);
  strokePath(context, color, 2);
  context.restore();
}

function paintShape(context, x, y, size, { shape, fill_color, border_color, border_width }, colors, markScale) {
  context.beginPath();
  context.roundRect(x - size / 2, y - size / 2, size, size, size * (shape === "disc" ? 0.5 : 0.2));
  context.fillStyle = colors[fill_color];
  if (fill_color) context.fill();
  if (border_color) strokePath(context, colors[border_color], border_width * markScale);
}

function paintPips(context, x, y, size, number) {
  for (const position of PIP_POSITIONS[number]) {
    const [dx, dy] = [(position % 3) - 1, Math.floor(position / 3) - 1].map((offset) => 0.26 * size * offset);
    context.beginPath();
    context.arc(x + dx, y + dy, 0.095 * size, 0, 2 * Math.PI);
    context.fill();
  }
}

function strokePath(context, strokeStyle, lineWidth) {
  Object.assign(context, { strokeStyle, lineWidth }).stroke();
}
