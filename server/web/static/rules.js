// The rule reference: the game's own help, from the live rule book, a page at a time.

import { draw } from "./blocks.js";
import { byId, html } from "./dom.js";

const pages = JSON.parse(byId("data").textContent);
const named = new Map([
  ...pages.flatMap((one) => one.aliases.map((alias) => [alias, one])),
  ...pages.map((one) => [one.name, one]),
]);
const address = ({ name }) => `#${encodeURIComponent(name)}`;
const current = () => pages.find((one) => address(one) === location.hash) ?? named.get("fighting");

// A ring's words are its own. From there, only `help <topic>` leads to a page of the street's.
function meant(typed, ring) {
  const words = typed.replace(/^(help|explain) /, "");
  if (!ring) return named.get(words);
  return named.get(`${ring}/${words}`) ?? (words === typed ? undefined : named.get(words));
}

function showPage() {
  const { title, category, ring, blocks } = current();
  byId("page").replaceChildren(
    html("p", { class: "quiet" }, category),
    html("h1", {}, title),
    ...blocks.map(draw),
  );
  for (const code of byId("page").querySelectorAll("code")) {
    const other = meant(code.textContent, ring);
    if (other) code.replaceWith(html("a", { href: address(other) }, code.cloneNode(true)));
  }
  document.title = `${title} · Street Angels`;
  showIndex();
}

function showIndex() {
  const wanted = byId("filter").value.trim().toLowerCase();
  const text = ({ name, blocks }) =>
    `${name} ${blocks.map((one) => one.text ?? one.rows?.flat().join(" ")).join(" ")}`;
  const found = pages.filter((one) => text(one).toLowerCase().includes(wanted));
  const link = (one) =>
    html("li", {}, html("a", { href: address(one), "aria-current": one === current() && "page" }, one.title));
  const groups = [...Map.groupBy(found, ({ category }) => category)].map(([category, each]) =>
    html(
      "details",
      { open: Boolean(wanted) || each.includes(current()) },
      html("summary", {}, category),
      html("ul", {}, each.map(link)),
    ),
  );
  byId("index").replaceChildren(
    ...(groups.length ? groups : [html("p", { class: "quiet" }, "No page has that in it.")]),
  );
}

addEventListener("hashchange", () => {
  showPage();
  byId("page").focus({ preventScroll: true });
  scrollTo(0, 0);
});
byId("filter").addEventListener("input", showIndex);
showPage();
