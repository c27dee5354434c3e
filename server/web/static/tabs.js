// Which view has the middle of the page.

import { byId } from "./dom.js";

const tabs = byId("tabs");

export const isChatting = () => document.body.dataset.tab === "chat";

export function open(name) {
  document.body.dataset.tab = name;
  for (const tab of tabs.querySelectorAll("button")) tab.ariaCurrent = tab.dataset.tab === name;
  // A staff tab that is opened for the first time begins with what its first button shows.
  if (byId(`${name}-answer`)?.childElementCount === 0) byId(name).querySelector(".toolbar button")?.click();
  dispatchEvent(new Event("tab"));
}

tabs.addEventListener("click", ({ target }) => {
  const tab = target.closest("button");
  if (tab) open(tab.dataset.tab);
});
