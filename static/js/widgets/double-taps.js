// A double tap counts once. Its second half would land on whatever the first had put under the finger.

const DOUBLE_TAP = { milliseconds: 500, pixels: 32 };
/** Tapping these twice is meant. A label hands its tap on to its control, which must still get it. */
const REPEATABLE = 'input, textarea, select, label, [data-repeatable]';
let last = { time: -Infinity, x: 0, y: 0 };

/** @param {MouseEvent} event */
function watch(event) {
  // A click from the keyboard has no count and no place.
  if (!event.detail) return;
  const { timeStamp: time, clientX: x, clientY: y, target } = event;
  if (time - last.time < DOUBLE_TAP.milliseconds && Math.hypot(x - last.x, y - last.y) < DOUBLE_TAP.pixels) {
    event.preventDefault();
    event.stopPropagation();
  } else if (event.type === 'click' && !(/** @type {Element} */ (target).closest(REPEATABLE))) {
    last = { time, x, y };
  }
}

export function ignoreSecondTaps() {
  window.addEventListener('mousedown', watch, true);
  window.addEventListener('click', watch, true);
  // A key that is held down would answer the question that it has just opened.
  window.addEventListener('keydown', (event) => event.repeat && event.key === 'Enter' && event.preventDefault(), true);
}
