// The small plot beside the picture. It is laid out in percentages, so a step or a resize needs no redraw.

import { createDiv, createIcon, replaceChildrenIfChanged, setText } from "../dom.js";

const setOffset = (element, side, fraction) => Object.assign(element, { style: `${side}: ${100 * fraction}%` });

export class Chart {
  #title = createDiv("label");
  #cursor = createDiv("chart-cursor");
  #frame = createDiv("chart-frame");
  element = createDiv("chart", this.#title, this.#frame);

  /** Show `chart` with its cursor at `step`, or nothing if `chart` is null. */
  render(chart, step, colors) {
    this.element.hidden = !chart;
    if (!chart) return;
    setText(this.#title, chart.title);
    // A redacted chart is a new object on each render, but it shares `heights` with the original.
    replaceChildrenIfChanged(this.#frame, chart.heights, () => [...createPlotAndTicks(chart), this.#cursor]);
    // As an attribute, since an exported image has no style sheet.
    this.#frame.firstChild.setAttribute("color", colors[chart.color]);
    setOffset(this.#cursor, "left", chart.cursor[step] / chart.edges.at(-1));
    this.#cursor.hidden = chart.cursor[step] < 0;
    this.#cursor.classList.toggle("masked", Boolean(chart.isMaskedAfterCursor));
  }
}

function createPlotAndTicks({ edges, heights, x_ticks, y_ticks }) {
  const [maxX, maxY] = [edges.at(-1), 1.1 * Math.max(...heights) || 1];
  const bars = heights.map((height, index) => `V${16 - (16 * height) / maxY}H${(16 * edges[index + 1]) / maxX}`);
  const style = { fill: "currentColor", "fill-opacity": 0.15, stroke: "currentColor", "stroke-width": 1.5 };
  const plot = createIcon(`M0 16${bars.join("")}V16`, { ...style, "vector-effect": "non-scaling-stroke" });
  plot.setAttribute("preserveAspectRatio", "none");
  return [
    plot,
    ...Object.entries(x_ticks).map(([label, x]) => setOffset(createDiv("x-tick", label), "left", x / maxX)),
    ...Object.entries(y_ticks).map(([label, y]) => setOffset(createDiv("y-tick", label), "bottom", y / maxY)),
  ];
}
