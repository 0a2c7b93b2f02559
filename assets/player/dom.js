// Builds elements. Text only ever enters the page as text.

export function createElement(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else element.setAttribute(name, value);
  }
  element.append(...children);
  return element;
}

/** Return a <div> with the class "player-NAME". */
export const createDiv = (name, ...children) => createElement("div", { class: `player-${name}` }, ...children);

/** Return a button. If `content` is given, it shows that, and `name` is for screen readers and the tooltip. */
export function createButton(name, click, content = name) {
  const labelAttributes = { "aria-label": name, title: name, class: content instanceof Node ? "icon" : "" };
  return createElement("button", { type: "button", click, ...(content === name ? {} : labelAttributes) }, content);
}

/** Return a 16 × 16 SVG of `path`. By default it is filled with the text's colour. */
export function createIcon(path, attributes = {}) {
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  svg.setAttribute("viewBox", "0 0 16 16");
  svg.setAttribute("aria-hidden", "true");
  const pathElement = svg.appendChild(document.createElementNS(svg.namespaceURI, "path"));
  for (const [name, value] of Object.entries({ d: path, ...attributes })) pathElement.setAttribute(name, value);
  return svg;
}

/** Clear `canvas` and size it to `viewport`. Return its context, clipped to the area inside the margins. */
export function clearCanvas(canvas, viewport) {
  const pixelRatio = viewport.pixelRatio ?? window.devicePixelRatio;
  const [width, height] = [Math.round(viewport.width * pixelRatio), Math.round(viewport.height * pixelRatio)];
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = canvas.getContext("2d");
  context.reset();
  context.scale(pixelRatio, pixelRatio);
  context.rect(viewport.margin.l, viewport.margin.t, ...viewport.innerSize);
  context.clip();
  return Object.assign(context, { lineJoin: "round", lineCap: "round" });
}

/** Set the text of `target` only if it differs, so that a screen reader does not announce it again. */
export function setText(target, text) {
  if (target.textContent !== text) target.textContent = text;
}

/** Replace the children of `parent` if `key` has changed, and move the focus to the new button of the same name. */
export function replaceChildrenIfChanged(parent, key, createChildren) {
  if (parent.childrenKey === key) return;
  const focusedElement = parent.contains(document.activeElement) && document.activeElement;
  parent.childrenKey = key;
  parent.replaceChildren(...createChildren());
  if (!focusedElement) return;
  const isSameButton = (candidate) =>
    candidate.title === focusedElement.title && candidate.textContent === focusedElement.textContent;
  ([...parent.querySelectorAll("button")].find(isSameButton) ?? parent.closest(".player")).focus();
}

export function downloadBlob(blob, name) {
  const href = URL.createObjectURL(blob);
  createElement("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 1000);
}
