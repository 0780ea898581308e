// The paper, its margins and the scale of a page on it. It follows `src/options/paper.rs` and `src/page/look.rs`.

import { DATA } from '../base/data.js';

/** @import { OptionValues } from '../base/data.js' */

/** @type {Record<string, number>} */
const MILLIMETRES = { mm: 1, cm: 10, in: 25.4 };
const SIDES = { least: 60, most: 600 };
const MOST_MARGIN = 100;
/** A sheet is designed for A4, with these sides and this margin in millimetres, and is scaled to other pages. */
const DESIGN = { width: 210, height: 297, margin: 11 };
const LEAST_MARGIN = 8.8;
/** A book's inner margin is wider than the others by this much. */
const GUTTER = 5;
/** The least inner margin for a book of up to so many pages. */
const INNER_MARGINS = [[150, 10], [300, 13], [500, 16.5], [700, 19.5], [Infinity, 22.5]];
/** A sheet with a key needs at least this share of the room that it has on A4. */
const LEAST_ROOM = 0.44;

const rounded = (/** @type {number} */ length, steps = 100) => Math.round(length * steps) / steps;

/**
 * Each of the usual ways to write a size, made into one.
 * @param {string} text
 */
export const tidied = (text) =>
  text.toLowerCase().replace(/\s/g, '').replace(/×|by/g, 'x').replace(/,/g, '.').replace(/inch(es)?|["”]/g, 'in').replace(/(mm|cm|in)x(?=.*\1$)/g, 'x');

/** @param {string} text */
function lengths(text) {
  const [, numbers = '', unit] = text.match(/^([\d.x]+)(mm|cm|in)$/) || [];
  return numbers.split('x').map((number) => rounded(Number(number || NaN) * MILLIMETRES[unit]));
}

/**
 * The width and height of a paper, if `text` is one.
 * @param {string} text
 */
export function size(text) {
  const sides = lengths(text);
  const isSize = sides.length === 2 && sides.every((side) => side >= SIDES.least && side <= SIDES.most);
  return isSize ? sides : Object.entries(DATA.papers).find(([name]) => name === text)?.[1];
}

/** @param {string} text */
export function margin(text) {
  const [length, ...more] = text === '0' ? [0] : lengths(text);
  return !more.length && length <= MOST_MARGIN ? length : undefined;
}

/** @param {OptionValues} options */
export const pagesALeaf = ({ layout }) => (['two-up', 'booklet'].includes(layout) ? 2 : 1);

/**
 * The paper in millimetres as it goes through the printer, its margin, and one page's size against A4.
 * @param {OptionValues} options
 */
export function measures(options) {
  const sides = size(options.paper) || [];
  const [width, height] = pagesALeaf(options) === 1 ? sides : [Math.max(...sides), Math.min(...sides)];
  const pageWidth = width / pagesALeaf(options);
  const byPaper = rounded(Math.min(pageWidth / DESIGN.width, height / DESIGN.height), 1000);
  const given = margin(options.margin);
  const edge = given ?? rounded(Math.max(LEAST_MARGIN, DESIGN.margin * byPaper));
  const across = pageWidth - 2 * edge - (options.layout === 'book' ? GUTTER : 0);
  const room = rounded(Math.min(across / (DESIGN.width - 2 * DESIGN.margin), (height - 2 * edge) / (DESIGN.height - 2 * DESIGN.margin)), 1000);
  return { width, height, margin: edge, scale: given === undefined ? byPaper : room, room };
}

/** @type {(options: OptionValues, hasKeys: boolean) => boolean} */
export const hasRoom = (options, hasKeys) => measures(options).room >= (hasKeys ? LEAST_ROOM : LEAST_ROOM / 2);

/** @type {(options: OptionValues, pages: number) => number} */
export const innerMargin = (options, pages) => rounded(Math.max(measures(options).margin + GUTTER, INNER_MARGINS.filter(([most]) => pages <= most)[0][1]));
