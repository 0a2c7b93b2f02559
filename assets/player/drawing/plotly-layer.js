// One Plotly figure, which is redrawn only when its rows, the viewport or the colours change.

import { createDiv } from "../dom.js";
import { isSameSelection, getStrokes } from "./marks.js";

const TRANSPARENT = "rgba(0,0,0,0)";
const STATIC_PLOT = { staticPlot: true, displayModeBar: false, showSendToCloud: false };

/** Plotly skips measuring tick labels if it may neither rotate nor hide them. */
const PLAIN_AXIS = { showgrid: false, zeroline: false, tickangle: 0, ticklabeloverflow: "allow" };

export class PlotlyLayer {
  element = createDiv("layer");
  #drawnSelections = [];
  #key = "";

  draw(selections, { viewport, colors, font, colorScheme }, hasAxes = false) {
    const key = `${viewport.cacheKey} ${colorScheme} ${hasAxes}`;
    const isUnchanged = (selection, index) => isSameSelection(selection, this.#drawnSelections[index]);
    if (key === this.#key && selections.length === this.#drawnSelections.length && selections.every(isUnchanged))
      return;
    [this.#key, this.#drawnSelections] = [key, selections];
    const [left, right, bottom, top] = viewport.visibleBounds;
    const axis = { ...PLAIN_AXIS, visible: hasAxes, nticks: 8, ticks: "outside", tickcolor: colors.border };
    const layout = {
      width: viewport.width,
      height: viewport.height,
      margin: { ...viewport.margin, autoexpand: false },
      xaxis: { ...axis, range: [left, right] },
      yaxis: { ...axis, range: [bottom, top] },
      font: { family: font, color: colors.muted, size: 11 * Math.max(1, viewport.markScale) },
      paper_bgcolor: TRANSPARENT,
      plot_bgcolor: TRANSPARENT,
      showlegend: false,
    };
    const traces = selections.map((selection) =>
      createTrace(getStrokes(selection), resolveStyle(selection.mark.style, colors, viewport.markScale)),
    );
    Plotly.react(this.element, traces, layout, STATIC_PLOT);
  }

  destroy() {
    Plotly.purge(this.element);
  }
}

function createTrace(strokes, style) {
  const gap = style.mode === "markers" ? [] : [[null, null]];
  const points = strokes.flatMap((stroke) => [...stroke.points, ...gap]);
  return { ...style, x: points.map(([x]) => x), y: points.map(([, y]) => y) };
}

/** Return a copy of `style`, with a colour in place of each "@role" and its sizes multiplied by `markScale`. */
function resolveStyle(style, colors, markScale, key = "") {
  if (typeof style === "string") return style.startsWith("@") ? colors[style.slice(1)] : style;
  if (typeof style === "number") return key === "size" || key === "width" ? style * markScale : style;
  if (style?.constructor !== Object) return style;
  return Object.fromEntries(
    Object.entries(style).map(([name, value]) => [name, resolveStyle(value, colors, markScale, name)]),
  );
}
