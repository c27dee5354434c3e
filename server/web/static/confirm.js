// Asking before a button does what cannot be undone.

import { html } from "./dom.js";

// Resolves to whether they pressed `label` again. The focus begins on the way out.
export function confirmed(warning, label) {
  const [cancel, go] = ["Cancel", label].map((text) => html("button", { type: "button" }, text));
  const dialog = html(
    "dialog",
    { role: "alertdialog", "aria-label": label, "aria-describedby": "warning" },
    html("p", { id: "warning" }, warning),
    html("div", { class: "controls row" }, cancel, go),
  );
  cancel.addEventListener("click", () => dialog.close());
  go.addEventListener("click", () => dialog.close("yes"));
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue === "yes");
    }),
  );
}
