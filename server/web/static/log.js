// The story so far. It follows what is new, unless the reader has gone back, or is at the start of
// a long answer.

import { draw } from "./blocks.js";
import { byId, html } from "./dom.js";
import { on } from "./link.js";

const MOST_MESSAGES = 1000;
const KEPT_OVER_A_REFRESH = 40;
const NEAR_THE_END = 40;
// In screens.
const LONG_READ = 2;

const [log, latest, search, found] = ["log", "latest", "search", "found"].map(byId);
const recent = [];
let following = true;
let lastTop = 0;
// How many screens long the answer is that the log has stopped at the start of.
let held = 0;

const isFighting = () => document.body.classList.contains("fighting");

function follow() {
  following = true;
  held = 0;
  latest.hidden = true;
  log.scrollTop = log.scrollHeight;
  lastTop = log.scrollTop;
}

// Stops at the command, if this is its answer and does not fit. Returns whether it did.
function holdAtStart(message) {
  const asked = message.previousElementSibling;
  const screens = log.clientHeight && message.offsetHeight / log.clientHeight;
  const isStory = document.body.dataset.stage === "play" && !isFighting();
  if (!(isStory && screens > 1 && asked?.querySelector(".echo"))) return false;
  [following, held, latest.hidden] = [false, screens, false];
  lastTop = log.scrollTop = asked.offsetTop;
  return true;
}

export function show(blocks) {
  if (!blocks.length) return;
  const message = html("div", {}, blocks.map(draw));
  // Tab stops only at the latest things to be pressed, and not at an evening's worth.
  if (message.querySelector("summary, button")) {
    for (const old of log.querySelectorAll(":is(summary, button):not([tabindex])")) old.tabIndex = -1;
  }
  log.append(message);
  recent.push(blocks.filter((block) => !block.file));
  recent.splice(0, recent.length - KEPT_OVER_A_REFRESH);
  if (log.childElementCount > MOST_MESSAGES) {
    const before = message.offsetTop;
    log.firstElementChild.remove();
    if (!following) lastTop = log.scrollTop = lastTop - (before - message.offsetTop);
  }
  if (search.value) sift();
  // News may interrupt what is nearly all in sight, and a fight may interrupt anything.
  if (held && (held < LONG_READ || isFighting())) follow();
  else if (following && !holdAtStart(message)) follow();
}

export function clear() {
  log.replaceChildren();
  recent.length = 0;
}

function sift() {
  const wanted = search.value.trim().toLowerCase();
  const matches = new Highlight();
  for (const message of log.children) {
    message.hidden = !message.textContent.toLowerCase().includes(wanted);
    const texts = document.createTreeWalker(message, NodeFilter.SHOW_TEXT);
    while (wanted && !message.hidden && texts.nextNode()) {
      const node = texts.currentNode;
      const at = node.data.toLowerCase().indexOf(wanted);
      if (at >= 0)
        matches.add(
          new StaticRange({
            startContainer: node,
            startOffset: at,
            endContainer: node,
            endOffset: at + wanted.length,
          }),
        );
    }
  }
  CSS.highlights.set("found", matches);
  const count = log.querySelectorAll(":scope > :not([hidden])").length;
  found.textContent =
    wanted && (count ? `Showing only what has “${wanted}”: ${count} found.` : `Nothing has “${wanted}”.`);
}

// Only the reader scrolls upward. A panel that grows moves the end away, but leaves the top alone.
log.addEventListener("scroll", () => {
  const atEnd = log.scrollHeight - log.scrollTop - log.clientHeight < NEAR_THE_END;
  following = atEnd || (following && log.scrollTop >= lastTop);
  lastTop = log.scrollTop;
  latest.hidden = following;
  if (following) held = 0;
});
new ResizeObserver(() => (following || (held && isFighting())) && follow()).observe(log);
log.addEventListener(
  "toggle",
  ({ target }) => target.open && target.scrollIntoView({ block: "nearest" }),
  true,
);
latest.addEventListener("click", follow);
function searchAgain() {
  sift();
  follow();
}
search.addEventListener("input", searchAgain);
search.addEventListener("keydown", ({ key }) => key === "Escape" && showAll());

// A search would hide the answer to a command.
export function showAll() {
  search.value = "";
  if (found.textContent) sift();
  follow();
}

on("view", ({ blocks }) => show(blocks));
addEventListener("pagehide", () => (sessionStorage.story ??= JSON.stringify(recent)));
// Not until the game has let its reader in again.
on("Page.Account", ({ name }) => {
  if (!name) return;
  JSON.parse(sessionStorage.story ?? "[]").forEach(show);
  if (sessionStorage.story) follow();
  delete sessionStorage.story;
});
