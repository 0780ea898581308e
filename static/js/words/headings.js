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

  /**
   * Drops a title, and a heading under it, from a list of one word a row: each stands apart or reads as one.
   * @param {Row[]} rows
   * @param {Notes} notes
   */
  withoutTitle(rows, notes) {
    for (let tries = 0; tries < 2 && rows.length > 2; tries++) {
      const [first, second] = rows;
      const onlyGap = second.line > first.line + 1 && rows[rows.length - 1].line - second.line === rows.length - 2;
      if (onlyGap || Headings.readsAsTitle(first.cells[0])) notes.skip(rows.splice(0, 1)[0].line, 'a title');
    }
    return rows;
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
