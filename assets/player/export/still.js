// A scene's picture alone, for print: drawn off screen, in the light theme, at any resolution.

import { createDiv } from "../dom.js";
import { Picture } from "../drawing/picture.js";
import { createTheme } from "../drawing/theme.js";
import { getStepEndTime } from "../scene.js";
import { Snapshot } from "./snapshot.js";

const HEIGHT_PIXELS = 660;

/** Resolve to a canvas that shows `scene` at `step`, with the zoom of `sourceViewport` if it is given. */
export async function renderStillImage(scene, step, flags, { pixelRatio = 2, sourceViewport, markGroups = [] } = {}) {
  const picture = new Picture(pixelRatio);
  const [left, right, bottom, top] = scene.picture.bounds;
  const aspectRatio = Math.min(2, Math.max(0.5, (right - left) / (top - bottom)));
  Object.assign(picture.surface.style, { width: `${HEIGHT_PIXELS * aspectRatio}px`, height: `${HEIGHT_PIXELS}px` });
  const container = document.body.appendChild(createDiv("offscreen", picture.surface));
  const theme = createTheme(scene, false, container);
  picture.load(scene.picture);
  if (sourceViewport) picture.viewport.copyZoomFrom(sourceViewport);
  picture.draw({ picture: scene.picture, time: getStepEndTime(step), markGroups, flags }, theme);
  const snapshot = new Snapshot([picture.surface], pixelRatio);
  await snapshot.paint(theme.colors.background);
  picture.destroy();
  container.remove();
  return snapshot.canvas;
}
