// Measures a piece and its slots. `src/pdf/compose.rs` explains pieces and their wrappers.

import * as Structure from './structure.js';

/** @typedef {[string, string]} Wrapper The markup before and after a piece that stands alone. */

/** What a slot takes from its surroundings, and so must carry along when it stands alone. */
const INHERITED = ['color', 'font-size', 'font-weight', 'justify-content', 'text-align'];
/** Pieces are set this many pixels from the leaf's corner, so that it clips nothing that stands out of them. */
const MARGIN = 24;
/** The cells of a grid differ by 1/64 pixel. Sizes are rounded to this, so that they are one kind of slot. */
const SIZE_STEP = 1 / 8;

/**
 * The box that a piece for `slot` is set in. The fewer kinds there are, the fewer pieces need setting.
 * @type {(slot: Element, box: DOMRect) => DOMRect}
 */
function boxAlone(slot, { left, top, right, bottom, width, height }) {
  const rounded = (/** @type {number} */ size) => Math.round(size / SIZE_STEP) * SIZE_STEP;
  // Text looks the same wherever it stands.
  if (slot.matches('.fit')) return new DOMRect(MARGIN, MARGIN, rounded(width), rounded(height));
  // Chrome snaps each edge of a box to a whole pixel, so several boxes must keep their fractions.
  if (!slot.matches('.outline')) return new DOMRect(MARGIN + (left % 1), MARGIN + (top % 1), width, height);
  // One box need only stand where it snaps to the same size.
  const place = (/** @type {number} */ from, /** @type {number} */ to) => MARGIN + (Math.round(to) - Math.round(from) - rounded(to - from)) / 2;
  return new DOMRect(place(left, right), place(top, bottom), rounded(width), rounded(height));
}

/**
 * An empty copy of `leaf`, and in it a copy of `slot` that stands in `box`.
 * @type {(leaf: Element, slot: Element, box: DOMRect) => Wrapper}
 */
function wrapper(leaf, slot, { left, top, width, height }) {
  const computed = getComputedStyle(slot);
  const inherited = INHERITED.map((name) => `${name}:${computed.getPropertyValue(name)}`).join(';');
  const copy = Object.assign(document.createElement('div'), { className: `alone ${slot.className}`, lang: Structure.langOf(slot) });
  copy.setAttribute('style', `left:${left}px;top:${top}px;width:${width}px;height:${height}px;${inherited}`);
  const outer = /** @type {Element} */ (leaf.cloneNode(false));
  outer.append(copy);
  const after = `</div></${leaf.localName}>`;
  return [outer.outerHTML.slice(0, -after.length), after];
}

/**
 * Where a slot is and what a piece for it is set in, unless it is hidden.
 * @param {Element} slot
 */
function measureSlot(slot) {
  const [box] = slot.getClientRects();
  const leaf = slot.closest('.leaf');
  if (!box || !leaf) return null;
  const alone = boxAlone(slot, box);
  // The copy's middle goes where the slot's middle is.
  return { left: box.left + (box.width - alone.width) / 2, top: box.top + (box.height - alone.height) / 2, wrapper: wrapper(leaf, slot, alone) };
}

/**
 * How a piece stands in its slot, if it is nothing but text that runs from left to right and fits as it is.
 * @param {Element} piece
 */
export function line(piece) {
  if (!piece.matches('[dir=ltr] > .fit') || piece.querySelector('svg') || !piece.firstElementChild) return null;
  const outer = piece.getBoundingClientRect();
  const inner = piece.firstElementChild.getBoundingClientRect();
  const room = outer.width - inner.width;
  if (room <= 0 || inner.height > outer.height) return null;
  return { room, alignment: Math.round((2 * (inner.left - outer.left)) / room) / 2, lang: Structure.langOf(piece) };
}

/**
 * The top of the first text in a slot for text.
 * @param {Element} piece
 */
function textTop(piece) {
  const text = piece.matches('.fit') && document.createTreeWalker(piece, NodeFilter.SHOW_TEXT).nextNode();
  const range = new Range();
  if (text) range.selectNode(text);
  return range.getClientRects()[0]?.top;
}

/** @param {Element} piece */
export function of(piece) {
  const { left, top } = piece.getBoundingClientRect();
  const contents = piece.firstElementChild || piece;
  const box = contents.getBoundingClientRect();
  const edgeLeft = contents instanceof SVGElement || piece.matches('.outline') ? box.left : null;
  const slots = Array.from(piece.querySelectorAll('sheet-slot'));
  return { left, top, contentsTop: textTop(piece) ?? box.top, edgeLeft, slots: slots.map(measureSlot), ...Structure.of(piece, slots), figure: Structure.figure(piece) };
}
