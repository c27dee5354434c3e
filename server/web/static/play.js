// The play page: a log and an input line. Whatever the server sends is set as text, never as HTML.

const MOST_MESSAGES = 1000;
const [log, prompt, form, line, link, reconnect] =
  ["log", "prompt", "form", "line", "link", "reconnect"].map((id) => document.getElementById(id));

const history = [];
let place = 0;
let socket;

function element(tag, children, className = "") {
  const node = Object.assign(document.createElement(tag), { className });
  node.append(...children);
  return node;
}

function withCommands(text) {
  return text.split(/`([^`]{1,40})`/).map((part, n) => (n % 2 ? element("code", [part]) : part));
}

function draw({ text, tone, link: isLink, head, rows, spans, picture }) {
  if (picture) {
    return Object.assign(element("pre", [picture.join("\n")]), { role: "img", ariaLabel: text });
  }
  if (isLink) {
    // In a tab of its own, since leaving this page would close the connection.
    return element("p", [Object.assign(element("a", [text]), { href: text, target: "_blank" })], tone);
  }
  if (!rows) {
    const words = (part) => (tone === "speech" || tone === "echo" ? [part] : withCommands(part));
    return element("p", spans?.map((span) => element("span", words(span.text), span.colour)) ?? words(text), tone);
  }
  const row = (tag) => (cells) => element("tr", cells.map((cell) => element(tag, withCommands(cell))));
  const parts = [element("thead", head.length ? [row("th")(head)] : []), element("tbody", rows.map(row("td")))];
  const table = element("table", parts, rows.some((cells) => cells.at(-1).length > 20) ? "wordy" : "");
  table.style.setProperty("--short-columns", (rows[0] ?? head).length - 1);
  return table;
}

function show({ blocks, prompt: status = prompt.textContent }) {
  const following = log.scrollHeight - log.scrollTop - log.clientHeight < 40;
  prompt.textContent = status;
  if (blocks.length) log.append(element("div", blocks.map(draw)));
  while (log.childElementCount > MOST_MESSAGES) log.firstElementChild.remove();
  if (following) log.scrollTop = log.scrollHeight;
}

function connect() {
  link.textContent = "Connecting";
  reconnect.hidden = true;
  socket = new WebSocket(document.body.dataset.socket, "v1.evennia.com");
  socket.onopen = () => (link.textContent = "Connected");
  socket.onmessage = (message) => {
    const [kind, , view] = JSON.parse(message.data);
    if (kind === "view") show(view);
  };
  socket.onclose = () => {
    link.textContent = "Disconnected";
    prompt.textContent = "";
    reconnect.hidden = false;
  };
}

// Only someone who has logged in has a prompt. Before that, a third word may be a password,
// whatever the first was meant to be.
function concealed(text) {
  const [first, second, ...rest] = text.trim().split(/\s+/);
  const atDoor = !prompt.textContent && !/^h/i.test(first);
  const secret = rest.length && (atDoor || /^(create|connect|login)$/i.test(first));
  if (second && second !== "reset" && /^password$/i.test(first)) {
    return `${first} ********`;
  }
  return secret ? `${first} ${second} ********` : text;
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  if (socket.readyState !== WebSocket.OPEN) {
    const text = "You are not connected, so that was not sent. Press Reconnect.";
    show({ blocks: [{ text, tone: "refusal" }] });
    return;
  }
  const shown = concealed(line.value);
  socket.send(JSON.stringify(["text", [line.value], {}]));
  if (shown.trim()) show({ blocks: [{ text: shown, tone: "echo" }] });
  if (shown.trim() && shown === line.value && shown !== history.at(-1)) history.push(shown);
  log.scrollTop = log.scrollHeight;
  place = history.length;
  line.value = "";
});

line.addEventListener("keydown", (event) => {
  const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  if (!step || !(history[place + step] || place + step === history.length)) return;
  event.preventDefault();
  place += step;
  line.value = history[place] ?? "";
});

// A click in the log leaves the focus there, for selecting text. Typing brings it back.
log.addEventListener("keydown", (event) => {
  if (/^\S$/.test(event.key) && !event.ctrlKey && !event.metaKey) line.focus();
});

reconnect.addEventListener("click", () => {
  connect();
  line.focus();
});

connect();
