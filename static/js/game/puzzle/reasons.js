// Why a word fits its clue by a second meaning. It follows `src/game/puzzle/reasons.rs`.

import { loadBuiltIn } from '../../base/load.js';

/** @import { Strings } from '../../base/collections.js' */

/** The reasons of each book that has loaded, by the key of a clue and then of a word. */
const loaded = /** @type {Record<string, Record<string, Strings | undefined> | undefined>} */ ({});

/** @param {string | null | undefined} book A user's table has no name, and no reasons. */
export async function load(book) {
  if (book) loaded[book] = await loadBuiltIn(`reasons/${book}`);
}

/**
 * The reasons for those of a clue's answers that need one, as one line.
 * @type {(book: string | null | undefined, clue: { key: string, answers: string[] }) => string}
 */
export const why = (book, { key, answers }) => answers.flatMap((word) => loaded[book || '']?.[key]?.[word] || []).join(' · ');
