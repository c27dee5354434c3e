// Which typed lines may have a password in them, and so are neither shown nor remembered.

import { on } from "./link.js";

const STARS = "********";
// With their short forms, and the likely slips.
const PASSWORD = /^\/?(pw|pwd|pass|p[as]{1,4}[word]{2,5})$/i;
const LOGIN = /^\/?(co|con|conn\w*|cr|cre|crea\w*|log|logi|login)$/i;
const LOGIN_IN_FULL = /^\/?(connect|create|login)$/i;
// For the game to ask for the password, which a quick typist has sent by then.
const MOST_MILLISECONDS = 10000;

let commands = [];
let askedAt = -Infinity;
let isLoggingIn = false;

const isLoggedOut = () => document.body.dataset.stage === "login";

export function concealed(text) {
  const words = text.trim().split(/\s+/);
  const [first, second, third] = words;
  const after = (count) => (words.length > count ? [...words.slice(0, count), STARS].join(" ") : text);
  if (performance.now() - askedAt < MOST_MILLISECONDS) return STARS;
  if (PASSWORD.test(first)) return after(second === "reset" ? 3 : 1);
  if (/^\/?alias$/i.test(first) && [PASSWORD, LOGIN_IN_FULL].some((one) => one.test(third))) return after(3);
  if ((isLoggedOut() ? LOGIN : LOGIN_IN_FULL).test(first)) return after(2);
  if (!isLoggedOut() || isLoggingIn) return text;
  // Before logging in, whatever is no command may be a name and a password, or a password alone.
  if (!commands.some((command) => command.startsWith(first.toLowerCase()))) return STARS;
  return /^(h|style$)/i.test(first) ? text : after(2);
}

// Of a line that has gone.
export function note(text) {
  const [first, ...rest] = text.trim().split(/\s+/);
  const isLoginCommand = isLoggedOut() && LOGIN.test(first);
  isLoggingIn ||= isLoginCommand;
  if (isLoginCommand ? rest.length === 1 : /^\/?password$/i.test(text.trim())) askedAt = performance.now();
}

on("Page.Words", ({ words = [] }) => (commands = words));
on("view", ({ blocks, secret }) => {
  if (secret) askedAt = -Infinity;
  if (blocks.some(({ tone }) => tone === "refusal")) isLoggingIn = false;
});
