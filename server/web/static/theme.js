// Light or dark: the system's choice, until the reader makes their own. It runs before the page is drawn.

const root = document.documentElement;
root.dataset.theme =
  localStorage.theme ?? (matchMedia("(prefers-color-scheme: light)").matches ? "light" : "dark");

addEventListener("DOMContentLoaded", () => {
  const button = document.getElementById("theme");
  const show = () => (button.ariaPressed = root.dataset.theme === "light");
  button.addEventListener("click", () => {
    localStorage.theme = root.dataset.theme = root.dataset.theme === "light" ? "dark" : "light";
    show();
  });
  show();
});
