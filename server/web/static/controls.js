// Buttons and fields. Each carries the command that it stands for, which commands.js sends.

import { html } from "./dom.js";

const hint = (note) => note && html("small", {}, note);

const KINDS = {
  button: ({ label, command, leads }, title) =>
    html(
      "button",
      {
        type: "button",
        class: leads && "leads",
        "data-key": label,
        "data-command": command,
        "aria-label": title && `${label}: ${title}`,
      },
      label,
    ),

  entry({ label, command, value, kind, button, if_empty: ifEmpty }) {
    const field =
      kind === "paragraph"
        ? html("textarea", { rows: 3 }, value)
        : html("input", { type: kind, value, autocomplete: "off" });
    const attributes = {
      "data-key": command,
      "data-command": command,
      "data-if-empty": ifEmpty,
      "data-at-once": !button,
    };
    return html(
      "form",
      attributes,
      html("label", { class: "field" }, label, field),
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

export function controls({ controls: items, title, note, look }) {
  const drawn = items.map((item) => KINDS[item.is](item, look === "row" && title));
  const attributes = { class: `controls ${look}`, "data-key": title };
  const heading = [title && html("strong", {}, title), " ", hint(note)];
  if (look === "fold")
    return html("details", attributes, html("summary", {}, heading), html("div", { class: "items" }, drawn));
  const label = (title || note) && html("div", { class: "label" }, heading);
  return html("div", attributes, label, look === "fields" ? html("div", { class: "items" }, drawn) : drawn);
}
