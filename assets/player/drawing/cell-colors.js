// The colour of each cell of a fill at a time, as 0xBBGGRR plus an opaque alpha: the bytes of a canvas.

import { isHiddenByFlags, getRowCount, getValue } from "../scene.js";

/** The fraction of a step over which a cell takes on a new shade, unless it has that from the very start. */
const FADE_DURATION = 0.2;

const packColor = (hex) =>
  [1, 3, 5].reduce((sum, index, channel) => sum | (parseInt(hex.substr(index, 2), 16) << (8 * channel)), 255 << 24);
export const toCssColor = (color) => `rgb(${color & 255} ${(color >> 8) & 255} ${(color >> 16) & 255})`;

function mixColors(from, to, fraction) {
  let color = 255 << 24;
  for (let shift = 0; shift < 24; shift += 8) {
    const [low, high] = [(from >> shift) & 255, (to >> shift) & 255];
    color |= Math.round(low + (high - low) * fraction) << shift;
  }
  return color;
}

/** Return the colour of each level from 0 to 255, interpolated through the palette's `roles`. */
export function createColorRamp(roles, colors, opacity = 1) {
  const stops = roles.map((role) => mixColors(packColor(colors.background), packColor(colors[role]), opacity));
  return Int32Array.from({ length: 256 }, (_, level) => {
    const stopPosition = (level / 255) * (stops.length - 1);
    return mixColors(stops[Math.floor(stopPosition)], stops[Math.ceil(stopPosition)], stopPosition % 1);
  });
}

/** Return each cell's colour at `time`, or 0 for a cell that has no shade yet. */
export function getCellColors({ cells, shades }, time, colors, flags) {
  const cellCount = getRowCount(cells);
  const result = new Int32Array(cellCount);
  const background = packColor(colors.background);
  for (const shade of shades.filter((candidate) => !isHiddenByFlags(candidate, flags))) {
    const ramp = createColorRamp(shade.colors, colors, shade.opacity);
    const getLevel = createLevelGetter(shade, cellCount, time);
    for (let cell = 0; cell < cellCount; cell++) {
      const startTime = getValue(shade.start_time, cell);
      const age = time - startTime;
      if (age < 0) continue;
      const color = ramp[getLevel(cell)];
      result[cell] =
        age >= FADE_DURATION || startTime === 0
          ? color
          : mixColors(result[cell] || background, color, age / FADE_DURATION);
    }
  }
  return result;
}

/** Return a function from a cell to its level. If `level` has a frame for each step, interpolate between frames. */
function createLevelGetter({ level }, cellCount, time) {
  if (!(level.length > cellCount)) return (cell) => getValue(level, cell);
  const frame = Math.min(Math.floor(time), level.length / cellCount - 1);
  const [previousOffset, currentOffset, fraction] = [
    Math.max(frame - 1, 0) * cellCount,
    frame * cellCount,
    Math.min(1, time - frame),
  ];
  return (cell) =>
    Math.round(level[previousOffset + cell] + (level[currentOffset + cell] - level[previousOffset + cell]) * fraction);
}
