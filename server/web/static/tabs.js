// Which view has the middle of the page, and the chat that is one of them.

import { byId, html } from "./dom.js";
import { on } from "./link.js";

const MOST_LINES = 500;
const TALKING = /^(say|tell|reply|emote|pose|sign|write|newbie|chat|crew say) |^['":]/i;

const [tabs, talk, unread] = ["tabs", "talk", "unread"].map(byId);
let [me, missed] = ["", 0];

export function open(name) {
  document.body.dataset.tab = name;
  for (const tab of tabs.querySelectorAll("button")) tab.ariaCurrent = tab.dataset.tab === name;
  byId("line").placeholder = name === "chat" ? "Say something" : "Type a command";
  // A staff tab that is opened for the first time begins with what its first button shows.
  if (byId(`${name}-answer`)?.childElementCount === 0) byId(name).querySelector(".toolbar button")?.click();
  if (name !== "chat") return;
  [missed, unread.textContent] = [0, ""];
  talk.scrollTop = talk.scrollHeight;
}

// In the chat, a line is speech unless it begins with some other way of talking.
export function meant(text) {
  return document.body.dataset.tab === "chat" && text.trim() && !TALKING.test(text) ? `say ${text}` : text;
}

// A command's answer goes to the story, so that is where its sender wants to be, unless they are chatting.
export function leaveFor(command) {
  if (!(document.body.dataset.tab === "chat" && TALKING.test(command))) open("story");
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
