// Rows to words: which rows are headings, and which column is meant.

const Table = (() => {
  /** @typedef {{ index: number, holdsWords: boolean, holdsNumbers: boolean, lowerCase: boolean }} Column */

  const SAMPLE_ROWS = 400;
  const SAMPLE_COLUMNS = 64;

  const filled = (/** @type {Row} */ row) => countOf(row.cells, Boolean);
  const hasLetter = (/** @type {string} */ cell) => /\p{Alphabetic}/u.test(cell);
  const keyOf = (/** @type {string} */ cell) => WordList.key(WordList.clean(cell));
  const isNumber = (/** @type {string} */ text) => /^\+?\d+$/.test(text);

  /**
   * @param {Row[]} rows
   * @returns {Column[]}
   */
  function columnsOf(rows) {
    return range(SAMPLE_COLUMNS).flatMap((index) => {
      const cells = rows.map((row) => row.cells[index]).filter(Boolean);
      if (!cells.length || cells.length * 3 < rows.length) return [];
      const mostly = (/** @type {(cell: string) => boolean} */ test) => countOf(cells, test) * 10 >= cells.length * 7;
      const short = mostly((cell) => Array.from(cell).length <= DATA.limits.wordChars && cell.split(' ').length <= 3);
      return {
        index,
        holdsWords: short && mostly(hasLetter) && new Set(cells).size * 3 > cells.length,
        holdsNumbers: !cells.some(hasLetter),
        lowerCase: mostly((cell) => /^\p{Lowercase}/u.test(cell)),
      };
    });
  }

  /**
   * @param {Row} row
   * @param {Column[]} columns
   * @param {boolean} isTable
   * @param {string} wanted
   */
  function isHeader(row, columns, isTable, wanted) {
    const cells = row.cells.slice(0, SAMPLE_COLUMNS).filter(Boolean);
    if (wanted && wanted !== 'all' && !isNumber(wanted) && cells.some((cell) => keyOf(cell) === wanted)) return true;
    const kinds = cells.map(Headings.kind).filter(Boolean);
    const top = (/** @type {Column} */ column) => row.cells[column.index] || '';
    const overNumbers = columns.some((column) => column.holdsNumbers && hasLetter(top(column)));
    const capitals = [2, 3].includes(columns.length) && columns.every((column) => /^\p{Uppercase}/u.test(top(column))) && columns[0].lowerCase;
    return isTable && (kinds.length * 2 > filled(row) || (kinds.includes('words') && filled(row) <= 4) || overNumbers || capitals);
  }

  /**
   * @param {string} wanted
   * @param {string[]} names
   * @param {Row[]} rows
   */
  function find(wanted, names, rows) {
    const width = rows.reduce((most, row) => Math.max(most, row.cells.length), 0);
    const named = names.findIndex((name) => keyOf(name) === wanted);
    if (named >= 0) return named;
    if (isNumber(wanted) && Number(wanted) >= 1 && Number(wanted) <= width) return Number(wanted) - 1;
    const choices = names.filter(Boolean).slice(0, 12).map((name) => `${quoted(name)}, `).join('');
    throw new Problem(`the table has no column ${quoted(wanted)}`, `Choose from: ${choices}a number from 1 to ${width}, or all.`);
  }

  /**
   * The likeliest column, or none if every cell is a word.
   * @param {Column[]} columns
   * @param {string[]} names
   * @param {Row[]} rows
   * @param {Notes} notes
   */
  function guess(columns, names, rows, notes) {
    const kindOf = (/** @type {Column} */ column) => Headings.kind(names[column.index] || '');
    const wordy = columns.filter((column) => column.holdsWords);
    const widest = rows.reduce((most, row) => Math.max(most, filled(row)), 0);
    const inPairs = widest === 2 || (columns.length <= 3 && rows.length >= 25);
    const isGrid = !names.length && wordy.length === columns.length && !(inPairs && (columns.length > 1 || widest <= 3));
    const likeliest =
      wordy.find((column) => kindOf(column) === 'words') ||
      columns.find((column) => kindOf(column) === 'words' && !column.holdsNumbers) ||
      wordy.find((column) => kindOf(column) !== 'others') ||
      wordy[0];
    const chosen = isGrid ? undefined : likeliest?.index;
    if (widest > 1 && chosen !== undefined) {
      notes.say(Note.oneColumn(chosen + 1, names[chosen]));
    } else if (widest > 1 && rows.every((row) => filled(row) === widest)) {
      notes.say(Note.allColumns(widest));
    }
    return chosen;
  }

  return {
    /**
     * @param {Row[]} all
     * @param {string} column
     * @param {Notes} notes
     * @returns {Snippet[]}
     */
    snippets(all, column, notes) {
      const rows = all.filter(filled);
      const wanted = keyOf(column);
      const titles = rows.findIndex((row) => filled(row) > 1);
      if (titles >= 0 && titles <= 3 && countOf(rows, (row) => filled(row) > 1) * 2 >= rows.length - titles) {
        rows.splice(0, titles).forEach((row) => notes.skip(row.line, 'title'));
      }
      const columns = columnsOf(rows.slice(rows.length > 2 ? 1 : 0).slice(0, SAMPLE_ROWS));
      const isTable = rows.length > 2 && rows.some((row) => row.cells.length > 1);
      const header = rows.length > 1 && isHeader(rows[0], columns, isTable, wanted) ? rows.shift() : undefined;
      if (header?.line) notes.skip(header.line, 'column-headings');
      const names = header?.cells || [];
      const choose = () => {
        if (!wanted) return isTable ? guess(columns, names, rows, notes) : undefined;
        if (wanted === 'all') return undefined;
        if (names.length || wanted === '1' || rows.some((row) => row.cells.length !== 1)) return find(wanted, names, rows);
        notes.say(Note.onlyColumn(wanted));
        return undefined;
      };
      const chosen = choose();
      return rows.flatMap(({ line, cells }) => (chosen === undefined ? cells : [cells[chosen]]).filter(Boolean).map((text) => ({ line, text })));
    },
  };
})();
