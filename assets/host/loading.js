// Loads Plotly and the player, once for all pages.

let playerPromise;

/** Load `paths`, of which the first is Plotly's. Resolve to the player's module. */
export const loadPlayer = (paths) =>
  (playerPromise ??= loadFiles(paths.map((path) => new URL(path, location.href).href)));

async function loadFiles([plotlyUrl, ...assetUrls]) {
  const requiredLoads = [loadResource("script", { src: plotlyUrl, fetchPriority: "high" })];
  for (const href of assetUrls) {
    if (href.endsWith(".css")) requiredLoads.push(loadResource("link", { href, rel: "stylesheet" }));
    // Not awaited: Firefox fires `error` for a module that is already imported. A real failure rejects the import.
    else appendToHead("link", { href, rel: "modulepreload" });
  }
  await Promise.all(requiredLoads);
  const { bundledModules } = await import(assetUrls.find((href) => href.endsWith("/bundle.js")));
  return bundledModules["player/player.js"];
}

const loadResource = (tagName, attributes) =>
  new Promise((onload, onerror) => appendToHead(tagName, { ...attributes, onload, onerror }));

const appendToHead = (tagName, attributes) =>
  document.head.append(Object.assign(document.createElement(tagName), attributes));
