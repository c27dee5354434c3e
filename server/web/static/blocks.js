// Drawing the server's views: paragraphs, tables, pictures, charts and controls.

import { controls } from "./controls.js";
import { bar, html } from "./dom.js";

const WORDY = 20;
const COMMAND = /`([^`]{1,80})`/;

export function draw(block) {
  if (block.controls) return controls(block);
  if (block.bars) return chart(block);
  if (block.rows) return table(block);
  if (block.file) return file(block);
  if (block.picture) return html("pre", { role: "img", "aria-label": block.text }, block.picture.join("\n"));
  // In a tab of its own, so that the game stays open.
  if (block.link) return html("p", {}, html("a", { href: block.text, target: "_blank" }, block.text));
  if (!block.detail) return html("p", { class: block.tone }, words(block));
  const summary = html("summary", { class: block.tone, title: "Why?" }, words(block));
  return html("details", { class: "blow" }, summary, html("div", {}, block.detail.map(draw)));
}

// What players wrote is never picked through for commands.
function words({ text, tone, spans }) {
  const marked = (part) => (tone === "speech" || tone === "echo" ? part : withCommands(part));
  return spans?.map((span) => html("span", { class: span.colour }, marked(span.text))) ?? marked(text);
}

function withCommands(text) {
  return text.split(COMMAND).map((part, place) => (place % 2 ? html("code", {}, part) : part));
}

function table({ head, rows, links }) {
  const cell = (text, command) =>
    html(
      "td",
      {},
      command
        ? html("button", { type: "button", class: "link", "data-command": command }, text)
        : withCommands(text),
    );
  const node = html(
    "table",
    { class: rows.some((cells) => cells.length > 2 && cells.at(-1).length > WORDY) && "wordy" },
    head.length > 0 &&
      html(
        "thead",
        {},
        html(
          "tr",
          {},
          head.map((text) => html(text ? "th" : "td", {}, text)),
        ),
      ),
    html(
      "tbody",
      {},
      rows.map((cells, row) =>
        html(
          "tr",
          {},
          cells.map((text, column) => cell(text, !column && links?.[row])),
        ),
      ),
    ),
  );
  node.dataset.columns = (rows[0] ?? head).length;
  return node;
}

function chart({ chart: title, bars }) {
  const row = ({ share, text, series, interval }) =>
    html(
      "div",
      { class: "datum" },
      series && html("span", {}, series),
      bar(share, series.toLowerCase(), interval),
      html("span", {}, text),
    );
  const groups = [...Map.groupBy(bars, ({ label }) => label)].map(([label, each]) =>
    html("div", { class: "group" }, html("span", {}, label), html("div", {}, each.map(row))),
  );
  return html("figure", { class: "chart" }, html("figcaption", { class: "title" }, title), groups);
}

function file({ file: name, content }) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/yaml" }));
  return html("p", {}, html("a", { href, download: name }, `Save ${name}`));
}
