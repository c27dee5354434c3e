// The Chat tab: what players say, and the answer to each line that is typed there.

import { draw } from "./blocks.js";
import { byId, html } from "./dom.js";
import { on } from "./link.js";
import { show } from "./log.js";
import { isChatting } from "./tabs.js";

const MOST_LINES = 500;
const NEAR_THE_END = 40;

const [talk, unread] = ["talk", "unread"].map(byId);
let [me, missed] = ["", 0];

const toTheEnd = () => (talk.scrollTop = talk.scrollHeight);

function add(node) {
  const atEnd = talk.scrollHeight - talk.scrollTop - talk.clientHeight < NEAR_THE_END;
  // The story is not read out while it is hidden, so then the chat is.
  talk.ariaLive = isChatting() ? "polite" : "off";
  talk.append(node);
  if (talk.childElementCount > MOST_LINES) talk.firstElementChild.remove();
  if (atEnd) toTheEnd();
}

on("Char.Status", ({ name }) => (me = name));
on("view", ({ blocks }) => {
  for (const block of blocks) {
    const { text, tone, voice } = block;
    // Such as that there is no connection.
    if (tone === "refusal" && isChatting()) add(draw(block));
    if (!voice || voice.channel === "npc") continue;
    const time = new Date().toLocaleTimeString([], { timeStyle: "short" });
    add(html("p", { "data-channel": voice.channel }, html("time", {}, time), " ", text));
    if (!isChatting() && voice.talker !== me) unread.textContent = ` (${++missed})`;
  }
});

// Its buttons are lines of chat, where any others are commands. It is about the last line alone.
const isQuestion = ({ controls }) => controls?.every(({ command }) => /^['/]/.test(command));
on("Page.Answer", ({ desk, blocks }) => {
  if (desk !== "chat") return;
  const asks = blocks.some(isQuestion);
  add(html("div", { "data-desk": asks && "chat" }, blocks.map(draw)));
  if (!asks) show(blocks);
  toTheEnd();
});
export const dropQuestion = () => talk.querySelector("[data-desk]")?.remove();

addEventListener("tab", () => {
  if (!isChatting()) return;
  [missed, unread.textContent] = [0, ""];
  toTheEnd();
});
