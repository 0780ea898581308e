// A page without its secrets, for a screen that a player may see. It keeps its look, with a bar for each hidden word.

/** @import { Cell, Mark, PageValues } from '../page/page.js' */

/** @type {Cell} */
const HIDDEN_CELL = { word: '', gloss: '', text: '\u00a0', name: '', picture: '', kind: 'veiled' };
/** @type {Mark} */
const HIDDEN_MARK = { role: 'veiled', symbol: 'none' };

/** @type {<T>(items: T[] | undefined, hide: (item: T) => unknown) => unknown[] | undefined} */
const each = (items, hide) => items?.map(hide);
const cells = (/** @type {unknown[] | undefined} */ items) => each(items, () => HIDDEN_CELL);
const marks = (/** @type {unknown[] | undefined} */ items) => each(items, () => HIDDEN_MARK);
const groups = (/** @type {any[] | undefined} */ items) => each(items, (group) => ({ ...group, cards: cells(group.cards), words: [] }));

/**
 * @param {PageValues & Record<string, any>} page
 * @returns {PageValues}
 */
export const over = (page) => ({
  ...page,
  cards: each(page.cards, (/** @type {any} */ card) => ({ ...card, mark: card.mark && HIDDEN_MARK, marks: marks(card.marks) })),
  groups: groups(page.groups),
  keys: each(page.keys, (/** @type {any} */ key) => ({ ...key, groups: groups(key.groups) })),
  grids: each(page.grids, (/** @type {any} */ grid) => ({ ...grid, marks: marks(grid.marks) })),
  puzzles: each(page.puzzles, (/** @type {any} */ puzzle) =>
    ({ ...puzzle, clues: each(puzzle.clues, (/** @type {any} */ clue) => ({ ...clue, answers: cells(clue.answers), why: '' })) })),
});
