// Hosts the player in the offline file, answering its events from precomputed scenes (pages/export/lesson.py).

import { mount } from "./player/player.js";

const lesson = JSON.parse(document.querySelector("#data").textContent);
const darkThemeQuery = matchMedia("(prefers-color-scheme: dark)");
const playlist = lesson.slides.map(({ title, answer, ask }, caseIndex) => ({
  caseIndex,
  title,
  answer,
  hasQuestion: Boolean(ask),
}));
let caseIndex = getCaseIndexFromUrl();
let hidesAnswers = lesson.hide;
let sceneRevision = 0;
let slide = lesson.slides[caseIndex];
let requestedViewKey = slide.view;

const player = mount(document.querySelector("main"), getPackedScene(), handleEvent, createSession());
darkThemeQuery.addEventListener("change", updatePlayer);
addEventListener("hashchange", () => getCaseIndexFromUrl() !== caseIndex && player.openCase(getCaseIndexFromUrl(), 0));

/** Return the index of the case in the URL's fragment, or 0. A URL that ends in #3 opens case 3, at index 2. */
function getCaseIndexFromUrl() {
  const index = location.hash.slice(1) - 1;
  return index in lesson.slides ? index : 0;
}

function createSession() {
  return {
    dark: darkThemeQuery.matches,
    hide: hidesAnswers,
    sceneRevision,
    startMode: "play",
    step: sceneRevision ? null : 0,
    title: slide.title,
    ask: slide.ask,
    say: slide.say,
    reply: slide.reply,
    problem: slide.statements[getViewKey()],
    isStandalone: true,
    remark: `${slide.remark} ${lesson.omission_notice}`.trim(),
    caseIndex,
    caseCount: playlist.length,
    playlist,
    views: lesson.views.filter(({ key }) => key in lesson.slides[caseIndex].scenes),
    view: getViewKey(),
  };
}

function handleEvent(event) {
  if (event.action === "case") {
    caseIndex = event.caseIndex;
    openSlide(lesson.slides[caseIndex]);
    location.replace(new URL(`#${caseIndex + 1}`, location.href));
  } else if (event.action === "view") openSlide(lesson.slides[caseIndex], event.key);
  else if (event.action === "offer") openSlide(lesson.counterexamples[getViewKey()], getViewKey());
  else if (event.action === "hide") hidesAnswers = event.hide;
  else return;
  // Asynchronously, as a server would answer: the player is still dispatching an action.
  queueMicrotask(updatePlayer);
}

function updatePlayer() {
  player.update(getPackedScene(), createSession());
}

/** By default, a view that the user chose carries over to `nextSlide`, but one that a case names does not. */
function openSlide(nextSlide, viewKey = nextSlide.view ?? (slide.view ? null : requestedViewKey)) {
  slide = nextSlide;
  requestedViewKey = viewKey;
  sceneRevision++;
}

function getPackedScene() {
  return lesson.scenes[slide.scenes[getViewKey()]];
}

function getViewKey() {
  return requestedViewKey in slide.scenes ? requestedViewKey : Object.keys(slide.scenes)[0];
}
