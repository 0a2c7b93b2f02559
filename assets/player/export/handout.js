// A page to print or save as PDF: the case, a panel for each chapter, and a blank copy to fill in.

import { createButton, createElement, downloadBlob } from "../dom.js";
import { getText } from "../scene.js";
import { getLastStep } from "../state/state.js";
import { renderStillImage } from "./still.js";

const MAX_PANELS = 24;
/** It is part of the handout, so that the downloaded file has it too. */
const STYLE_SHEET = `
  @page { margin: 12mm }
  .handout { max-width: 190mm; margin: auto; font: 11pt/1.35 system-ui, sans-serif; color: #000; background: #fff }
  .handout :is(h1, h2) { margin: 0.6em 0; padding: 0; font: bold 16pt system-ui, sans-serif }
  .handout img { display: block; width: 100%; max-height: 190mm; object-fit: contain }
  .handout > div { display: grid; grid-template-columns: repeat(var(--columns), 1fr); gap: 4mm }
  .handout figure { margin: 0; break-inside: avoid; font-size: 8.5pt }
  .handout b { display: block }
  .handout section { break-before: page }`;
const SANDBOX_HINT = "If nothing prints, as in some notebooks, download the handout and print that file.";

/**
 * Show the handout for the scene of `state` in a dialog, which alone is printed while it is open.
 * A sandboxed frame may refuse pop-ups and printing, but it cannot refuse a dialog element.
 */
export async function showHandout(state) {
  const placeholder = createElement("p", {}, "Drawing the handout…");
  const toolbar = createElement(
    "header",
    {},
    createButton("Close", () => dialog.close()),
  );
  const attributes = { class: "player-handout-dialog", "aria-label": "Handout" };
  const dialog = createElement("dialog", attributes, toolbar, placeholder);
  // The player's keys must not act behind the dialog, even once printing has moved the focus out of it.
  const stopPropagation = (event) => event.stopPropagation();
  window.addEventListener("keydown", stopPropagation, true);
  dialog.addEventListener("close", () => {
    window.removeEventListener("keydown", stopPropagation, true);
    dialog.remove();
  });
  document.body.appendChild(dialog).showModal();

  const title = state.session.title || state.scene.description.question;
  const handout = await createHandout(state, title);
  placeholder.replaceWith(handout);
  toolbar.prepend(
    createButton("Print, or save as PDF", () => window.print()),
    createButton("Download", () => downloadHandout(handout, title)),
  );
  toolbar.append(SANDBOX_HINT);
  toolbar.firstChild.focus();
}

function downloadHandout(handout, title) {
  const head = `<!doctype html><meta charset="utf-8">${createElement("title", {}, title).outerHTML}`;
  downloadBlob(new Blob([head, handout.outerHTML], { type: "text/html" }), "handout.html");
}

async function createHandout(state, title) {
  const { scene, session } = state;
  const lastStep = getLastStep(state);
  const { chapterEnds, note } = sampleChapterEnds(scene.steps, lastStep);
  const problemText = session.problem && `${session.problem.question} ${session.problem.rule}`;
  const panels = [];
  for (const { step, heading, caption } of chapterEnds) {
    const image = await createStepImage(scene, step, [
      "answer_visible",
      step < lastStep ? "fast_forward" : "normal_speed",
    ]);
    panels.push(createElement("figure", {}, image, createElement("b", {}, heading), caption));
  }
  return createElement(
    "article",
    { class: "handout" },
    createElement("style", {}, STYLE_SHEET),
    createElement("h1", {}, title),
    ...createParagraphs(problemText, session.say, session.ask, note),
    createElement("div", { style: `--columns: ${panels.length > 4 ? 3 : 2}` }, ...panels),
    ...createParagraphs(session.ask && session.reply && `Answer: ${session.reply}`),
    await createWorksheet(scene, problemText),
  );
}

const createParagraphs = (...texts) => texts.filter(Boolean).map((text) => createElement("p", {}, text));

/** Return a page to fill in, which never shows the answer. */
async function createWorksheet(scene, problemText) {
  const { description } = scene;
  return createElement(
    "section",
    {},
    createElement("h2", {}, "Your turn"),
    ...createParagraphs(problemText, description.statement, description.task),
    await createStepImage(scene, 0, ["game_active", "answer_hidden"]),
    `${description.question} = ________`,
  );
}

/** Return the last step of each chapter but the first, evenly sampled down to MAX_PANELS, and a note if sampled. */
function sampleChapterEnds({ chapter_starts, headings, captions, summaries }, lastStep) {
  const allEnds = [...chapter_starts.keys()].slice(1).map((chapter) => {
    const step = (chapter_starts[chapter + 1] ?? lastStep + 1) - 1;
    return { step, heading: headings[chapter], caption: summaries[chapter] || getText(captions, step) };
  });
  const stride = Math.ceil(allEnds.length / MAX_PANELS);
  const chapterEnds = allEnds.filter((_, index) => (allEnds.length - 1 - index) % stride === 0);
  return { chapterEnds, note: stride > 1 ? `Of ${allEnds.length} stages, one in every ${stride} is shown.` : "" };
}

async function createStepImage(scene, step, flags) {
  const canvas = await renderStillImage(scene, step, new Set(flags));
  return createElement("img", { src: canvas.toDataURL(), alt: `Step ${step}` });
}
