// What people write above a list or a column.

const Headings = {
  /**
   * What a heading says about its column, if it is one.
   * @param {string} cell
   */
  kind(cell) {
    const name = Split.trimEnd(WordList.key(WordList.clean(cell)), /[:.：]/);
    const parts = name.split(' ');
    const names = !/^\p{Lowercase}/u.test(cell) && parts.length <= 5 ? [name, ...parts] : [name];
    return /** @type {const} */ (['words', 'languages', 'others']).find((kind) => DATA.headings[kind].some((known) => names.includes(known)));
  },

  /** @param {string} line */
  namesAUnit: (line) =>
    line.includes(' ') && /\d/.test(line) && WordList.key(WordList.clean(line)).split(' ').some((part) => DATA.headings.units.includes(part)),
};
