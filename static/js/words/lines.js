// Text to rows: what is a comment or a title, and what separates the words.

const Lines = (() => {
  const GLOSSES = [' - ', ' – ', ' — ', ' = ', ': ', '：'];
  const { BARS, BLANK, COMMAS, SEMICOLONS, TABS, trim } = Split;

  /**
   * @param {Entry[]} lines
   * @returns {Row[] | undefined}
   */
  function jsonRows(lines) {
    if (!/^[[{]/.test(trim(lines[0]?.text || ''))) return undefined;
    const text = lines.map((entry) => trim(entry.text)).join(' ').replace(/,\p{White_Space}*\]$/u, ']');
    let items;
    try {
      const value = JSON.parse(text);
      items = Array.isArray(value) ? value : value.words;
    } catch {
      if (!trim(text.slice(1)).startsWith('"')) return undefined;
    }
    if (!Array.isArray(items)) throw new Problem('this looks like JSON, but is not a valid array of words', 'Write it as ["apple", "pear"].');
    const cell = (/** @type {unknown} */ value) => (typeof value === 'string' || typeof value === 'number' ? String(value) : '');
    const isObject = (/** @type {unknown} */ value) => typeof value === 'object' && value !== null && !Array.isArray(value);
    const names = isObject(items[0]) ? Object.keys(items[0]).slice(0, 64) : [];
    const rows = items.map((item, index) => ({
      line: index + 1,
      cells: (isObject(item) ? names.map((name) => item[name]) : [item].flat()).map(cell),
    }));
    return names.length ? [{ line: 0, cells: names }, ...rows] : rows;
  }

  /** @param {Entry} entry */
  function remark(entry) {
    const text = trim(entry.text, BLANK);
    if (/^#+(?:$| |[a-z ]*:)|^\/\/|^sep=[\0-\x7f]?$/.test(text)) return 'a comment';
    return /[:：]$/.test(Split.trimEnd(text, /\*/)) && !text.endsWith('":') ? 'a heading' : '';
  }

  /**
   * @param {Entry[]} all
   * @param {Notes} notes
   */
  function withoutRemarks(all, notes) {
    const underlined = all.length > 2 && /^[-=]{3,}$/.test(trim(all[1].text)) && all[1].line === all[0].line + 1;
    if (underlined) notes.skip(all[0].line, 'a title');
    const lines = all.slice(underlined ? 1 : 0).filter((entry) => !/^(?:[-=_*|:+ ]{3,}|```[a-z]*)$/.test(trim(entry.text)));
    const remarks = lines.filter(remark);
    if (remarks.length === lines.length && remarks.length >= 6) return lines;
    remarks.forEach((entry) => notes.skip(entry.line, remark(entry)));
    return lines.filter((entry) => !remark(entry));
  }

  /** @param {Entry[]} lines */
  function glossedRows(lines) {
    const gloss = GLOSSES.find((each) => {
      const glossed = countOf(lines, ({ text }) => text.includes(each) && !/[\t;,|]/.test(text.slice(0, text.indexOf(each))));
      return glossed >= 6 && glossed * 10 >= lines.length * 8;
    });
    if (!gloss) return undefined;
    return lines.map(({ line, text }) => {
      const at = text.indexOf(gloss);
      return { line, cells: (at < 0 ? [text] : [text.slice(0, at), text.slice(at + gloss.length)]).map((cell) => trim(cell)) };
    });
  }

  /**
   * How many lines `separators` cut, or 0 if that is so little of the file that they are parts of phrases.
   * @param {Entry[]} lines
   * @param {string} separators
   */
  function linesCut(lines, separators) {
    const any = new RegExp(`[${separators}]`);
    const counts = lines.filter(({ text }) => any.test(text)).map(({ text }) => Split.cells(trim(text, BLANK), separators).length);
    const cut = counts.filter((count) => count > 1);
    return cut.reduce((sum, count) => sum + count, 0) > lines.length - cut.length ? cut.length : 0;
  }

  /** @param {Entry[]} lines */
  function separatorsOf(lines) {
    const counts = [TABS, SEMICOLONS, COMMAS, BARS].map((separators) => ({ separators, count: linesCut(lines, separators) }));
    const best = counts.reduce((most, next) => (next.count > most.count ? next : most));
    if (!best.count) return '';
    if (lines.length >= 6 || ![COMMAS, SEMICOLONS].includes(best.separators)) return best.separators;
    const text = lines.map((entry) => entry.text).join('');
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
      if (all.length > DATA.limits.words * 2) throw Refusal.tooManyWords();
      const lines = withoutRemarks(all, notes);
      const json = jsonRows(lines);
      if (json) return json;
      const padding = linesCut(lines, TABS) ? new RegExp(`(?!\t)${BLANK.source}`, 'u') : BLANK;
      for (const line of lines) line.text = trim(line.text, padding);
      Markers.strip(lines, notes);
      const glossed = glossedRows(lines);
      if (glossed) return glossed;
      const separators = separatorsOf(lines);
      if (separators) return Split.rows(lines, separators);
      return Headings.withoutTitle(lines.map((entry) => ({ line: entry.line, cells: Split.cells(entry.text, '') })), notes);
    },
  };
})();
