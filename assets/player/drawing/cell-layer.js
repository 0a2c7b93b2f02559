// The cells: their colours on the bottom canvas, and their labels on another, where no line can hide a number.

import { clearCanvas, createElement } from "../dom.js";
import { isHiddenByFlags, getRowPoints, getValue } from "../scene.js";
import { getCellColors, toCssColor } from "./cell-colors.js";
import { paintLabels } from "./cell-labels.js";

// The minimum size of a cell at which it is drawn as a tile of its own, and at which it gets outlines and labels.
const MIN_TILE_PIXELS = 12;
const MIN_DETAIL_PIXELS = 13;
const MIN_ROUNDED_PIXELS = 21;

export class CellLayer {
  cellCanvas = createElement("canvas");
  labelCanvas = createElement("canvas");
  #lastPainted = { fills: null, colors: [] };
  /** The tile of each cell with an ID as last drawn, and as it was when the picture changed. */
  #tilesById = new Map();
  #previousTilesById = new Map();

  /** Make the next picture's cells that have IDs start from their current positions. */
  saveTilePositions() {
    this.#previousTilesById = this.#tilesById;
  }

  /** `layoutProgress` goes from 0 to 1 while cells move from their previous positions. */
  draw(fills, time, renderContext, flags, layoutProgress) {
    const motionTime = fills.some(({ motions }) => motions.length) && time;
    const viewKey = `${renderContext.viewport.cacheKey} ${renderContext.colorScheme} ${layoutProgress} ${motionTime}`;
    const cached =
      fills === this.#lastPainted.fills && viewKey === this.#lastPainted.viewKey ? this.#lastPainted : null;
    const colors = fills.map((fill) => getCellColors(fill, time, renderContext.colors, flags));
    const tiles =
      cached?.tiles ?? fills.map((fill) => this.#getTiles(fill, time, renderContext.viewport, layoutProgress));
    // Outlines and labels, which only tiles have, change with the step and the flags even where no colour does.
    const stepKey = tiles.some(Boolean) && `${Math.floor(time)} ${[...flags]}`;
    this.#lastPainted = { fills, viewKey, colors, tiles, stepKey };
    const isUnchanged = (fillColors, index) => fillColors.every((color, cell) => color === cached.colors[index][cell]);
    if (cached?.stepKey === stepKey && colors.every(isUnchanged)) return;
    const [context, labelContext] = [this.cellCanvas, this.labelCanvas].map((canvas) =>
      clearCanvas(canvas, renderContext.viewport),
    );
    for (const [index, fill] of fills.entries()) {
      if (fill.cells.starts) paintPolygons(context, fill, colors[index], renderContext.viewport);
      else if (!tiles[index]) paintGrid(context, fill, colors[index], renderContext.viewport);
      else paintTiles(context, tiles[index], colors[index]);
      if (!tiles[index] || fill.size * renderContext.viewport.scale < MIN_DETAIL_PIXELS) continue;
      for (const outline of fill.outlines)
        if (!isHiddenByFlags(outline, flags)) paintOutline(context, outline, tiles[index], time, renderContext);
      paintLabels(labelContext, fill, tiles[index], colors[index], time, renderContext, flags);
    }
  }

  /** Return the visible cells as { cell, x, y, size, radius } in pixels, or null if they are not drawn singly. */
  #getTiles({ cells, size, discs, cell_ids, motions }, time, viewport, layoutProgress) {
    const { scale, projection, width, height } = viewport;
    if (cells.starts || (!discs && !cell_ids && !motions.length && scale < MIN_TILE_PIXELS)) return null;
    const side = discs ? Math.max(size * scale, 4) : scale - Math.max(1, 0.04 * scale);
    const corner = side < MIN_ROUNDED_PIXELS ? 0 : side / 9;
    const radius = discs ? side / 2 : corner;
    const tiles = [];
    if (cell_ids) this.#tilesById = new Map();
    for (let cell = 0; cell < cells.x.length; cell++) {
      const [x, y] = [projection.x(cells.x[cell]), projection.y(cells.y[cell])];
      const tile = { cell, x, y, size: side, radius };
      for (const motion of motions)
        moveTile(tile, getMotionEndTile(motion, cell, viewport), (time - motion.start_time) / motion.duration);
      const previous = cell_ids && layoutProgress < 1 && this.#previousTilesById.get(cell_ids[cell]);
      if (previous) moveTile(tile, previous, 1 - layoutProgress);
      if (cell_ids) this.#tilesById.set(cell_ids[cell], tile);
      if (tile.x > -side && tile.x < width + side && tile.y > -side && tile.y < height + side) tiles.push(tile);
    }
    return tiles;
  }
}

