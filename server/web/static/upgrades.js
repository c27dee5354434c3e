// A page that was open through an upgrade takes the new scripts, as soon as that would lose nothing.

import { byId } from "./dom.js";
import { loadAfresh } from "./leaving.js";
import { on } from "./link.js";
import { written } from "./written.js";

let isOld = false;

function renew() {
  const isInUse = byId("line").value || written.size || document.body.matches(".fighting, [data-tab=chat]");
  if (isOld && !isInUse) loadAfresh();
}

on("Page.Scripts", ({ version }) => (isOld = !import.meta.url.includes(`/${version}/`)));
on("view", renew);
