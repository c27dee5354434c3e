// The rooms nearby, and the ways out of this one.

import { byId, capital, html, svg, update } from "./dom.js";
import { on } from "./link.js";

const [PITCH, SIZE, REACH] = [50, 28, 2.45];
const MARKS = { haven: "✚", shop: "$" };
const ARROWS = {
  north: "↑",
  south: "↓",
  east: "→",
  west: "←",
  northeast: "↗",
  southeast: "↘",
  southwest: "↙",
  northwest: "↖",
  up: "▲",
  down: "▼",
};

function streets({ x, y, ways }) {
  const half = ([east, north]) =>
    svg("line", {
      x1: x * PITCH,
      y1: y * PITCH,
      x2: (x + east * 0.55) * PITCH,
      y2: (y - north * 0.55) * PITCH,
    });
  return ways.filter(([, , up]) => !up).map(half);
}

function room({ name, x, y, mark, ways }, exits) {
  const exit = exits.find(({ step: [east, north, up] }) => !up && east === x && north === -y);
  const stairs = ways.map(([, , up]) => ({ 1: "▲", "-1": "▼" })[up] ?? "").join("");
  const leads = exit && {
    role: "button",
    tabindex: 0,
    "data-command": exit.direction,
    "aria-label": `${name}, to the ${exit.direction}`,
  };
  return svg(
    "g",
    {
      class: x || y ? "room" : "room you",
      "data-key": `${x} ${y}`,
      transform: `translate(${x * PITCH} ${y * PITCH})`,
      ...(leads ?? { "aria-hidden": "true" }),
    },
    svg("title", {}, name),
    svg("rect", { x: -SIZE / 2, y: -SIZE / 2, width: SIZE, height: SIZE, rx: 6 }),
    svg("text", {}, x || y ? (MARKS[mark] ?? stairs) : "●"),
  );
}

on("Page.Map", ({ rooms = [], exits = [] }) => {
  const middle = (side) => (Math.min(0, ...rooms.map(side)) + Math.max(0, ...rooms.map(side))) / 2;
  const corner = [({ x }) => x, ({ y }) => y].map((side) => (middle(side) - REACH) * PITCH);
  const viewBox = [...corner, 2 * REACH * PITCH, 2 * REACH * PITCH].join(" ");
  const frame = { viewBox, role: "group", "aria-label": "Map" };
  update(byId("map"), [
    svg(
      "svg",
      frame,
      rooms.map(streets),
      rooms.map((one) => room(one, exits)),
    ),
  ]);
  const way = ({ direction, to }) =>
    html(
      "button",
      { type: "button", "data-key": direction, "data-command": direction },
      html("span", { "aria-hidden": "true" }, `${ARROWS[direction]} `),
      capital(direction),
      " ",
      html("small", {}, to),
    );
  update(byId("exits"), exits.map(way));
});
on("Room.Info", ({ name }) => (byId("room").textContent = name));

byId("map").addEventListener("keydown", (event) => {
  if (!["Enter", " "].includes(event.key)) return;
  event.preventDefault();
  event.target.dispatchEvent(new MouseEvent("click", { bubbles: true }));
});
