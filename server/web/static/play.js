// The play page: what stage the player is at, and the panels that are only views from the server.

import "./actions.js";
import { draw } from "./blocks.js";
import { bar, byId, capital, html, update } from "./dom.js";
import "./login.js";
import "./fight.js";
import "./leaving.js";
import { connect, on, sendGmcp } from "./link.js";
import { clear } from "./log.js";
import "./map.js";
import { open } from "./tabs.js";
import "./upgrades.js";

const page = document.body;
let [vitals, status, gauges, lobby] = [{}, {}, [], []];

function drawVitals() {
  const { hp, maxhp } = vitals;
  if (!(maxhp && status.name)) return;
  const share = hp / maxhp;
  const figure = (label, value) =>
    html("span", { "data-key": label }, html("small", {}, `${label} `), String(value));
  update(byId("vitals"), [
    html("h2", {}, status.name),
    bar(share, share > 0.5 ? "sound" : share > 0.25 ? "hurt" : "grave"),
    html(
      "p",
      { class: "figures" },
      gauges.map(([label, value]) => [figure(label, value), " "]),
      figure("XP", status.xp),
      " ",
      figure("Cash", `$${status.money}`),
    ),
    html(
      "ul",
      { class: "conditions" },
      [...(status.state === "beaten" ? ["beaten"] : []), ...status.conditions].map((one) =>
        html("li", {}, capital(one)),
      ),
    ),
  ]);
}

on("Char.Vitals", (data) => drawVitals((vitals = data)));
on("Page.Gauges", (data) => drawVitals((gauges = data.gauges ?? [])));
on("Char.Status", (data) => drawVitals((status = data)));

for (const name of ["Here", "Things", "Sheet"]) {
  on(`Page.${name}`, ({ blocks = [] }) => update(byId(name.toLowerCase()), blocks.map(draw)));
}

// After a refusal too, since a tick or a choice must then go back to what it was.
const drawLobby = () => update(byId("lobby-form"), lobby.map(draw));
on("Page.Lobby", ({ blocks = [] }) => {
  if (blocks[0]?.text !== lobby[0]?.text) byId("lobby").scrollTop = 0;
  drawLobby((lobby = blocks));
});
on("Page.Answer", ({ blocks }) => blocks.some(({ tone }) => tone === "refusal") && drawLobby());

function drawDesks(desks) {
  for (const name of ["rules", "areas"]) {
    byId("tabs").querySelector(`[data-tab=${name}]`).hidden = !desks[name];
    update(byId(name).querySelector(".toolbar"), desks[name]?.map(draw) ?? []);
    if (!desks[name] && page.dataset.tab === name) open("story");
  }
  page.classList.toggle("staff", Boolean(desks.rules ?? desks.areas));
}
on("Page.Desks", drawDesks);

function enterStage(stage) {
  if (stage === page.dataset.stage) return;
  // Whoever came in by the forms has no use for the advice on what to type.
  if (page.dataset.stage === "lobby" && stage === "play" && !page.classList.contains("typing")) clear();
  page.dataset.stage = stage;
  page.classList.remove("typing");
  byId("door").reset();
  byId("lobby-answer").replaceChildren();
  if (stage === "login") drawDesks({});
  open("story");
}

on("Page.Account", ({ name, playing, style }) => {
  byId("style").value = style;
  if (name) byId("door-answer").replaceChildren();
  if (name) localStorage.known = "yes";
  // Enter presses the first button, and whoever has been here before has an account.
  const [first, second] = byId("door").querySelectorAll("button");
  if (localStorage.known && first.value === "create") {
    first.before(second);
    for (const button of [first, second]) button.classList.toggle("leads");
  }
  // With a pass, the login form is never shown.
  if (name || !sessionStorage.pass) enterStage(playing ? "play" : name ? "lobby" : "login");
});

// So the game knows which rounds to tell again after a break.
let seen = {};
on("Angels.Fight.State", ({ number: fight, round }) => {
  if (fight !== seen.fight || round !== seen.round) sendGmcp("Page.Seen", (seen = { fight, round }));
});

// The focus is never taken from anything. But if what had it has gone, it is put somewhere near.
let focused;
addEventListener("focusin", ({ target }) => (focused = target));
for (const name of ["view", "close", "open"]) {
  on(name, () => {
    if (!focused || focused.checkVisibility() || ![page, focused].includes(document.activeElement)) return;
    const near = byId({ login: "line", lobby: "lobby", play: "dock" }[page.dataset.stage]);
    (near.checkVisibility() && name === "view" ? near : byId("line")).focus({ preventScroll: true });
  });
}

if (sessionStorage.pass) page.dataset.stage = "play";
connect();
