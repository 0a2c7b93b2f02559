// The text in a fill's cells, as large as fits.

import { isHiddenByFlags, getText, getValue } from "../scene.js";
import { toCssColor } from "./cell-colors.js";

/** The fraction of a cell's side that a label may span. */
const MAX_RELATIVE_WIDTH = 0.9;
const MIN_HALO_PIXELS = 36;
const MIN_TWO_LABELS_PIXELS = 20;
/** For each alignment: the font's size and weight, and the direction of the anchor from the cell's centre. */
const LABEL_ALIGNMENTS = {
  top: { relativeSize: 0.25, weight: 400, direction: -1, textAlign: "left", textBaseline: "top" },
  bottom: { relativeSize: 0.34, weight: 700, direction: 1, textAlign: "right", textBaseline: "alphabetic" },
  middle: { relativeSize: 0.56, weight: 700, direction: 0, textAlign: "center", textBaseline: "middle" },
};

export function paintLabels(context, fill, tiles, cellColors, time, { colors, font }, flags) {
  for (const label of fill.labels.filter((candidate) => !isHiddenByFlags(candidate, flags))) {
    const labelledTiles = getLabelledTiles(label, tiles, fill.cells.x.length, time);
    const { relativeSize, weight, direction, ...alignment } = LABEL_ALIGNMENTS[label.alignment];
    const side = labelledTiles[0]?.[0].size;
    const longestText = labelledTiles.reduce(
      (longest, [, text]) => (text.length > longest.length ? text : longest),
      "",
    );
    context.font = `${weight} 100px ${font}`;
    const fittedSize = (100 * side * MAX_RELATIVE_WIDTH) / context.measureText(longestText).width;
    const size = Math.min(Math.max(side * relativeSize, 10), fittedSize, 44);
    // A small cell fits only its top label.
    if (!(size >= 7) || (label.alignment === "bottom" && side < MIN_TWO_LABELS_PIXELS)) continue;
    const inset = direction * (side / 2 - Math.max(2, side * 0.07));
    Object.assign(context, alignment, {
      font: `${weight} ${size}px ${font}`,
      fillStyle: colors.foreground,
      lineWidth: size / 4,
    });
    for (const [{ cell, x, y }, content] of labelledTiles) {
      context.strokeStyle = toCssColor(cellColors[cell]);
      if (side >= MIN_HALO_PIXELS && direction) context.strokeText(content, x + inset, y + inset);
      context.fillText(content, x + inset, y + inset);
    }
  }
}

/** Return [tile, text] for each of `tiles` that has this label at `time`. */
function getLabelledTiles({ text, start_time, end_time, has_frames }, tiles, cellCount, time) {
  const offset = has_frames ? Math.floor(time) * cellCount : 0;
  return tiles
    .filter(({ cell }) => getValue(start_time, cell) <= time && time < getValue(end_time, cell))
    .filter(({ cell }) => !has_frames || text.columns[0][offset + cell])
    .map((tile) => [tile, getText(text, offset + tile.cell)]);
}
