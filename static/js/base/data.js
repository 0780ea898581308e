// What the program tells a page that deals games. `src/site/data.rs` writes it into the page.

import * as Dom from './dom.js';

/**
 * @typedef {object} Field One option, as the program declares it.
 * @property {'run' | 'size'} [also] What it takes beside one value of its kind.
 * @property {string} name
 * @property {string} help
 * @property {string | null} default
 * @property {'choice' | 'number' | 'flag' | 'text'} kind
 * @property {string[]} [values]
 * @property {number} [least]
 * @property {number} [most]
 * @property {number | null} [longest]
 */
/** @typedef {{ name: string, title: string, lang: string, words: number, book: string | null, script: string }} NamedList */
/**
 * @typedef {{ name: string, label: string, sides: string[], answers: string | null, mix: string | null }} DeclaredMode
 *   `answers` is the side that has the answers to its printed clues, `mix` is its standard one, and `label` is the key of its name.
 */
/** @typedef {Record<string, string>} OptionValues Every option by name, with its default if it is not set. */
/**
 * @typedef {object} SitePack Those games of a pack that are out and are dealt alike.
 * @property {string} name
 * @property {string} start
 * @property {number} games
 * @property {number} step How far apart its ids are.
 * @property {number} place How many games of the pack come before its first.
 * @property {string | null} link The generator's state for its first game, unless its words are too many for a link.
 * @property {string | null} printedList What older links call its list, which may have changed since.
 */
/**
 * @typedef {Record<'words' | 'others' | 'languages' | 'codes' | 'conjunctions' | 'errors', string[]>
 *   & Record<'greeting' | 'year', string> & { doubts: { kind: string, pattern: string, percent: number }[] }} KnownSigns
 */
/**
 * @typedef {object} Spelling `src/locale/spelling.toml` explains each field.
 * @property {string} articles
 * @property {string} unspaced
 * @property {{ stem: number, from: string, to: string, stays: boolean }[]} endings
 * @property {{ lang: string, letters: string, never: string }[]} languages
 */

/**
 * @type {{
 *   options: Field[], defaults: string, maxGames: number | null, lists: NamedList[], packs: SitePack[],
 *   signs: KnownSigns, spelling: Spelling, papers: Record<string, [number, number]>, modes: DeclaredMode[],
 *   limits: { bytes: number, words: number, wordChars: number, glossChars: number, clueChars: number, board: [number, number] },
 *   pictures: { list: string, credit: string, files: string[], languages: string[] },
 * }}
 */
export const DATA = JSON.parse(Dom.get('data').textContent || '');

/**
 * An option's default, or empty text if it has none.
 * @param {string} name
 */
export function defaultOf(name) {
  return DATA.options.find((field) => field.name === name)?.default || '';
}

/** Whether the page comes from a server, and not from a static site or a file. Only a server limits the size of a pack. */
export function hasServer() {
  return DATA.maxGames !== null;
}

/**
 * What the program declares about a mode.
 * @param {string} name
 */
export function declaredMode(name) {
  return /** @type {DeclaredMode} */ (DATA.modes.find((mode) => mode.name === name));
}
