// The front page's form, for signing up and logging in.
// Its id, "door", is also the word by which the server addresses answers to it.

import { draw } from "./blocks.js";
import { run } from "./commands.js";
import { byId } from "./dom.js";
import { whenOpen } from "./link.js";

const form = byId("door");
const { name, password, again } = form.elements;
const word = (text) => (/\s/.test(text) ? `"${text}"` : text);

// A slip that nobody saw would shut the new account's owner out.
function askAgain() {
  const answer = again.value
    ? { text: "Those two are not the same. Put one of them right, and press Sign up.", tone: "refusal" }
    : { text: "Type it once more, to be sure of it, and press Sign up.", tone: "hint" };
  byId("door-answer").replaceChildren(draw(answer));
  byId("again").hidden = false;
  again.focus();
  again.select();
}

form.addEventListener("submit", ({ submitter: { value: command } }) => {
  const line = `${command} ${word(name.value.trim() || " ")} ${word(password.value)}`;
  if (command === "create" && again.value !== password.value) askAgain();
  else whenOpen(() => run(line, form));
});

// Enter presses the first button, which may be Log in.
again.addEventListener("keydown", (event) => {
  if (event.key !== "Enter") return;
  event.preventDefault();
  form.requestSubmit(form.querySelector("[value=create]"));
});

form.addEventListener("reset", () => (byId("again").hidden = true));
