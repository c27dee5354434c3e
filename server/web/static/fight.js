// The fight's panels. Which moves there are, and their odds, is all the server's word.

import { run } from "./commands.js";
import { bar, byId, capital, html, percent, update } from "./dom.js";
import { on, sendGmcp } from "./link.js";
import { sides } from "./sides.js";

// Digits work while the line is empty. Letters go with Alt, and leave out those that browsers take.
const KEYS = [..."1234567890", ...[..."QWRUIOPAGJKLZXCNM"].map((letter) => `Alt+${letter}`)];
// No slip of the finger that was meant for another move should give up the fight.
const RESERVED = { yield: "Alt+Y" };
const URGENT_SECONDS = 4;

let [state, clock, options, vitals] = [{}, {}, {}, {}];
// Each move's place among the keys. It keeps it in every fight under those rules, unless they run out.
let places = new Map();

function objectiveText({ task, progress, verdict }) {
  const outcome = { met: "Done.", failed: "Failed." }[verdict] ?? (progress && `So far: ${progress}.`);
  return [html("strong", {}, "Objective: "), `${task.replaceAll("`", "")} ${outcome}`];
}

function drawSides() {
  const { fighters, you, initiative, objective } = state;
  byId("sides").hidden = !fighters;
  document.body.classList.toggle("fighting", Boolean(fighters));
  if (!fighters) return update(byId("sides"), []);
  const known = fighters.map((one) =>
    one.name === you && vitals.maxhp ? { ...one, health: (100 * vitals.hp) / vitals.maxhp } : one,
  );
  const order = html(
    "ol",
    {},
    initiative.map((name) => html("li", {}, name === you ? "You" : capital(name))),
  );
  update(byId("sides"), [
    objective && html("p", { class: "objective", "data-key": "objective" }, objectiveText(objective)),
    sides(known, { you, target: options.target, waiting: clock.waiting }),
    initiative.length > 0 &&
      html("div", { class: "order", "data-key": "order" }, html("h2", {}, "Last round’s Initiative"), order),
  ]);
}

function standing() {
  const others = clock.waiting.filter((name) => name !== state.you);
  if (clock.paused) return "Paused by the Gamemaster";
  if (clock.waiting.includes(state.you)) return "Your move";
  if (others.length) return `Waiting for ${others.join(", ")}`;
  return clock.auto ? "Your training has taken over" : "The round plays itself";
}

function drawClock() {
  if (!clock.round) return update(byId("clock"), []);
  const left = clock.seconds && Math.max(0, clock.seconds - (performance.now() - clock.heard) / 1000);
  const auto = {
    type: "button",
    "data-command": clock.auto ? "auto off" : "auto",
    "aria-pressed": String(clock.auto),
  };
  update(byId("clock"), [
    html("strong", {}, `Round ${clock.round}`),
    html("span", { "data-key": "standing" }, standing()),
    clock.seconds > 0 && [
      bar(left / clock.seconds, left < URGENT_SECONDS ? "grave" : ""),
      html("span", { role: "timer" }, `${Math.ceil(left)} s`),
    ],
    html("button", auto, "Auto"),
  ]);
}

function givePlace(word, moves) {
  const idle = [...places.keys()].findLast((other) => !moves.some((move) => move.word === other));
  if (places.size < KEYS.length) places.set(word, places.size);
  else if (idle) places.set(word, places.get(idle)).delete(idle);
  sessionStorage[`places ${state.ruleset}`] = JSON.stringify([...places]);
}

function drawMoves() {
  const { moves = [] } = options;
  for (const { word } of moves.toSorted((one, other) => (one.chance === null) - (other.chance === null))) {
    if (!places.has(word) && !RESERVED[word]) givePlace(word, moves);
  }
  const place = ({ word }) => places.get(word) ?? KEYS.length;
  // Answers lead, and then props. Each still keeps its key.
  const rank = ({ answers, prop }) => (answers.length ? 0 : prop ? 1 : 2);
  function button({ word, command, about, also, chance, damage, risk, answers, prop }) {
    const isAnswer = answers.length > 0;
    const note = [risk !== null && `Risk ${risk.toFixed(1)}`, prop, also].filter(Boolean).join(" · ");
    const key = RESERVED[word] ?? KEYS[places.get(word)];
    const odds = [chance !== null && percent(chance), damage && `${damage.toFixed(1)} dmg`]
      .filter(Boolean)
      .join(" · ");
    const attributes = {
      "data-key": word,
      "data-command": command,
      "aria-keyshortcuts": key,
      title: [about, isAnswer && `Answers ${answers.join(", ")}`, prop, also].filter(Boolean).join("\n"),
    };
    return html(
      "button",
      {
        type: "button",
        class: `move ${clock.order === command ? "given" : ""} ${odds ? "" : "minor"} ${isAnswer || prop ? "fitting" : ""}`,
        ...attributes,
      },
      html("span", {}, capital(word)),
      " ",
      odds && html("small", {}, odds),
      " ",
      (odds || isAnswer) && html("span", { class: "also" }, isAnswer && html("strong", {}, "Answer "), note),
      key && html("kbd", { "aria-hidden": "true" }, key),
    );
  }
  update(
    byId("moves"),
    moves.toSorted((one, other) => rank(one) - rank(other) || place(one) - place(other)).map(button),
  );
}

function listen(name, take) {
  on(name, (data) => {
    take(data);
    drawSides();
    drawClock();
    drawMoves();
  });
}

listen("Char.Vitals", (data) => (vitals = data));
listen("Angels.Fight.Clock", (data) => (clock = { ...data, heard: performance.now() }));
listen("Angels.Fight.Moves", (data) => (options = data));
listen("Angels.Fight.State", (data) => {
  if (data.number !== state.number) options = {};
  state = data;
  places = new Map(JSON.parse(sessionStorage[`places ${state.ruleset}`] ?? "[]"));
});
listen("close", () => ([state, clock, options] = [{}, {}, {}]));
setInterval(() => clock.seconds && drawClock(), 250);

byId("sides").addEventListener("click", ({ target }) => {
  const foe = target.closest("[data-target]");
  if (foe) sendGmcp("Angels.Fight.Target", foe.dataset.target);
});

document.addEventListener("keydown", (event) => {
  const isTyping =
    document.body.dataset.tab === "chat" ||
    (event.target.matches("input, select, textarea") &&
      (event.target.id !== "line" || event.target.value || event.target.type !== "text"));
  const key = event.altKey ? event.code.replace("Key", "Alt+") : !isTyping && event.key;
  const move = [...byId("moves").children].find((one) => one.getAttribute("aria-keyshortcuts") === key);
  if (!move || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  if (!event.repeat) run(move.dataset.command, move);
});
