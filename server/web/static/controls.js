// Buttons and fields. Each carries the command that it stands for, which commands.js sends.

import { html } from "./dom.js";
import { written } from "./written.js";

const hint = (note) => note && html("small", {}, note);

const KINDS = {
  button: ({ label, command, leads, warning, submits }, title) =>
    html(
      "button",
      {
        type: "button",
        class: leads && "leads",
        "data-key": label,
        "data-command": command,
        "data-warning": warning,
        "data-submits": submits,
        "aria-label": title && `${label}: ${title}`,
      },
      label,
    ),

  entry({ label, command, value, kind, button, if_empty: ifEmpty, note }) {
    const text = written.get(command) ?? value;
    const named = { "aria-label": label, "aria-description": note };
    const field =
      kind === "paragraph"
        ? html("textarea", { rows: 3, ...named }, text)
        : html("input", {
            value: text,
            inputmode: kind === "number" && "numeric",
            autocomplete: "off",
            ...named,
          });
    const attributes = {
      novalidate: true,
      "data-key": command,
      "data-command": command,
      "data-if-empty": ifEmpty,
      "data-at-once": !button,
    };
    return html(
      "form",
      attributes,
      html("label", { class: "field" }, label, field, hint(note)),
      button && html("button", {}, button),
    );
  },

  choice({ label, command, options, value, note }) {
    const chosen = options.some(([words]) => words === value);
    const list = [
      !chosen && html("option", { value: " ", selected: true, disabled: true }, "Choose"),
      options.map(([words, name]) => html("option", { value: words, selected: words === value }, name)),
    ];
    const select = html("select", { "data-command": command, "aria-label": label }, list);
    return html("label", { class: "field", "data-key": command }, label, select, hint(note));
  },

  tick: ({ label, command, ticked, note }) =>
    html(
      "label",
      { class: "tick", "data-key": label },
      html("input", { type: "checkbox", checked: ticked, "data-command": command }),
      html("span", {}, label, " ", hint(note)),
    ),

  upload: ({ label, command }) =>
    html(
      "label",
      { class: "field" },
      label,
      html("input", { type: "file", accept: ".yaml,.yml", "data-command": command }),
    ),
};

export function controls({ controls: items, title, note, look, stamp }) {
  const drawn = items.map((item) => KINDS[item.is](item, look === "row" && title));
  const attributes = { class: `controls ${look}`, "data-key": title, "data-stamp": stamp };
  const heading = [title && html("strong", {}, title), " ", hint(note)];
  if (look === "fold")
    return html("details", attributes, html("summary", {}, heading), html("div", { class: "items" }, drawn));
  const label = (title || note) && html("div", { class: "label" }, heading);
  return html("div", attributes, label, look === "fields" ? html("div", { class: "items" }, drawn) : drawn);
}
