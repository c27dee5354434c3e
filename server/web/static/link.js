// The connection. It comes back by itself after a break, and logs in again with its pass.

import { byId } from "./dom.js";

const SUPPORTS = ["Char 1", "Room 1", "Angels.Fight 1", "Page 1"];
const NORMAL_CLOSURE = 1000;
const [FIRST_WAIT, LONGEST_WAIT] = [500, 15000];

const listeners = new Map();
let socket;
let retry;
let onceOpen;
let wait = FIRST_WAIT;

// For a GMCP message by its name, or for "view", "open" or "close".
export function on(name, listener) {
  listeners.set(name, [...(listeners.get(name) ?? []), listener]);
}

function tell(name, data) {
  for (const listener of listeners.get(name) ?? []) listener(data);
}

// Returns whether it went.
function send(kind, ...parts) {
  const isOpen = socket.readyState === WebSocket.OPEN;
  if (isOpen) socket.send(JSON.stringify([kind, parts, {}]));
  else
    tell("view", {
      blocks: [{ text: "You are not connected, so that was not sent. Press Reconnect.", tone: "refusal" }],
    });
  return isOpen;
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
  show("Connecting");
  socket = new WebSocket(document.body.dataset.socket, "v1.evennia.com");
  socket.onopen = () => {
    show("Connected");
    tell("open");
    sendGmcp("Core.Supports.Set", SUPPORTS);
    if (sessionStorage.pass) sendGmcp("Page.Resume", sessionStorage.pass);
    onceOpen?.();
    onceOpen = undefined;
  };
  socket.onmessage = (message) => {
    const [kind, [name, data], view] = JSON.parse(message.data);
    wait = FIRST_WAIT;
    if (kind === "view") tell("view", view);
    if (kind === "gmcp") tell(name, data);
  };
  socket.onclose = ({ code }) => {
    onceOpen = undefined;
    show("Disconnected");
    tell("close");
    // When the game closes it on purpose, as for a login from elsewhere, it stays closed.
    if (code !== NORMAL_CLOSURE) retry = setTimeout(connect, wait);
    wait = Math.min(2 * wait, LONGEST_WAIT);
  };
}

// For logging in, since the game closes a connection that has waited long at the door.
export function whenOpen(action) {
  if (socket.readyState === WebSocket.OPEN) return action();
  onceOpen = action;
  if (socket.readyState === WebSocket.CLOSED) connect();
}

on("Page.Pass", ({ pass }) => (pass ? (sessionStorage.pass = pass) : delete sessionStorage.pass));
on("Page.Refused", () => delete sessionStorage.pass);
byId("reconnect").addEventListener("click", connect);
