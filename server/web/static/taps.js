// A double tap is one press, whatever button has come to be under the finger by its second half.

const [MILLISECONDS, PIXELS] = [400, 24];
const ACTS = "[data-command]:is(button, [role=button], [type=checkbox]), :is(form, dialog) button";

let last;

// The next press is a new one, however soon it comes.
export const forget = () => (last = undefined);

function isSecondHalf({ target, detail, timeStamp, clientX, clientY }) {
  if (!last) return false;
  const isSoon = timeStamp - last.timeStamp < MILLISECONDS;
  // With no count, it came from a key or a screen reader. Enter in a field counts as that too.
  if (!detail) return isSoon && target === last.target && target.matches("[data-command]");
  const isNear = Math.hypot(clientX - last.clientX, clientY - last.clientY) < PIXELS;
  // Someone may have told their system that their double clicks are slower.
  return (isSoon || detail === 2) && (isNear || last.control.contains(target));
}

function sift(event) {
  const { target, timeStamp, clientX, clientY } = event;
  if (isSecondHalf(event)) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else {
    const control = target.closest(ACTS);
    last = control && { control, target, timeStamp, clientX, clientY };
  }
}

addEventListener("click", sift, true);

// A key that is held down is one press as well.
addEventListener(
  "keydown",
  (event) => {
    if (event.target.matches("input:not([type=checkbox]), textarea")) forget();
    if (!(event.repeat && ["Enter", " "].includes(event.key) && event.target.matches(ACTS))) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  },
  true,
);
