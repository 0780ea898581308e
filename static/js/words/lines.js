// Text to rows: what separates the words.

const Lines = (() => {
  const GLOSSES = [' -', '- ', '->', ' –', '– ', '—', '=', '→', ': ', '：', ' / ', ' (', ' __'];
  const { BARS, BLANK, COMMAS, SEMICOLONS, TABS, trim } = Split;

  /** @param {string} text */
  function withoutHtml(text) {
    const parts = text.split('<').map((part, index) => (index ? part.slice(part.indexOf('>') + 1) : part));
    return parts.join('').replace(/&nbsp;/g, ' ').replace(/&amp;/g, '&');
  }

  /** @param {Snippet[]} lines */
  function stripBrackets(lines) {
    const text = lines.map((snippet) => snippet.text).join('');
    if (/^\[[^[\]]*\]$/.test(text)) lines.forEach((snippet) => (snippet.text = snippet.text.replace(/[[\]]/g, '')));
  }

  /** @param {Snippet[]} lines */
  function glossedRows(lines) {
    const gloss = new RegExp(GLOSSES.join('|').replace('(', '\\('));
    const rows = lines.map(({ line, text }) => {
      const found = gloss.exec(text);
      if (!found?.index || /[\t;,|"]/.test(text.slice(0, found.index))) return { line, cells: [text] };
      return { line, cells: [trim(text.slice(0, found.index)), trim(text.slice(found.index + found[0].length).replace(/^[>=]+/, ''))] };
    });
    const glossed = countOf(rows, (row) => row.cells.length > 1);
    return glossed >= 6 && glossed * 10 >= lines.length * 8 ? rows : undefined;
  }

  /** @param {Snippet[]} lines */
  function pairedRows(lines) {
    const inPairs = lines.slice(1).every(({ line }, above) => (line === lines[above].line + 1) === (above % 2 === 0));
    if (!inPairs || lines.length < 12 || lines.length % 2) return undefined;
    return range(lines.length / 2).map((pair) => ({ line: lines[2 * pair].line, cells: [lines[2 * pair].text, lines[2 * pair + 1].text] }));
  }

  /** @param {Snippet[]} lines */
  function spacedRows(lines) {
    const aligned = countOf(lines, ({ text }) => / {2}|\u3000/.test(text)) * 10 >= lines.length * 8;
    const cells = (/** @type {string} */ text) => (aligned ? text.split(/ {2}|\u3000/).map((cell) => trim(cell)).filter(Boolean) : Split.cells(text, ''));
    return lines.map(({ line, text }) => ({ line, cells: cells(text) }));
  }

  /**
   * How many lines `separators` cut, or 0 if that is so little of the file that they are parts of phrases.
   * @param {Snippet[]} lines
   * @param {string} separators
   */
  function linesCut(lines, separators) {
    const any = new RegExp(`[${separators}]`);
    const counts = lines.filter(({ text }) => any.test(text)).map(({ text }) => Split.cells(trim(text, BLANK), separators).length);
    const cut = counts.filter((count) => count > 1);
    return cut.reduce((sum, count) => sum + count, 0) > lines.length - cut.length ? cut.length : 0;
  }

  /** @param {Snippet[]} lines */
  function separatorsOf(lines) {
    const counts = [TABS, SEMICOLONS, COMMAS, BARS].map((separators) => ({ separators, count: linesCut(lines, separators) }));
    const best = counts.reduce((most, next) => (next.count > most.count ? next : most));
    if (!best.count) return '';
    if (lines.length >= 6 || ![COMMAS, SEMICOLONS].includes(best.separators)) return best.separators;
    const text = lines.map((snippet) => snippet.text).join('');
    const uses = (/** @type {string} */ separators) => text.split(new RegExp(`[${separators}]`)).length - 1;
    return [COMMAS, SEMICOLONS].filter((each) => uses(each) * 4 >= Math.max(uses(COMMAS), uses(SEMICOLONS))).join('');
  }

  return {
    /**
     * @param {string} text
     * @param {Notes} notes
     * @returns {Row[]}
     */
    rows(text, notes) {
      const all = Split.lines(text);
      if (all.length > DATA.limits.words * 2 || text.split(/[,;\t|]/).length - 1 > DATA.limits.words * 4) throw Refusal.tooManyWords();
      if (all.slice(0, 5).some((snippet) => snippet.text === '#html:true')) all.forEach((snippet) => (snippet.text = withoutHtml(snippet.text)));
      const lines = Outline.withoutRemarks(all, notes);
      const json = JsonList.rows(lines, notes);
      if (json) return json;
      const padding = linesCut(lines, TABS) ? new RegExp(`(?!\t)${BLANK.source}`, 'u') : BLANK;
      for (const line of lines) line.text = trim(line.text, padding);
      stripBrackets(lines);
      const listed = Markers.stripped(lines, notes);
      Outline.stripLabels(listed, notes);
      const separators = separatorsOf(listed);
      const rows = glossedRows(listed) || pairedRows(listed) || (separators ? Split.rows(listed, separators) : spacedRows(listed));
      return Outline.withoutHeadings(rows, notes);
    },
  };
})();
