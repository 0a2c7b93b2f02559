// Queries on Streamlit's own DOM, and three workarounds for its behaviour.

const CONNECTION_ATTRIBUTE = "data-test-connection-state";
const getAppElement = () => document.querySelector(".stApp");

export const isConnected = () => getAppElement().getAttribute(CONNECTION_ATTRIBUTE) === "CONNECTED";
export const isDarkTheme = () => getComputedStyle(getAppElement()).colorScheme === "dark";

/** Return { label: value } for the text fields and select boxes of the open dialog. */
export function readDialogFields() {
  const fields = document.querySelectorAll("[role=dialog] :is(input, textarea)[aria-label]");
  return Object.fromEntries([...fields].map(({ ariaLabel, value }) => [ariaLabel, value.toWellFormed()]));
}

function observeMutations(target, options, callback, signal) {
  const observer = new MutationObserver(callback);
  observer.observe(target, options);
  signal?.addEventListener("abort", () => observer.disconnect());
  return observer;
}

/** Call `callback(connected)` whenever the connection is lost or restored, until `signal` aborts. */
export function watchConnection(callback, signal) {
  let connected = isConnected();
  const checkConnection = () => connected !== isConnected() && callback((connected = !connected));
  observeMutations(getAppElement(), { attributeFilter: [CONNECTION_ATTRIBUTE] }, checkConnection, signal);
}

/** Close Streamlit's "Connection error" dialog, which takes the focus from the box and the player. Both work offline. */
function dismissConnectionErrors() {
  const isErrorDialog = (dialog) => dialog?.textContent.startsWith("Connection error");
  let [focusedElement, observer] = [document.activeElement, null];
  document.addEventListener("focusin", ({ target }) => {
    if (!isErrorDialog(target.closest("[role=dialog]"))) focusedElement = target;
  });
  const dismissDialog = () => {
    const dialog = [...document.querySelectorAll("[role=dialog]")].find(isErrorDialog);
    if (!dialog) return;
    dialog.querySelector("[aria-label=Close]").click();
    // Streamlit restores the focus only on the next frame, and a key can be pressed before that.
    queueMicrotask(() => focusedElement.focus({ preventScroll: true }));
  };
  watchConnection((connected) => {
    if (connected) observer?.disconnect();
    else observer = observeMutations(document.body, { childList: true, subtree: true }, dismissDialog);
  });
}

/** Handle a click on a Copy button where navigator.clipboard, which Streamlit uses, is missing: on plain HTTP. */
function copyCodeWithoutHttps(event) {
  const codeBlock = event.target.closest("button")?.closest(".stCode");
  if (navigator.clipboard || !codeBlock) return;
  event.stopPropagation();
  getSelection().selectAllChildren(codeBlock.querySelector("code"));
  document.execCommand("copy");
}

/** Copy the chosen theme to every page's key. Streamlit stores it only under the path at which the tab was loaded. */
function shareTheme() {
  const initialUrl = performance.getEntriesByType("navigation")[0].name;
  const getThemeKey = (url) => `stActiveTheme-${new URL(url, initialUrl).pathname}-v2`;
  const theme = localStorage.getItem(getThemeKey(initialUrl));
  if (theme) for (const path of ["./", "snakes", "treasure"]) localStorage.setItem(getThemeKey(path), theme);
}

dismissConnectionErrors();
document.addEventListener("click", copyCodeWithoutHttps, { capture: true });
// A theme change sets a new class on the app element.
observeMutations(getAppElement(), { attributeFilter: ["class"] }, shareTheme);
