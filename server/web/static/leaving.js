// Leaving nothing of one player for the next. The page is loaded afresh, so no part of it can be missed.

import { draw } from "./blocks.js";
import { byId } from "./dom.js";
import { hangUp, isConnected, on } from "./link.js";

const LOGGED_OUT = "You have logged out.";
const QUIT = /^\s*\/?(quit|logout)\s*$/i;
// For the game to answer Log out, before the page goes without it.
const MOST_MILLISECONDS = 1500;

const otherTabs = new BroadcastChannel("leaving");
let [isQuitting, hasLeft] = [false, false];

// Not `reload`, which keeps what is in the fields.
export function loadAfresh() {
  document.body.hidden = true;
  hangUp();
  location.replace(location.pathname);
}

function leave(reason) {
  if (hasLeft) return;
  hasLeft = true;
  otherTabs.postMessage({ account: sessionStorage.account, reason });
  const wipe = () => {
    sessionStorage.clear();
    sessionStorage.farewell = reason;
  };
  wipe();
  // Again, after whatever else is stored as the page goes.
  addEventListener("pagehide", wipe);
  loadAfresh();
}

on("Page.Out", leave);
on("Page.Refused", leave);
on("open", () => sessionStorage.account && !sessionStorage.pass && leave(LOGGED_OUT));
on("Page.Account", ({ name }) => {
  if (!name) return;
  sessionStorage.account ??= name;
  if (sessionStorage.account !== name) leave("This tab was another account's. Log in again.");
});
// One that is connected has the game's own word, and may be the very tab that has taken over.
otherTabs.onmessage = ({ data: { account, reason } }) => {
  if (account && account === sessionStorage.account && !isConnected()) leave(reason);
};

// Logging out needs no connection. A typed `quit` may be a line of a text, so an answer calls it off.
addEventListener("click", ({ target }) => {
  if (!target.closest("[data-command=quit]")) return;
  document.body.hidden = true;
  setTimeout(leave, isConnected() ? MOST_MILLISECONDS : 0, LOGGED_OUT);
});
addEventListener(
  "submit",
  ({ target }) => {
    if (!(target.id === "form" && sessionStorage.account && QUIT.test(byId("line").value))) return;
    isQuitting = true;
    if (!isConnected()) leave(LOGGED_OUT);
  },
  true,
);
on("view", () => (isQuitting = false));
on("close", () => isQuitting && leave(LOGGED_OUT));

// The Back button may bring a page back whole, from before its player logged out on another.
addEventListener("pagehide", () => (document.body.hidden = true));
addEventListener("pageshow", ({ persisted }) => persisted && loadAfresh());

const { farewell } = sessionStorage;
if (!sessionStorage.pass) sessionStorage.clear();
if (farewell) {
  byId("door-answer").append(draw({ text: farewell, tone: "hint" }));
  byId("door-answer").scrollIntoView({ block: "center" });
}
