// The connection. It comes back by itself after a break, and logs in again with its pass.

import { byId } from "./dom.js";

const SUPPORTS = ["Char 1", "Room 1", "Angels.Fight 1", "Page 1"];
const NORMAL_CLOSURE = 1000;
const SECOND = 1000;
// The game's heart beats every 3 seconds.
const MOST_SILENT_SECONDS = 7;
// For longer than a fight waits, tries are quick, and none is left to hang. Then they ease off.
const HASTE_SECONDS = 30;
const [HASTY, EASY] = [
  { pause: 1, patience: 3 },
  { pause: 5, patience: 20 },
];
const NOT_SENT = "You are not connected, so that was not sent. Press Reconnect.";
const IN_DOUBT = "The connection was lost before any answer came. See whether that was done.";

const listeners = new Map();
let socket;
let retry;
let onceOpen;
// Seconds are counted and not read from a clock, so a page that was held up first hears what has come.
let [silent, down] = [0, 0];
let isUnanswered = false;

// For a GMCP message by its name, or for "view", "open" or "close".
export function on(name, listener) {
  listeners.set(name, [...(listeners.get(name) ?? []), listener]);
}

function tell(name, data) {
  for (const listener of listeners.get(name) ?? []) listener(data);
}

const refuse = (text) => tell("view", { blocks: [{ text, tone: "refusal" }] });
const pace = () => (down < HASTE_SECONDS ? HASTY : EASY);

export const isConnected = () => socket?.readyState === WebSocket.OPEN;

// Returns whether it went.
function send(kind, ...parts) {
  if (!isConnected()) {
    refuse(NOT_SENT);
    return false;
  }
  socket.send(JSON.stringify([kind, parts, {}]));
  isUnanswered ||= kind === "text" || parts[0] === "Page.Ask";
  return true;
}

export const sendLine = (line) => send("text", line);
export const sendGmcp = (name, data) => send("gmcp", name, data);

function show(status) {
  byId("link").textContent = status;
  document.body.dataset.link = status.toLowerCase();
  byId("reconnect").hidden = status !== "Disconnected";
}

export function connect() {
  clearTimeout(retry);
  [retry, silent] = [undefined, 0];
  show("Connecting");
  socket = new WebSocket(document.body.dataset.socket, "v1.evennia.com");
  socket.onopen = () => {
    silent = 0;
    show("Connected");
    tell("open");
    sendGmcp("Page.Beat");
    sendGmcp("Core.Supports.Set", SUPPORTS);
    if (sessionStorage.pass) sendGmcp("Page.Resume", sessionStorage.pass);
    onceOpen?.();
    onceOpen = undefined;
  };
  socket.onmessage = (message) => {
    const [kind, [name, data], view] = JSON.parse(message.data);
    silent = down = 0;
    if (name !== "Page.Beat") isUnanswered = false;
    if (kind === "view") tell("view", view);
    if (kind === "gmcp") tell(name, data);
  };
  // When the game closes it on purpose, as when it is full, it stays closed.
  socket.onclose = ({ code }) => (code === NORMAL_CLOSURE ? hangUp() : tryAgain(pace().pause));
}

// On a dead link the browser would take minutes to say that it has closed.
export function hangUp() {
  clearTimeout(retry);
  retry = undefined;
  if (!socket) return;
  socket.onopen = socket.onmessage = socket.onclose = null;
  socket.close();
  socket = onceOpen = undefined;
  show("Disconnected");
  tell("close");
  if (isUnanswered) refuse(IN_DOUBT);
  isUnanswered = false;
}

function tryAgain(seconds) {
  hangUp();
  // Not all together, when the game has dropped everyone at once.
  retry = setTimeout(connect, seconds * SECOND * (0.75 + Math.random() / 2));
}

setInterval(() => {
  if (!isConnected()) down += 1;
  if (socket && ++silent >= (isConnected() ? MOST_SILENT_SECONDS : pace().patience)) tryAgain(0);
}, SECOND);

// For logging in, since the game closes a connection that is slow to log in.
export function whenOpen(action) {
  if (isConnected()) return action();
  onceOpen = action;
  if (!socket) connect();
}

on("Page.Pass", ({ pass }) => (pass ? (sessionStorage.pass = pass) : delete sessionStorage.pass));
byId("reconnect").addEventListener("click", connect);
// A hidden tab's timers are slowed to one a minute.
for (const name of ["online", "visibilitychange"]) addEventListener(name, () => retry && connect());
