// Making and updating elements. Strings only ever become text or attributes, never HTML.

export const byId = (id) => document.getElementById(id);

function filled(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value || value === 0) node.setAttribute(name, value === true ? "" : value);
  }
  node.append(...children.flat(2).filter(Boolean));
  return node;
}

export const html = (tag, attributes = {}, ...children) =>
  filled(document.createElement(tag), attributes, children);

export const svg = (tag, attributes = {}, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

export const percent = (share) => `${Math.round(share * 100)}%`;

// A bar that is `share` full. The text beside it must say the same.
export function bar(share, kind = "", interval = null) {
  const [low, high] = interval ?? [];
  return svg(
    "svg",
    { class: `bar ${kind}`, "aria-hidden": "true" },
    svg("rect", { class: "track", width: "100%", height: "100%" }),
    svg("rect", { class: "fill", width: percent(Math.min(1, Math.max(0, share))), height: "100%" }),
    interval && svg("line", { x1: percent(low), x2: percent(high), y1: "50%", y2: "50%" }),
  );
}

// Gives `parent` these children, keeping each old one that has the same tag and `data-key`. So the
// focus, a half-typed word and an open fold all outlast a redrawing.
export function update(parent, children) {
  const identity = (node) => `${node.nodeName} ${node.dataset?.key ?? ""}`;
  const spare = Map.groupBy(parent.childNodes, identity);
  const nodes = children
    .flat(2)
    .filter(Boolean)
    .map((fresh) => {
      const old = spare.get(identity(fresh))?.shift();
      return old ? altered(old, fresh) : fresh;
    });
  for (const node of [...spare.values()].flat()) node.remove();
  nodes.forEach((node, place) => {
    if (parent.childNodes[place] !== node) parent.insertBefore(node, parent.childNodes[place] ?? null);
  });
}

function altered(node, fresh) {
  if (node.nodeType === Node.TEXT_NODE) {
    if (node.data !== fresh.data) node.data = fresh.data;
    return node;
  }
  const { value, checked } = fresh;
  for (const name of node.getAttributeNames()) {
    if (!fresh.hasAttribute(name) && name !== "open") node.removeAttribute(name);
  }
  for (const { name, value: text } of fresh.attributes) {
    if (node.getAttribute(name) !== text) node.setAttribute(name, text);
  }
  update(node, [...fresh.childNodes]);
  if (node.type === "checkbox") node.checked = checked;
  else if (node.matches("select, :is(input:not([type=file]), textarea):not(:focus)")) node.value = value;
  return node;
}
