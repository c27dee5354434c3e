// The command line, with its history and its completions.

import { byId } from "./dom.js";
import { on, sendLine } from "./link.js";
import { follow, show } from "./log.js";
import { leaveFor, meant } from "./tabs.js";

const MOST_REMEMBERED = 200;
const MOST_SUGGESTED = 12;

const [form, line, prompt, completions] = ["form", "line", "prompt", "completions"].map(byId);
const history = [];
let place = 0;
// What a line may begin with, and what may come later in it, by the panel that each came from.
const [verbs, nouns] = [{}, {}];

// Before logging in, a third word may be a password, whatever the first was meant to be.
function concealed(text) {
  const [first, second, ...rest] = text.trim().split(/\s+/);
  const atDoor = document.body.dataset.stage === "door" && !/^(h|style$)/i.test(first);
  if (second && second !== "reset" && /^password$/i.test(first)) return `${first} ********`;
  return rest.length && (atDoor || /^(create|connect|login)$/i.test(first))
    ? `${first} ${second} ********`
    : text;
}

// Of a line that has gone, whether typed or pressed.
export function echo(text) {
  document.body.classList.add("typing");
  if (text.trim() && line.type === "text") show([{ text: concealed(text), tone: "echo" }]);
  follow();
}

// Returns whether it went. A line that is too long stays where it is, to be cut.
function enter(text) {
  const over = [...text].length - line.dataset.limit;
  if (over > 0) {
    completions.textContent = `A line has ${line.dataset.limit} characters at most. Cut ${over} from that.`;
    return false;
  }
  if (!sendLine(text)) return false;
  echo(text);
  return true;
}

export function suggest(text) {
  line.value = text;
  line.focus();
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const text = line.type === "text" ? meant(line.value) : line.value;
  if (!enter(text)) return;
  if (text.trim() && line.type === "text" && concealed(text) === text && text !== history.at(-1))
    history.push(text);
  history.splice(0, history.length - MOST_REMEMBERED);
  place = history.length;
  line.value = completions.textContent = "";
  leaveFor(text);
});

function recall(step) {
  place = Math.min(Math.max(place + step, 0), history.length);
  line.value = history[place] ?? "";
}

// Returns whether it had anything to offer. If not, Tab moves on as usual.
function complete() {
  const text = line.value.toLowerCase();
  for (const { index } of text.matchAll(/\S+/g)) {
    const words = new Set(
      Object.values(index ? nouns : verbs)
        .flat()
        .map((word) => word.toLowerCase()),
    );
    const typed = text.slice(index);
    const [first, ...others] = [...words].filter((word) => word.startsWith(typed)).sort();
    if (!first) continue;
    let shared = first;
    while (!others.every((word) => word.startsWith(shared))) shared = shared.slice(0, -1);
    const listed = others.length ? [first, ...others].slice(0, MOST_SUGGESTED).join(", ") : "";
    const isNews = shared !== typed || listed !== completions.textContent;
    line.value = line.value.slice(0, index) + shared + (others.length ? "" : " ");
    completions.textContent = listed;
    return isNews;
  }
  return false;
}

line.addEventListener("input", () => (completions.textContent = ""));
line.addEventListener("keydown", (event) => {
  const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  if (line.type !== "text") return;
  if (step) recall(step);
  if (step || (event.key === "Tab" && !event.shiftKey && complete())) event.preventDefault();
});

// Wherever the focus is, short of another field, typing goes to the line.
addEventListener("keydown", (event) => {
  const isLetter =
    /^\S$/.test(event.key) && !(event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented);
  if (event.key === "Escape" || (isLetter && !event.target.matches("input, select, textarea"))) line.focus();
});

const titles = ({ blocks = [] }) => blocks.filter(({ look }) => look === "row").map(({ title }) => title);
on("Page.Words", ({ words = [] }) => (verbs.commands = words));
on("Page.Map", ({ exits = [] }) => (verbs.exits = nouns.exits = exits.map(({ direction }) => direction)));
on("Page.Here", (here) => (nouns.here = titles(here)));
on("Page.Things", (things) => (nouns.things = titles(things)));
on("Angels.Fight.State", ({ fighters = [] }) => (nouns.fighters = fighters.map(({ name }) => name)));
on("view", ({ prompt: status = line.type === "text" ? prompt.textContent : "", secret }) => {
  prompt.textContent = status;
  line.type = secret ? "password" : "text";
});
// A button ends any question for a password, and half of one is not to be shown.
on("Page.Done", () => line.type !== "text" && (line.value = ""));
on("close", () => (prompt.textContent = ""));
