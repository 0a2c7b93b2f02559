// Downloads a file that the server has generated, once.

export default class FileDownload {
  #objectUrl;

  constructor(element, { name, text, base64 }) {
    const content = text ?? Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
    this.#objectUrl = URL.createObjectURL(new Blob([content]));
    Object.assign(document.createElement("a"), { href: this.#objectUrl, download: name }).click();
  }

  update() {}

  destroy() {
    URL.revokeObjectURL(this.#objectUrl);
  }
}
