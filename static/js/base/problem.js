// An error that a person can act on. It follows `src/problem.rs`.

/** @typedef {Record<string, string | number | undefined>} Values What fills the fields of a string. */

/** Its words are looked up when it is shown, so they follow the page's language. */
export class Problem extends Error {
  /**
   * @param {string} key Of its string in the table `problem`, which gives the cause and then the fix.
   * @param {Values} [values]
   */
  constructor(key, values = {}) {
    super(key);
    this.key = key;
    this.values = values;
    /** The option at fault, or `id`. It is empty if no one field is. */
    this.field = '';
    /** The name of the file that it is about, if it is. */
    this.file = '';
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
    return error instanceof Problem ? error : new Problem('other', { detail: error instanceof Error ? error.message : String(error) });
  }
}

/**
 * A user's text in quotes, short enough to repeat in a message.
 * @param {string} text
 */
export function quoted(text) {
  const characters = Array.from(text.slice(0, 100).replace(/\p{Cc}/gu, '\ufffd'));
  return `"${characters.slice(0, 48).join('')}${characters.length > 48 ? '…' : ''}"`;
}
