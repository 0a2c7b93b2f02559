// Runs before the other scripts, on the page and in the exported file. Its syntax must suit the browsers that it rejects.

/** Return the message for a browser that is older than docs/sharing.md requires, or "" for a supported one. */
// eslint-disable-next-line no-unused-vars -- the script that follows this one calls it
function getBrowserError() {
  // Of the required features, light-dark() came last to Chrome and Safari, and popovers to Firefox.
  if (CSS.supports("color", "light-dark(white, black)") && "popover" in HTMLElement.prototype) return "";
  return "This browser is too old to draw the pictures. Use Chrome or Edge 123, Firefox 125, Safari 17.5, or later.";
}
