// Sending what is clicked. Inside a desk the answer comes back to the desk; elsewhere, to the story.

import { draw } from "./blocks.js";
import { byId } from "./dom.js";
import { enter, suggest } from "./line.js";
import { on, sendGmcp, whenOpen } from "./link.js";
import { leaveFor } from "./tabs.js";

// Each piece, as base64, fits in one message. The game refuses a larger file by its size alone.
const [PIECE, MOST_PIECES] = [45000, 23];

const asked = {};

export function run(line, source) {
  const desk = source.closest("[data-desk]")?.dataset.desk;
  if (!desk) {
    if (enter(line)) leaveFor(line);
  } else if (sendGmcp("Page.Ask", { desk, line })) {
    asked[desk] = line;
    byId(`${desk}-answer`).ariaBusy = true;
  }
}

function submit(form) {
  const { command, ifEmpty } = form.dataset;
  const words = form.elements[0].value.trim();
  run(words ? `${command} ${words}` : (ifEmpty ?? command), form);
}

async function upload(input) {
  const [file] = input.files;
  const bytes = new Uint8Array(await file.slice(0, PIECE * MOST_PIECES).arrayBuffer());
  for (let at = 0; !at || at < bytes.length; at += PIECE) {
    const data = btoa(String.fromCharCode(...bytes.subarray(at, at + PIECE)));
    sendGmcp("Page.Attach", { name: file.name, size: file.size, first: !at, data });
  }
  input.value = "";
  run(input.dataset.command, input);
}

addEventListener("click", ({ target }) => {
  const button = target.closest(":is(button, [role=button])[data-command]");
  if (button) run(button.dataset.command, button);
  // It is only put on the line, since a builder may have written it.
  else if (target.matches("code")) suggest(target.textContent.replace(/[<[].*/, ""));
  if (button || !target.closest("#menu")) byId("menu").open = false;
});

addEventListener("change", ({ target }) => {
  const { command } = target.dataset;
  if (target.type === "file" && target.files.length) upload(target);
  else if (target.type === "checkbox") run(command, target);
  else if (target.matches("select")) run(`${command} ${target.value}`, target);
  else if (target.form?.matches("[data-at-once]")) submit(target.form);
});

addEventListener("submit", (event) => {
  const form = event.target;
  event.preventDefault();
  if (form.matches("[data-command]:not([data-at-once])")) submit(form);
  if (form.id !== "door") return;
  const word = (text) => (/\s/.test(text) ? `"${text}"` : text);
  const { name, password } = form.elements;
  const line = `${event.submitter.value} ${word(name.value.trim() || " ")} ${word(password.value)}`;
  whenOpen(() => run(line, form));
});

on("Page.Answer", ({ desk, blocks }) => {
  // The form itself shows what has been chosen. It needs only what went wrong, and the odds.
  const isNews = ({ tone }) =>
    desk !== "lobby" || asked.lobby === "odds" || ["refusal", "bad"].includes(tone);
  const answer = byId(`${desk}-answer`);
  const drawn = blocks.filter(isNews).map(draw);
  // A form that has been refused stays, to be put right.
  if (answer.querySelector("form") && blocks.length && blocks.every(({ tone }) => tone === "refusal")) {
    answer.querySelector(":scope > .refusal")?.remove();
    answer.append(...drawn);
    drawn[0].scrollIntoView({ block: "nearest" });
  } else answer.replaceChildren(...drawn);
  answer.querySelector("a[download]")?.click();
});
on("Page.Done", ({ desk }) => (byId(`${desk}-answer`).ariaBusy = false));
on("Page.Refused", (text) => byId("door-answer").replaceChildren(draw({ text, tone: "hint" })));
