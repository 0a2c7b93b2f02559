// Streamlit calls this on each change of data or theme. It delegates to the component class in `data.module`.
/* global getBrowserError -- browser-check.js precedes this script */

export default async function renderComponent({ parentElement: element, data, setStateValue }) {
  if (getBrowserError()) return showError(element, getBrowserError());
  const moduleUrl = new URL(data.module, location.href);
  // After a server upgrade, the old modules would receive new data. A reload loses nothing.
  if (hasScriptsOfOtherVersion(new URL("..", moduleUrl))) return location.reload();
  // Plotly is by far the largest file, so its download starts before any of the app's modules has loaded.
  if (data.files && !element.hosted && !window.Plotly)
    document.head.append(
      Object.assign(document.createElement("link"), { rel: "preload", as: "script", href: data.files[0] }),
    );
  try {
    const { default: Component } = await import(moduleUrl);
    if (!element.isConnected) return;
    element.hosted ??= new Component(element, data);
    await element.hosted.update(data, setStateValue);
  } catch (error) {
    showLoadError(element);
    console.warn(error);
  }
  // Streamlit also runs the cleanup when newer data supersedes a call, although `element` stays mounted.
  return () => element.isConnected || element.hosted?.destroy();
}

/** Return whether the document has loaded an app script from outside `versionUrl`, which is files/VERSION/. */
function hasScriptsOfOtherVersion(versionUrl) {
  const appScripts = [...document.scripts].filter(({ src }) => src.startsWith(new URL("..", versionUrl).href));
  return appScripts.some(({ src }) => !src.startsWith(versionUrl.href));
}

/** Offer a reload in `element`, since a browser never retries a failed module import. */
function showLoadError(element) {
  const buttonHtml = `<button class="plain-button">Try again</button>`;
  showError(element, "Part of this page could not be loaded. Your work is kept.", buttonHtml);
  element.querySelector(".load-failure button")?.addEventListener("click", () => location.reload());
}

/** Show `message` in `element`, unless another component has reported an error. */
function showError(element, message, buttonHtml = "") {
  if (document.querySelector(".load-failure")) return;
  element.innerHTML = `<div class="notice error load-failure" role="alert"><p>${message}</p>${buttonHtml}</div>`;
}
