// Sending the line that a control stands for, and hearing how it came out.

import { dropQuestion } from "./chat.js";
import { byId } from "./dom.js";
import { echo } from "./line.js";
import { on, sendGmcp } from "./link.js";

// After this long, a line that has had no answer may have been lost, and can be sent again.
const PATIENCE = 4000;

// The lines that have not been finished with, by their numbers.
const awaited = new Map();
let count = 0;

export const lineAsked = (number) => awaited.get(number)?.line;

export const underWay = (desk) =>
  [...awaited.values()].filter((one) => one.desk === desk && performance.now() - one.sent < PATIENCE);

// Resolves to the words of the refusal, or to none if it was done. Asking again, before the answer has
// come, is the same asking.
export function ask(line, { desk, stamp }) {
  const latest = underWay(desk).at(-1);
  if (latest?.line === line) return latest.outcome;
  const number = ++count;
  if (!sendGmcp("Page.Ask", { desk, line, stamp, number })) return Promise.resolve("You are not connected.");
  const { promise: outcome, resolve } = Promise.withResolvers();
  awaited.set(number, { desk, line, outcome, resolve, refusal: "", sent: performance.now() });
  if (desk === "story") echo(line);
  else if (desk === "chat") dropQuestion();
  else byId(`${desk}-answer`).ariaBusy = true;
  return outcome;
}

function settle(number, otherwise) {
  const { desk, resolve, refusal } = awaited.get(number);
  awaited.delete(number);
  byId(`${desk}-answer`)?.removeAttribute("aria-busy");
  resolve(refusal || otherwise);
}

on("Page.Answer", ({ number, blocks }) => {
  const refusal = blocks.find(({ tone }) => tone === "refusal");
  if (refusal && awaited.has(number)) awaited.get(number).refusal = refusal.text;
});
on("Page.Done", ({ number }) => awaited.has(number) && settle(number, ""));
on("close", () => [...awaited.keys()].forEach((number) => settle(number, "The connection broke.")));
