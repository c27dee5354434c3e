// The action bar. Its folds open one at a time, in full sight, and shut once they have been used.

import { draw } from "./blocks.js";
import { byId, update } from "./dom.js";
import { on } from "./link.js";

const [dock, actions] = ["dock", "actions"].map(byId);
const nextStep = () => actions.querySelector(".leads")?.dataset.command;

on("Page.Actions", ({ blocks = [] }) => {
  const before = nextStep();
  update(actions, blocks.map(draw));
  if (nextStep() && nextStep() !== before && !actions.querySelector("[open]")) dock.scrollTop = 0;
});

actions.addEventListener(
  "toggle",
  ({ target }) => {
    if (!target.open) return;
    for (const other of actions.querySelectorAll("[open]")) other.open = other === target;
    target.scrollIntoView({ block: "nearest" });
  },
  true,
);

actions.addEventListener("click", ({ target }) => {
  const fold = target.closest("button")?.closest("details");
  if (!fold) return;
  fold.open = false;
  fold.querySelector("summary").focus({ preventScroll: true });
  dock.scrollTop = 0;
});
