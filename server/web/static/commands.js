// Sending what is clicked. Inside a desk the answer comes back to the desk; elsewhere, to the story.

import { ask, lineAsked, underWay } from "./asking.js";
import { draw } from "./blocks.js";
import { confirmed } from "./confirm.js";
import { byId } from "./dom.js";
import { suggest } from "./line.js";
import { on, sendGmcp } from "./link.js";
import "./taps.js";
import { written } from "./written.js";

// Each piece, as base64, fits in one message. The game refuses a larger file by its size alone.
const [PIECE, MOST_PIECES] = [45000, 23];
// More than any field takes, and all that is sure to fit in one message.
const LONGEST_FIELD = 10000;

// Where a control stands, and the stamp of what is shown with it.
const placeOf = (source) => ({
  desk: source.closest("[data-desk]")?.dataset.desk ?? "story",
  stamp: source.closest("[data-stamp]")?.dataset.stamp,
});

export const run = (line, source) => ask(line, placeOf(source));

function refuse(desk, text) {
  byId(`${desk}-answer`)
    .querySelectorAll(":scope > .refusal")
    .forEach((old) => old.remove());
  byId(`${desk}-answer`).append(draw({ text, tone: "refusal" }));
  return text;
}

// Resolves to the refusal, if there is one. What was written then stays, and is marked.
async function submit(form) {
  const { command, ifEmpty } = form.dataset;
  const field = form.elements[0];
  const [text, words] = [field.value, field.value.trim()];
  const refusal =
    words.length > LONGEST_FIELD
      ? refuse(placeOf(form).desk, `That is ${words.length} characters, which is far too long. Cut it down.`)
      : await run(words ? `${command} ${words}` : (ifEmpty ?? command), form);
  if (field.value === text) field.setCustomValidity(refusal);
  if (!refusal && written.get(command) === text) written.delete(command);
  return refusal;
}

// Resolves to whether the game has all that the desk's fields show.
async function isAllTaken(desk, label) {
  const forms = [...byId(desk).querySelectorAll("[data-at-once]")].filter(isWrittenIn);
  const earlier = underWay(desk).map(({ outcome }) => outcome);
  const refusals = await Promise.all([...forms.map(submit), ...earlier]);
  const place = refusals.findIndex(Boolean);
  if (place < 0) return true;
  const field = forms[place]?.elements[0];
  const mend = field ? `Mend “${field.ariaLabel}”, and press ${label} again.` : `Then press ${label} again.`;
  refuse(desk, `${refusals[place]} ${mend}`);
  field?.closest("details")?.setAttribute("open", "");
  field?.focus();
  return false;
}

const isWrittenIn = (form) => written.has(form.dataset.command);

async function press(button) {
  const { command, warning, submits } = button.dataset;
  const [place, label] = [placeOf(button), button.textContent];
  if (warning && !(await confirmed(warning, label))) return;
  if (submits === undefined || (await isAllTaken(place.desk, label))) {
    const fields = warning ? [...(byId(place.desk)?.querySelectorAll("form") ?? [])] : [];
    // What is thrown away takes with it whatever was being written for it.
    if (!(await ask(command, place))) fields.forEach((form) => written.delete(form.dataset.command));
  }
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
  if (button) press(button);
  // It is only put on the line, since a builder may have written it.
  else if (target.matches("code")) suggest(target.textContent.replace(/[<[].*/, ""));
  if (button || !target.closest("#menu")) byId("menu").open = false;
});

addEventListener("input", ({ target }) => {
  if (!target.form?.matches("[data-command]")) return;
  // A text is one paragraph, and the field shows it as it will be kept.
  for (const { index } of target.value.matchAll(/[\n\t]/g)) target.setRangeText(" ", index, index + 1);
  target.setCustomValidity("");
  written.set(target.form.dataset.command, target.value);
});

addEventListener("focusout", ({ target: { form, validity } }) => {
  if (form?.matches("[data-at-once]") && isWrittenIn(form) && validity.valid) submit(form);
});

addEventListener("change", ({ target }) => {
  const { command } = target.dataset;
  if (target.type === "file" && target.files.length) upload(target);
  else if (command && target.type === "checkbox") run(command, target);
  else if (command && target.matches("select")) run(`${command} ${target.value}`, target);
});

addEventListener("submit", (event) => {
  event.preventDefault();
  if (event.target.matches("[data-command]")) submit(event.target);
});

on("Page.Answer", ({ desk, number, blocks }) => {
  if (desk === "chat") return;
  // The form itself shows what has been chosen. It needs only what went wrong, and the odds.
  const isNews = ({ tone }) =>
    desk !== "lobby" || lineAsked(number) === "odds" || ["refusal", "bad"].includes(tone);
  const answer = byId(`${desk}-answer`);
  const drawn = blocks.filter(isNews).map(draw);
  // A form that has been refused stays, to be put right.
  if (answer.querySelector("form") && blocks.length && blocks.every(({ tone }) => tone === "refusal")) {
    answer.querySelectorAll(":scope > .refusal").forEach((old) => old.remove());
    answer.append(...drawn);
    drawn[0].scrollIntoView({ block: "nearest" });
  } else answer.replaceChildren(...drawn);
  answer.querySelector("a[download]")?.click();
});
