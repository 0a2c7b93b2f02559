// The home page: a box whose text persists across reloads, and an animated link to each problem's page.

import { getTruncatedText } from "./box.js";
import { InputStore } from "./storage.js";
import { isDarkTheme } from "./streamlit.js";

const BOX_HTML = `<div class="home-box">
  <textarea aria-label="Test case" placeholder="Paste a test case of either problem"
    spellcheck="false" autocapitalize="off" autocomplete="off"></textarea>
  <button class="plain-button primary" data-problem="">Solve</button>
</div>`;

const renderCard = ({ name, title, headline }, picturesUrl, theme) => `<a class="home-card" href="${name}">
  <picture>
    <source media="(prefers-reduced-motion)" srcset="${picturesUrl}/${name}-${theme}.png">
    <img alt="" src="${picturesUrl}/${name}-${theme}.webp">
  </picture>
  <strong>${title}</strong> ${headline}
</a>`;

export default class Home {
  #abortController = new AbortController();
  #inputStore = new InputStore("home");
  #cardList;
  #setStateValue;

  constructor(element, { maxLength }) {
    element.innerHTML = `${BOX_HTML}<div class="home-cards"></div>`;
    const [textarea, solveButton, cardList] = element.querySelectorAll("textarea, button, .home-cards");
    this.#cardList = cardList;
    // Every button with a data-problem submits the current text. An empty name lets the server detect the problem.
    const submitText = ({ target }) => {
      const { problem } = target.dataset;
      if (problem !== undefined)
        this.#setStateValue("message", { text: getTruncatedText(textarea, maxLength), problem });
    };
    document.addEventListener("click", submitText, { signal: this.#abortController.signal });
    textarea.oninput = () => this.#inputStore.write({ text: getTruncatedText(textarea, maxLength) });
    textarea.onkeydown = (event) => {
      if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) solveButton.click();
    };
    this.#inputStore.read().then((input) => (textarea.value ||= input?.text ?? ""));
  }

  update({ problems, pictures }, setStateValue) {
    this.#setStateValue = setStateValue;
    const theme = isDarkTheme() ? "dark" : "light";
    this.#cardList.innerHTML = problems.map((problem) => renderCard(problem, pictures, theme)).join("");
  }

  destroy() {
    this.#abortController.abort();
  }
}
