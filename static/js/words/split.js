// Lines to cells.

const Split = (() => {
  const COMMAS = ',，、،､﹐፣';
  const SPACE = /\p{White_Space}/u;
  const BLANK = /[\p{White_Space}\u200b\ufeff\u00ad]/u;
  const LINES_IN_A_CELL = 12;

  /**
   * A loop, since a pattern that ends in `+$` takes quadratic time.
   * @param {string} text
   * @param {RegExp} padding
   */
  function trimEnd(text, padding) {
    let end = text.length;
    while (end && padding.test(text[end - 1])) end--;
    return text.slice(0, end);
  }

  /**
   * @param {string} text
   * @param {RegExp} [padding]
   */
  function trim(text, padding = SPACE) {
    let start = 0;
    while (start < text.length && padding.test(text[start])) start++;
    return trimEnd(text.slice(start), padding);
  }

  /**
   * The place of the quote that closes the one at `start`, or -1.
   * @param {string} line
   * @param {number} start
   */
  function closingQuote(line, start) {
    let end = line[start] === '"' ? line.indexOf('"', start + 1) : -1;
    while (end >= 0 && line[end + 1] === '"') end = line.indexOf('"', end + 2);
    return end;
  }

  /**
   * Cuts `line` at each of `separators` that is not inside a cell in double quotes.
   * @param {string} line
   * @param {string} separators
   */
  function cells(line, separators) {
    /** @param {number} at */
    const endsCell = (at) => at >= line.length || separators.includes(line[at]);
    /** @param {number} at */
    const pastPadding = (at) => {
      while (!endsCell(at) && BLANK.test(line[at])) at++;
      return at;
    };
    const found = [];
    for (let at = 0; at <= line.length; at++) {
      const start = pastPadding(at);
      const close = closingQuote(line, start);
      if (close >= 0 && endsCell(pastPadding(close + 1))) {
        found.push(line.slice(start + 1, close).replace(/""/g, '"'));
        at = pastPadding(close + 1);
      } else {
        for (at = start; !endsCell(at);) at++;
        found.push(trimEnd(line.slice(start, at), BLANK));
      }
    }
    return found;
  }

  return {
    TABS: '\t',
    SEMICOLONS: ';；؛',
    COMMAS,
    BARS: '|',
    BLANK,
    trim,
    trimEnd,
    cells,

    /**
     * The lines that are not blank, untrimmed, with their numbers.
     * @param {string} text
     * @returns {Snippet[]}
     */
    lines: (text) =>
      text
        .split(/\r\n|[\n\r\v\f\x85\u2028\u2029]/)
        .map((line, index) => ({ line: index + 1, text: line }))
        .filter((snippet) => trim(snippet.text, BLANK)),

    /**
     * Cuts lines into rows. A quoted cell may run over several lines.
     * @param {Snippet[]} lines
     * @param {string} separators
     */
    rows(lines, separators) {
      /** @param {Snippet} snippet */
      const hasOddQuotes = (snippet) => snippet.text.split('"').length % 2 === 0;
      /** @type {Row[]} */
      const rows = [];
      for (let at = 0; at < lines.length; at++) {
        const row = { line: lines[at].line, cells: cells(lines[at].text, separators) };
        const open = hasOddQuotes(lines[at]) && row.cells.some((cell) => cell.startsWith('"'));
        const more = open ? lines.slice(at + 1, at + 1 + LINES_IN_A_CELL).findIndex(hasOddQuotes) + 1 : 0;
        if (more) row.cells = cells(lines.slice(at, at + more + 1).map((snippet) => snippet.text).join(' '), separators);
        rows.push(row);
        at += more;
      }
      return rows;
    },

    /**
     * The value of the `words` option that stands for exactly these words.
     * @param {string[]} words
     */
    joinTyped(words) {
      const awkward = new RegExp(`^"|[${COMMAS}]`);
      return words.map((word) => (words.length === 1 || awkward.test(word) ? `"${word.replace(/"/g, '""')}"` : word)).join(',');
    },
  };
})();
