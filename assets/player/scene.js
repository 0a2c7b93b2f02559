// Reads a scene's columns. A scene stores each list of records by column, so a record is a row index.

/** Return `value` at `row`. It is either one number for all rows, or a column. */
export const getValue = (value, row) => (typeof value === "number" ? value : value[row]);

/** Return `text` at `row`. In a template, {0} is the row's value in column 0, and {0+3} is that value plus 3. */
export function getText(text, row) {
  if (Array.isArray(text)) return text[row];
  const template = text.template ?? text.templates[text.template_indices[row]];
  const fillPlaceholder = (_, column, offset = 0) => Number((text.columns[column][row] + Number(offset)).toFixed(3));
  return template.replace(/\{(\d)(\+\d)?\}/g, fillPlaceholder);
}

export const getRowCount = (shapes) => (shapes.starts ?? shapes.x).length;
export const getFirstPointIndex = (shapes, row) => (shapes.starts ? shapes.starts[row] : row);
export const getLastPointIndex = (shapes, row) => (shapes.starts ? shapes.starts[row] + shapes.sizes[row] - 1 : row);
export const getPoint = (shapes, index) => [shapes.x[index], shapes.y[index]];

export function getRowPoints(shapes, row) {
  const points = [];
  for (let index = getFirstPointIndex(shapes, row); index <= getLastPointIndex(shapes, row); index++)
    points.push(getPoint(shapes, index));
  return points;
}

/** Return the shapes that have one of `paths` in each row: the inverse of `getRowPoints`. */
export function createShapes(paths) {
  const [points, sizes] = [paths.flat(), paths.map((path) => path.length)];
  let end = 0;
  const starts = [];
  for (const size of sizes) {
    starts.push(end);
    end += size;
  }
  return { x: points.map(([x]) => x), y: points.map(([, y]) => y), starts, sizes };
}

/** Return the time at the end of the animation of `step`. Step s lasts from time s until s + 1. */
export const getStepEndTime = (step) => step + 0.9999;

export const isHiddenByFlags = ({ hidden_while }, flags) => Boolean(hidden_while?.some((flag) => flags.has(flag)));