function getMotionEndTile({ centers, size }, cell, { projection, scale }) {
  const diameter = getValue(size, cell) * scale;
  return { x: projection.x(centers.x[cell]), y: projection.y(centers.y[cell]), size: diameter, radius: diameter / 2 };
}

/** Interpolate `tile` towards `target` by `progress`, which is clamped to the range 0 to 1 and then eased. */
function moveTile(tile, target, progress) {
  const fraction = Math.min(Math.max(progress, 0), 1);
  for (const key of ["x", "y", "size", "radius"])
    tile[key] += (target[key] - tile[key]) * fraction ** 2 * (3 - 2 * fraction);
}

function tracePath(context, { x, y, size, radius }, inset = 0) {
  context.beginPath();
  context.roundRect(x - size / 2 + inset, y - size / 2 + inset, size - 2 * inset, size - 2 * inset, radius);
}

function paintTiles(context, tiles, colors) {
  for (const tile of tiles.filter(({ cell }) => colors[cell])) {
    context.fillStyle = toCssColor(colors[tile.cell]);
    tracePath(context, tile);
    context.fill();
  }
}

function paintOutline(context, { start_time, end_time, color, dashed }, tiles, time, { colors }) {
  for (const tile of tiles.filter(
    ({ cell }) => getValue(start_time, cell) <= time && time < getValue(end_time, cell),
  )) {
    const lineWidth = Math.max(dashed ? 1.2 : 2.5, tile.size * (dashed ? 0.032 : 0.085));
    Object.assign(context, { lineWidth, lineCap: "butt", strokeStyle: colors[color] });
    context.setLineDash(dashed ? [3 * lineWidth, 2 * lineWidth] : []);
    tracePath(context, tile, lineWidth / 2);
    context.stroke();
  }
}

/** Fill one path for each colour. Filled singly, a polygon with a very short side can come out with a hole. */
function paintPolygons(context, { cells }, colors, { projection }) {
  const paths = new Map([...new Set(colors)].map((color) => [color, new Path2D()]));
  for (const [cell, color] of colors.entries()) {
    const path = paths.get(color);
    for (const [index, [x, y]] of getRowPoints(cells, cell).entries())
      path[index ? "lineTo" : "moveTo"](projection.x(x), projection.y(y));
  }
  paths.delete(0);
  for (const [color, path] of paths) Object.assign(context, { fillStyle: toCssColor(color) }).fill(path);
}

/** Paint one pixel per cell and stretch the image, which is far faster than a rectangle for each. */
function paintGrid(context, { cells: { x, y } }, colors, viewport) {
  const [left, right, bottom, top] = viewport.bounds.map((edge, side) => (side % 2 ? Math.floor : Math.ceil)(edge));
  const image = new ImageData(right - left + 1, top - bottom + 1);
  const pixels = new Int32Array(image.data.buffer);
  for (let cell = 0; cell < x.length; cell++) pixels[(top - y[cell]) * image.width + x[cell] - left] = colors[cell];
  const gridCanvas = new OffscreenCanvas(image.width, image.height);
  gridCanvas.getContext("2d").putImageData(image, 0, 0);
  context.imageSmoothingEnabled = false;
  const corner = viewport.toPixel([left - 0.5, top + 0.5]);
  context.drawImage(gridCanvas, ...corner, image.width * viewport.scale, image.height * viewport.scale);
}
