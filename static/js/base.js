// What every other script relies on.

/**
 * @typedef {object} Field One option, as the program declares it.
 * @property {string} name
 * @property {string} help
 * @property {string | null} default
 * @property {'choice' | 'number' | 'flag' | 'text'} kind
 * @property {string[]} [values]
 * @property {number} [least]
 * @property {number} [most]
 * @property {number | null} [longest]
 */
/** @typedef {{ name: string, title: string, lang: string, words: number, has_book: boolean }} NamedList */
/**
 * @typedef {{ name: string, label: string, sides: string[], answers: string | null, mix: string | null }} DeclaredMode
 *   `answers` is the side that has the answers to its printed clues, `mix` is its standard one, and `label` is the key of its name.
 */
/** @typedef {Record<string, string>} Strings */
/** @typedef {Record<string, string | number | undefined>} Values What fills the fields of a string. */
/** @typedef {Record<string, string>} OptionValues Every option by name, with its default if it is not set. */

/**
 * Set by `data.js`, which the program writes.
 * @type {{
 *   options: Field[], defaults: string, maxGames: number | null, lists: NamedList[],
 *   signs: KnownSigns, papers: Record<string, [number, number]>, packs: SitePack[],
 *   modes: DeclaredMode[], limits: { bytes: number, words: number, wordChars: number, glossChars: number, clueChars: number, board: [number, number] },
 *   words: Record<string, string[]>, books: Record<string, Book>,
 *   pictures: { list: string, credit: string, files: string[], languages: string[], symbols: Strings, names: Record<string, Strings> },
 * }}
 */
var DATA;

/**
 * An option's default, or empty text if it has none.
 * @param {string} name
 */
function defaultOf(name) {
  return DATA.options.find((field) => field.name === name)?.default || '';
}

/** Whether the page comes from a server, and not from a static site or a file. Only a server limits the size of a pack. */
function hasServer() {
  return DATA.maxGames !== null;
}

/** An error that a person can act on. Its words are looked up when it is shown, so they follow the page's language. */
class Problem extends Error {
  /**
   * @param {string} key Of its string in the table `problem`, which gives the cause and then the fix.
   * @param {Values} [values]
   */
  constructor(key, values = {}) {
    super();
    this.key = key;
    this.values = values;
    /** The option at fault, or `id`. It is empty if no one field is. */
    this.field = '';
    /** The name of the file that it is about, if it is. */
    this.file = '';
  }

  get message() {
    return (this.file && `${quoted(this.file)}: `) + Language.say(`problem_${this.key}`, this.values);
  }

  /**
   * Names the field at fault.
   * @param {string} field
   */
  at(field) {
    return Object.assign(this, { field });
  }

  /**
   * Whatever was thrown, or a server's message, as a problem.
   * @param {unknown} error
   */
  static from(error) {
    return error instanceof Problem ? error : new Problem('other', { detail: sentence(error instanceof Error ? error.message : String(error)) });
  }

  /**
   * What to show a person for something that was thrown.
   * @param {unknown} error
   */
  static text(error) {
    return Problem.from(error).message;
  }
}

/**
 * A message with a capital, unless it starts with the name of an option or a file.
 * @param {string} message
 */
function sentence(message) {
  return message.replace(/^\p{Ll}(?=[\p{L}\p{M}’']* )/u, (letter) => letter.toLocaleUpperCase(Language.code()));
}

/**
 * A user's text in quotes, short enough to repeat in a message.
 * @param {string} text
 */
function quoted(text) {
  const characters = Array.from(text.slice(0, 100).replace(/\p{Cc}/gu, '\ufffd'));
  return `"${characters.slice(0, 48).join('')}${characters.length > 48 ? '…' : ''}"`;
}

/**
 * @template T
 * @param {T[]} items
 * @param {(item: T) => unknown} test
 */
function countOf(items, test) {
  return items.reduce((count, item) => count + (test(item) ? 1 : 0), 0);
}

/**
 * @param {string} text
 * @param {RegExp} pattern With the flag g.
 */
function howMany(text, pattern) {
  return (text.match(pattern) || []).length;
}

/** @param {number} length */
function range(length) {
  return Array.from({ length }, (_, index) => index);
}

/** The top of the site, which is two folders above this script. */
const ROOT = new URL('../../', /** @type {HTMLScriptElement} */ (document.currentScript).src);

/**
 * Runs one of the site's scripts. Data comes in scripts, so that it loads from a folder too.
 * @param {string} path From the top of the site.
 * @returns {Promise<unknown>}
 */
function loadScript(path) {
  const src = new URL(path, ROOT).href;
  return new Promise((onload, reject) => {
    document.head.append(Object.assign(document.createElement('script'), { src, onload, onerror: () => reject(new Problem('not_loaded')) }));
  });
}
