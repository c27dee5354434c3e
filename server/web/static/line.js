// The command line, with its history and its completions.

import { dropQuestion } from "./chat.js";
import { byId } from "./dom.js";
import { on, sendGmcp, sendLine } from "./link.js";
import { show, showAll } from "./log.js";
import { concealed, note } from "./passwords.js";
import { isChatting, open } from "./tabs.js";

const MOST_REMEMBERED = 200;
const MOST_SUGGESTED = 12;

const [form, line, prompt, completions] = ["form", "line", "prompt", "completions"].map(byId);
// The same words do different things in the chat, so no line passes from one to the other.
const [commanding, chatting] = ["Type a command", "Say to the room"].map((placeholder) => ({
  placeholder,
  history: [],
  draft: "",
}));
let mode = commanding;
let place = 0;
// The game has asked for a password, and none has been sent.
let isAsked = false;
// What a line may begin with, and what may come later in it, by the panel that each came from.
const [verbs, nouns] = [{}, {}];

// Of a command that has gone, whether typed or pressed. The story has its answer.
export function echo(text) {
  document.body.classList.add("typing");
  if (text.trim() && line.type === "text") show([{ text: concealed(text), tone: "echo" }]);
  open("story");
  showAll();
}

// Returns whether it went. A line that is too long stays where it is, to be cut.
function enter(text) {
  const over = [...text].length - line.dataset.limit;
  if (over > 0) {
    completions.textContent = `A line has ${line.dataset.limit} characters at most. Cut ${over} from that.`;
    return false;
  }
  if (!(isChatting() ? sendGmcp("Page.Ask", { desk: "chat", line: text }) : sendLine(text))) return false;
  if (isChatting()) dropQuestion();
  else echo(text);
  return true;
}

// A line that is half written is not lost when another takes its place: the arrows find it again.
function keepUnsent() {
  const [text, { history }] = [line.value, mode];
  const isNew = text.trim() && text !== history[place] && text !== history.at(-1);
  if (isNew && line.type === "text" && concealed(text) === text) history.push(text);
}

export function suggest(text) {
  keepUnsent();
  place = mode.history.length;
  line.value = isChatting() ? `/${text}` : text;
  line.focus();
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const [text, { history }] = [line.value, mode];
  if (!enter(text)) return;
  if (line.type === "text") {
    if (text.trim() && concealed(text) === text && text !== history.at(-1)) history.push(text);
    note(text);
  }
  history.splice(0, history.length - MOST_REMEMBERED);
  [place, isAsked] = [history.length, false];
  line.value = completions.textContent = "";
});

function recall(step) {
  keepUnsent();
  place = Math.min(Math.max(place + step, 0), mode.history.length);
  line.value = mode.history[place] ?? "";
}

addEventListener("tab", () => {
  const next = isChatting() ? chatting : commanding;
  if (next === mode) return;
  if (line.type === "text") [mode.draft, line.value] = [line.value, next.draft];
  [mode, place, line.placeholder] = [next, next.history.length, next.placeholder];
});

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

// Half of a password is not to be shown, nor sent as anything else, when its question has gone.
function hide(isSecret) {
  if (isAsked && !isSecret) line.value = "";
  isAsked = isSecret;
  line.type = isSecret ? "password" : "text";
}

on("view", ({ prompt: status = line.type === "text" ? prompt.textContent : "", secret = false }) => {
  prompt.textContent = status;
  hide(secret);
});
on("close", () => {
  prompt.textContent = "";
  hide(false);
});
