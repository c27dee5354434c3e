// The sides of a fight, for the play page and for a replay.

import { bar, capital, html } from "./dom.js";

// `you`, `target` and `waiting` are for someone who is in it.
export function sides(fighters, { you, target, waiting = [] } = {}) {
  const mine = fighters.find(({ name }) => name === you)?.side;

  function card({ name, side, status, wounds, health, conditions = [], wields = [], foe, distance, intent }) {
    const isFighting = status === "fighting";
    const notes = isFighting ? [wounds, ...conditions, ...wields] : [status];
    const position =
      (!intent || distance) && foe && `Facing ${foe === you ? "you" : foe}${distance && `, at ${distance}`}`;
    const mark = (waiting.includes(name) && "deciding") || (name === target && "target");
    const canTarget = you && side !== mine && isFighting;
    return html(
      canTarget ? "button" : "div",
      {
        class: `fighter ${isFighting ? "" : "out"}`,
        "data-key": name,
        "data-target": canTarget && name,
        "aria-pressed": canTarget && String(name === target),
      },
      html(
        "span",
        { class: "name" },
        html("strong", {}, capital(name), name === you && " (you)"),
        " ",
        mark && html("em", {}, mark),
      ),
      bar(health / 100, health > 50 ? "sound" : health > 25 ? "hurt" : "grave"),
      html("small", {}, capital(notes.join(", "))),
      " ",
      position && html("small", { class: "position" }, position),
      " ",
      intent && html("small", { class: `intent ${intent.threat ? "threat" : ""}` }, intent.text),
    );
  }

  return [...Map.groupBy(fighters, ({ side }) => side)]
    .sort(([one], [other]) => (other === mine) - (one === mine))
    .map(([side, members]) =>
      html(
        "div",
        { class: "side", "data-key": side },
        html("h2", {}, side === mine ? "Your side" : you ? "Against you" : side),
        members.toSorted((one, other) => one.name.localeCompare(other.name, [], { numeric: true })).map(card),
      ),
    );
}
