// What has been written in a field and not yet taken by the game, by the field's command. A field is
// drawn with this in place of the game's own value, so no redrawing or refusal erases it.

export const written = new Map();

// Nor does a refresh, for as long as the tab is logged in.
if (sessionStorage.pass) JSON.parse(sessionStorage.written ?? "[]").forEach((pair) => written.set(...pair));
addEventListener("pagehide", () => {
  sessionStorage.written = JSON.stringify(sessionStorage.pass ? [...written] : []);
});
