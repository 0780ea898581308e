// What people write above a list or a column.

const Headings = {
  /**
   * What a heading says about its column, if it is one.
   * @param {string} cell
   */
  kind(cell) {
    const name = Split.trimEnd(WordList.key(WordList.clean(cell)), /[:.：]/);
    return /** @type {const} */ (['words', 'languages', 'others']).find((kind) => DATA.headings[kind].includes(name));
  },

  /** @param {string} line */
  readsAsTitle(line) {
    const name = WordList.key(WordList.clean(line));
    const parts = new Set(name.split(' '));
    const has = (/** @type {string[]} */ names) => names.some((known) => parts.has(known));
    const capital = !/^\p{Lowercase}/u.test(line);
    return Headings.kind(line) === 'words' || (has(DATA.headings.words) && capital) || (has(DATA.headings.units) && /\d/.test(name));
  },
};
