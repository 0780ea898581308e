// One word as a button.

import * as Dom from '../base/dom.js';

/** @import { Cell } from '../page/page.js' */

/** A word that would be smaller than this many pixels is broken instead. */
export const SMALLEST_WHOLE = 10;

/**
 * A card's word, or its picture.
 * @type {(cell: Cell, lang: string) => Element}
 */
export function face({ word, picture, kind }, lang) {
  if (!picture) return Dom.make('bdi', { lang, className: kind }, word);
  return Dom.svg('svg', { class: 'art', viewBox: '-2 -2 40 40' }, Dom.svg('use', { href: `#picture-${picture}`, width: '36', height: '36' }));
}

/** @type {(cell: Cell, value: string, lang: string) => HTMLButtonElement} */
export function make(cell, value, lang) {
  const gloss = cell.gloss ? [Dom.make('span', { className: 'gloss fit' }, Dom.make('bdi', {}, cell.gloss))] : [];
  return Dom.make('button', { type: 'button', className: 'tile', value }, Dom.make('span', { className: 'word fit' }, face(cell, lang)), ...gloss);
}
