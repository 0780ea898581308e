// What the printer calls in its kept tab. `src/pdf/compose.rs` explains pieces and their wrappers.

import * as Fit from '../base/fit.js';
import * as Layout from '../printer/layout.js';

/** @import { Wrapper } from '../printer/layout.js' */

const SEPARATOR = '<sheet-separator></sheet-separator>';
const leaves = /** @type {HTMLElement} */ (document.getElementById('leaves'));

/**
 * Waits for the pictures in `text`, which even as `data:` URLs would not be there when the page is printed.
 * @param {string} text
 */
function pictures(text) {
  const urls = new Set(text.includes('data:image/') ? text.match(/data:image\/[\w+]+;base64,[\w+/=]+/g) : []);
  return Promise.all(Array.from(urls, (src) => Object.assign(new Image(), { src }).decode().catch(() => {})));
}

Fit.roundFontSizes();
const stylesReady = pictures(document.head.textContent || '');

/**
 * Replaces the pages.
 * @param {string} html
 */
async function replace(html) {
  leaves.innerHTML = html;
  await Promise.all([stylesReady, pictures(html)]);
}

/** Fits the pages' text, and returns the first that cannot be printed. */
const fit = () => Fit.all(leaves)[0] || null;

// The window outlives its document, and the printer finds these there.
Reflect.set(window, 'printer', {
  ready: Fit.allFonts,

  /** @param {string} html */
  async show(html) {
    await replace(html);
    return JSON.stringify({ misfit: fit(), pieces: [] });
  },

  /**
   * Draws the page larger or smaller for a screenshot, on a white ground. Its layout stays as it is.
   * @param {number} factor
   */
  magnify(factor) {
    document.documentElement.style.cssText = `width: ${100 / factor}vw; transform: scale(${factor}); transform-origin: 0 0; background: #fff`;
    return 'true';
  },

  /** Undoes `magnify`. */
  restore() {
    document.documentElement.style.cssText = '';
    return 'true';
  },

  /**
   * Stacks pieces on one page, and measures them. A piece without a wrapper is a leaf.
   * @param {{ definitions: string, wrappers: Wrapper[], pieces: [number | null, string][] }} batch
   */
  async stack({ definitions, wrappers, pieces }) {
    const wrapped = pieces.map(([wrapper, markup]) => (wrapper === null ? markup : wrappers[wrapper].join(markup)));
    await replace(definitions + SEPARATOR + wrapped.join(SEPARATOR) + SEPARATOR);
    const elements = Array.from(leaves.querySelectorAll('.leaf'), (leaf) => leaf.querySelector('.alone') || leaf);
    // A specimen that does not fit is no fault. The piece that it stands for is then tried by itself.
    for (const element of elements.filter((each) => each.querySelector('[data-placeholder]'))) element.classList.add('optional');
    const lines = elements.map(Layout.line);
    const misfit = fit();
    return JSON.stringify({ misfit, pieces: elements.map((element, index) => ({ ...Layout.of(element), line: lines[index] })) });
  },
});
