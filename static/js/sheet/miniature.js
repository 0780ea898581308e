// Shows a leaf on a screen, scaled to the width that it is given.

import * as Dom from '../base/dom.js';
import * as Fit from '../base/fit.js';

/** @import * as Sheets from './fill.js' */

/** @param {Element} miniature */
function scale(miniature) {
  const leaf = /** @type {HTMLElement} */ (miniature.firstElementChild);
  // Unless it is turned a little, Firefox snaps thin lines to pixels and loses some.
  leaf.style.transform = `scale(${miniature.clientWidth / leaf.offsetWidth}) rotate(0.002deg)`;
}

const observer = new ResizeObserver((changes) => {
  for (const { target } of changes) {
    if (target.isConnected) scale(target);
    else observer.unobserve(target);
  }
});

/**
 * Puts leaves into `holder`, and returns what cannot be printed.
 * @param {HTMLElement} holder
 * @param {ReturnType<typeof Sheets.of>} sheets
 * @param {number[]} indexes
 * @param {boolean} [isVeiled] Whether their keys and answers are hidden.
 */
export function show(holder, sheets, indexes, isVeiled = false) {
  const miniatures = indexes.map((index) => Dom.make('div', { className: 'miniature' }, sheets.leaf(index, isVeiled)));
  holder.style.setProperty('--ratio', String(sheets.height / sheets.width));
  holder.replaceChildren(...miniatures);
  const misfits = Fit.all(holder);
  for (const miniature of miniatures) {
    scale(miniature);
    observer.observe(miniature);
  }
  return misfits;
}
