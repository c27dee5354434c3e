// Which view has the middle of the page, and the chat that is one of them.

import { byId, html } from "./dom.js";
import { on } from "./link.js";

const MOST_LINES = 500;

const [tabs, talk, unread] = ["tabs", "talk", "unread"].map(byId);
let [me, missed] = ["", 0];

export function open(name) {
  document.body.dataset.tab = name;
  for (const tab of tabs.querySelectorAll("button")) tab.ariaCurrent = tab.dataset.tab === name;
  if (name !== "chat") return;
  [missed, unread.textContent] = [0, ""];
  talk.scrollTop = talk.scrollHeight;
}

// A command's answer goes to the story, so that is where its sender wants to be, unless they are chatting.
export function leaveFor(command) {
  if (!(document.body.dataset.tab === "chat" && /^(say|tell|emote|pose|sign|write)\b|^['":]/i.test(command)))
    open("story");
}

tabs.addEventListener("click", ({ target }) => {
  const tab = target.closest("button");
  if (tab) open(tab.dataset.tab);
});

on("Char.Status", ({ name }) => (me = name));
on("view", ({ blocks }) => {
  for (const { text, voice } of blocks.filter((block) => block.voice && block.voice.channel !== "npc")) {
    const atEnd = talk.scrollHeight - talk.scrollTop - talk.clientHeight < 40;
    const time = new Date().toLocaleTimeString([], { timeStyle: "short" });
    talk.append(html("p", { "data-channel": voice.channel }, html("time", {}, time), " ", text));
    if (talk.childElementCount > MOST_LINES) talk.firstElementChild.remove();
    if (atEnd) talk.scrollTop = talk.scrollHeight;
    if (document.body.dataset.tab !== "chat" && voice.talker !== me) unread.textContent = ` (${++missed})`;
  }
  // The story is not read out while it is hidden, so then the chat is.
  talk.ariaLive = document.body.dataset.tab === "chat" ? "polite" : "off";
});
