// A shared fight, a round at a time.

import { draw } from "./blocks.js";
import { byId, html, update } from "./dom.js";
import { sides } from "./sides.js";

const { frames } = JSON.parse(byId("data").textContent);
const position = byId("position");
position.max = frames.length - 1;

function step(by) {
  position.value = position.valueAsNumber + by;
  const at = position.valueAsNumber;
  const { title, blocks, fighters } = frames[at];
  const isLast = at === frames.length - 1;
  const ending = isLast ? [html("p", { class: "hint" }, "The fight is over.")] : [];
  byId("frame").replaceChildren(html("h2", {}, title), ...blocks.map(draw), ...ending);
  update(byId("sides"), sides(fighters));
  position.ariaValueText = title;
  byId("back").ariaDisabled = !at;
  byId("next").ariaDisabled = isLast;
}

byId("back").addEventListener("click", () => step(-1));
byId("next").addEventListener("click", () => step(1));
position.addEventListener("input", () => step(0));
addEventListener("keydown", ({ key, target, altKey }) => {
  const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
  if (by && target !== position && !altKey) step(by);
});
step(0);
