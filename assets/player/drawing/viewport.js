// The visible part of the scene: one scale for both axes, and a centre. All the layers share it.

const MAX_PIXELS_PER_CELL = 160;
const MAX_PIXELS_PER_UNIT = 4000;
const MIN_SIDE_PIXELS = 80;
/** The side of a picture in which sizes given in pixels are drawn unscaled. */
const REFERENCE_SIDE_PIXELS = 620;

export const isInBounds = ([left, right, bottom, top], [x, y]) => x >= left && x <= right && y >= bottom && y <= top;

export class Viewport {
  width = 1;
  height = 1;
  margin = { l: 0, r: 0, t: 0, b: 0 };
  /** The scene's left, right, bottom and top. */
  bounds = [0, 1, 0, 1];
  /** Whether the scene is a grid of unit cells, which needs less zoom than free geometry. */
  isGrid = false;
  /** Free pixels around the bounds, so that a mark on the edge is not clipped. */
  padding = 0;
  /** Canvas pixels per CSS pixel, or undefined for the screen's own ratio. */
  pixelRatio = undefined;
  zoom = 1;
  centre = [0, 0];

  /** The size of the area inside the margins. */
  get innerSize() {
    return [this.width - this.margin.l - this.margin.r, this.height - this.margin.t - this.margin.b];
  }

  /** The factor for sizes given in pixels, so that a larger picture has larger marks. */
  get markScale() {
    const [left, right, bottom, top] = this.bounds;
    const sceneSide = this.isGrid ? Infinity : 1.25 * this.fittedScale * Math.min(right - left, top - bottom);
    return Math.min(1.8, Math.max(0.65, Math.min(this.width, this.height, sceneSide) / REFERENCE_SIDE_PIXELS));
  }

  /** The scale at zoom 1. */
  get fittedScale() {
    const [left, right, bottom, top] = this.bounds;
    const [width, height] = this.innerSize.map((size) => size - 2 * this.padding);
    return Math.max(1e-6, Math.min(width / (right - left), height / (top - bottom), Math.min(width, height) / 4));
  }

  /** Pixels per scene unit. */
  get scale() {
    return this.fittedScale * this.zoom;
  }

  /** The left, right, bottom and top of the visible area, in scene units. */
  get visibleBounds() {
    const [x, y] = this.centre;
    const [halfWidth, halfHeight] = this.innerSize.map((size) => size / 2 / this.scale);
    return [x - halfWidth, x + halfWidth, y - halfHeight, y + halfHeight];
  }

  get cacheKey() {
    return `${this.width} ${this.height} ${this.visibleBounds}`;
  }

  /** `toPixel` as a function for each axis, which is faster for many points. */
  get projection() {
    const [[x, y], scale] = [this.toPixel([0, 0]), this.scale];
    return { x: (value) => x + value * scale, y: (value) => y - value * scale };
  }

  toPixel([x, y]) {
    const [left, , , top] = this.visibleBounds;
    return [this.margin.l + (x - left) * this.scale, this.margin.t + (top - y) * this.scale];
  }

  toData([x, y]) {
    const [left, , , top] = this.visibleBounds;
    return [left + (x - this.margin.l) / this.scale, top - (y - this.margin.t) / this.scale];
  }

  setBounds(bounds, isGrid) {
    this.bounds = bounds;
    this.isGrid = isGrid;
  }

  /** Set the size in pixels. `hasAxes` reserves margins for tick labels. */
  resize(width, height, { hasAxes = false, padding = 0 } = {}) {
    const sizeFactor = Math.max(1, height / REFERENCE_SIDE_PIXELS);
    this.width = Math.max(width, MIN_SIDE_PIXELS);
    this.height = Math.max(height, MIN_SIDE_PIXELS);
    this.padding = padding * sizeFactor;
    this.margin = { l: 0, r: 0, t: 0, b: 0 };
    if (hasAxes) {
      const [labelWidth, labelHeight] = [Math.round(30 * sizeFactor), Math.round(20 * sizeFactor)];
      // A square frame keeps the ticks beside the picture on a wide screen.
      const frameSize = [this.width - labelWidth, this.height - labelHeight];
      const [insetX, insetY] = frameSize.map((size) => Math.floor((size - Math.min(...frameSize)) / 2));
      this.margin = { l: labelWidth + insetX, r: insetX, t: insetY, b: labelHeight + insetY };
    }
    this.centreOn(this.centre);
  }

  resetZoom() {
    this.zoom = 1;
    this.centreOn(this.centre);
  }

  copyZoomFrom({ zoom, centre }) {
    this.zoom = zoom;
    this.centreOn(centre);
  }

  /** Multiply the zoom by `factor`, within its limits, keeping the point under `pixel` fixed. */
  zoomBy(factor, pixel = this.toPixel(this.centre)) {
    const pointBefore = this.toData(pixel);
    const maxZoom = Math.max(1, (this.isGrid ? MAX_PIXELS_PER_CELL : MAX_PIXELS_PER_UNIT) / this.fittedScale);
    this.zoom = Math.min(maxZoom, Math.max(1, this.zoom * factor));
    const pointAfter = this.toData(pixel);
    this.centreOn(this.centre.map((value, axis) => value + pointBefore[axis] - pointAfter[axis]));
  }

  /** Move the scene by (dx, dy) pixels. */
  panBy(dx, dy) {
    this.centreOn([this.centre[0] - dx / this.scale, this.centre[1] + dy / this.scale]);
  }

  /** Centre on `point`, but without scrolling past the bounds. */
  centreOn(point) {
    this.centre = point.map((value, axis) => {
      const [min, max] = this.bounds.slice(2 * axis);
      const halfSpan = Math.min((this.innerSize[axis] / 2 - this.padding) / this.scale, (max - min) / 2);
      return Math.min(max - halfSpan, Math.max(min + halfSpan, value));
    });
  }

  /** Zoom until badges of `badgePixels` at `points` do not overlap, or as far as keeps all `points` visible. */
  zoomToSeparate(points, badgePixels) {
    const distances = points.flatMap(([x, y], index) =>
      points.slice(0, index).map(([u, v]) => Math.hypot(x - u, y - v)),
    );
    if (!distances.length) return;
    const extents = [0, 1]
      .map((axis) => points.map((point) => point[axis]))
      .map((values) => [Math.min(...values), Math.max(...values)]);
    const maxScale = Math.min(...extents.map(([min, max], axis) => (0.75 * this.innerSize[axis]) / (max - min)));
    const separatingScale = (1.4 * badgePixels * this.markScale) / Math.min(...distances);
    this.zoomBy(Math.min(maxScale, separatingScale) / this.scale);
    this.centreOn(extents.map(([min, max]) => (min + max) / 2));
  }

  /** Centre on `point` along each axis on which it is near the edge of the visible area, or beyond it. */
  followPoint(point) {
    const isNearEdge = (value, axis) => Math.abs(value - this.centre[axis]) * this.scale > 0.42 * this.innerSize[axis];
    this.centreOn(point.map((value, axis) => (isNearEdge(value, axis) ? value : this.centre[axis])));
  }
}
