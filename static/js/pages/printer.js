// What the printer calls in its kept tab. `src/pdf/pieces.rs` explains pieces and their frames.

import * as Fit from '../base/fit.js';

/** @typedef {{ name: string, attributes: Record<string, string> }} Tag */
/** @typedef {Tag[]} Frame The elements around a piece that stands alone, from its leaf to a copy of its slot. */
/** @typedef {{ left: number, top: number, frame: Frame }} Slot */

/** What a slot takes from its surroundings, and so must carry along when it stands alone. */
const INHERITED = ['color', 'font-size', 'font-weight'];
/** Pieces are set this many pixels from the leaf's corner, so that it clips nothing that stands out of them. */
const MARGIN = 24;
/** The cells of a grid differ by 1/64 pixel. Sizes are rounded to this, so that they are one kind of slot. */
const SIZE_STEP = 1 / 8;
const SEPARATOR = '<sheet-separator></sheet-separator>';
const leaves = /** @type {HTMLElement} */ (document.getElementById('leaves'));
/** Whether a slot that stands alone keeps its ancestors, as elements with no box, so that any selector still finds it. */
let keepsAncestors = false;

/**
 * Waits for the pictures in `text`, which even as `data:` URLs would not be there when the page is printed.
 * @param {string} text
 */
function pictures(text) {
  const urls = new Set(text.includes('data:image/') ? text.match(/data:image\/[\w+]+;base64,[\w+/=]+/g) : []);
  return Promise.all(Array.from(urls, (src) => Object.assign(new Image(), { src }).decode().catch(() => {})));
}

/** @type {(element: Element) => Tag} */
const tagOf = (element) => ({ name: element.localName, attributes: Object.fromEntries(Array.from(element.attributes, ({ name, value }) => [name, value])) });

/** @param {Element} slot */
function ancestors(slot) {
  const found = [];
  for (let parent = slot.parentElement; keepsAncestors && parent && !parent.matches('.leaf'); parent = parent.parentElement) {
    const { name, attributes } = tagOf(parent);
    if (!parent.matches('.freed')) found.unshift({ name, attributes: { ...attributes, 'data-boxless': '' } });
  }
  return found;
}

/**
 * A copy of `slot` that can stand alone.
 * @param {Element} slot
 * @param {DOMRect} box
 * @returns {Tag}
 */
function freed(slot, box) {
  const computed = getComputedStyle(slot);
  const style = [
    `left:${box.left}px;top:${box.top}px;width:${box.width}px;height:${box.height}px`,
    ...INHERITED.map((name) => `${name}:${computed.getPropertyValue(name)}`),
  ];
  const lang = slot.closest('[lang]')?.getAttribute('lang') || '';
  return { name: 'div', attributes: { class: `freed ${slot.className}`, lang, style: style.join(';') } };
}

/**
 * The box that a piece for `slot` is set in. The fewer kinds there are, the fewer pieces need setting.
 * @type {(slot: Element, box: DOMRect) => DOMRect}
 */
function boxAlone(slot, { left, top, right, bottom, width, height }) {
  const rounded = (/** @type {number} */ size) => Math.round(size / SIZE_STEP) * SIZE_STEP;
  // Text is the same drawing wherever it stands.
  if (slot.matches('.fit')) return new DOMRect(MARGIN, MARGIN, rounded(width), rounded(height));
  // Chrome snaps each edge of a box to a whole pixel, so several boxes must keep their fractions.
  if (!slot.matches('.outline')) return new DOMRect(MARGIN + (left % 1), MARGIN + (top % 1), width, height);
  // One box need only stand where it snaps to the same size.
  const place = (/** @type {number} */ from, /** @type {number} */ to) => MARGIN + (Math.round(to) - Math.round(from) - rounded(to - from)) / 2;
  return new DOMRect(place(left, right), place(top, bottom), rounded(width), rounded(height));
}

/**
 * Where a slot is and what a piece for it is set in, unless it is hidden.
 * @param {Element} slot
 * @returns {Slot | null}
 */
function measureSlot(slot) {
  const [[box], leaf] = [slot.getClientRects(), slot.closest('.leaf')];
  if (!box || !leaf) return null;
  const alone = boxAlone(slot, box);
  // The copy's middle goes where the slot's middle is.
  const [left, top] = [box.left + (box.width - alone.width) / 2, box.top + (box.height - alone.height) / 2];
  return { left, top, frame: [tagOf(leaf), ...ancestors(slot), freed(slot, alone)] };
}

/** @param {Element} piece */
function measure(piece) {
  const { left, top } = piece.getBoundingClientRect();
  const contents = piece.firstElementChild || piece;
  const box = contents.getBoundingClientRect();
  const edgeLeft = contents instanceof SVGElement || piece.matches('.outline') ? box.left : null;
  return { left, top, contentsTop: box.top, edgeLeft, slots: Array.from(piece.querySelectorAll('sheet-slot'), measureSlot) };
}

/**
 * A function that puts `tags` around some markup, the first outermost.
 * @param {Tag[]} tags
 * @returns {(markup: string) => string}
 */
function wrapper(tags) {
  let [before, after] = ['', ''];
  for (const { name, attributes } of tags) {
    const element = document.createElement(name);
    for (const [attribute, value] of Object.entries(attributes)) element.setAttribute(attribute, value);
    const closing = `</${name}>`;
    before += element.outerHTML.slice(0, -closing.length);
    after = closing + after;
  }
  return (markup) => before + markup + after;
}

const stylesReady = pictures(document.head.textContent || '');

/**
 * Replaces the pages, and returns the first text that cannot be printed.
 * @param {string} html
 */
async function show(html) {
  leaves.innerHTML = html;
  await Promise.all([stylesReady, pictures(html)]);
  return Fit.all(leaves)[0] || null;
}

// The window outlives its document, and the printer finds these there.
Reflect.set(window, 'printer', {
  ready: Fit.allFonts,

  keepAncestors() {
    keepsAncestors = true;
  },

  /** @param {string} html */
  show: async (html) => JSON.stringify({ misfit: await show(html), pieces: [] }),

  /**
   * Stacks pieces on one page, and measures them. Without frames they are forms, each a leaf of its own.
   * @param {{ definitions: string, frames: Frame[], pieces: { frame: number | null, markup: string }[] }} batch
   */
  async stack({ definitions, frames, pieces }) {
    const wrappers = frames.map((frame) => wrapper(frame.slice(1)));
    const stacked = pieces.map(({ frame, markup }) => (frame === null ? markup : wrappers[frame](markup)));
    const inLeaf = wrapper(frames.length ? [frames[0][0]] : []);
    const misfit = await show(definitions + inLeaf(SEPARATOR + stacked.join(SEPARATOR) + SEPARATOR));
    return JSON.stringify({ misfit, pieces: Array.from(leaves.querySelectorAll(frames.length ? '.freed' : '.leaf'), measure) });
  },
});
