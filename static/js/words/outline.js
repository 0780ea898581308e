// What stands around the words: comments, titles, labels and the headings of sections.

const Outline = (() => {
  const { BLANK, trim } = Split;
  const SEPARATOR = new RegExp(`[${Split.COMMAS}${Split.SEMICOLONS}]`);
  const CAPITALS = [/^\p{Uppercase}/u, /^(?!.*\p{Lowercase}).*\p{Uppercase}/su];

  /** @param {Snippet} snippet */
  function remark(snippet) {
    const text = trim(snippet.text, BLANK);
    if (/^#+(?:$| |[a-z ]*:)|^\/\/|^sep=[\0-\x7f]?$/.test(text)) return 'comment';
    return /[:：]$/.test(Split.trimEnd(text, /\*/)) && !text.endsWith('":') ? 'heading' : undefined;
  }

  /**
   * @param {Snippet[]} all
   * @param {Notes} notes
   */
  function withoutRemarks(all, notes) {
    const underlined = all.length > 2 && /^[-=]{3,}$/.test(trim(all[1].text)) && all[1].line === all[0].line + 1;
    if (underlined) notes.skip(all[0].line, 'title');
    const lines = all.slice(underlined ? 1 : 0).filter((snippet) => !/^(?:[-=_*|:+ ]{3,}|```[a-z]*)$/.test(trim(snippet.text)));
    const remarks = lines.filter(remark);
    if (remarks.length === lines.length && remarks.length >= 6) return lines;
    for (const snippet of remarks) notes.skip(snippet.line, /** @type {Reason} */ (remark(snippet)));
    return lines.filter((snippet) => !remark(snippet));
  }

  /**
   * Strips the label from "Animals: cat, dog, owl". Many such lines are flash cards instead.
   * @param {Snippet[]} lines
   * @param {Notes} notes
   */
  function stripLabels(lines, notes) {
    for (const snippet of lines.length < 20 ? lines : []) {
      const colon = [': ', '：'].find((each) => snippet.text.includes(each));
      if (!colon) continue;
      const at = snippet.text.indexOf(colon);
      const [label, rest] = [snippet.text.slice(0, at), snippet.text.slice(at + colon.length)];
      if (SEPARATOR.test(label) || rest.split(SEPARATOR).length < 3) continue;
      notes.say(Note.label(snippet.line, label));
      snippet.text = trim(rest);
    }
  }

  /**
   * Drops the title, and the headings of sections, from a list of one word a row.
   * @param {Row[]} all
   * @param {Notes} notes
   */
  function withoutHeadings(all, notes) {
    const rows = all.filter((row) => row.cells.some(Boolean));
    if (rows.some((row) => countOf(row.cells, Boolean) > 1)) return rows;
    for (let tries = 0; tries < 2; tries++) {
      if (rows.length < 3) return rows;
      const [first, second] = rows;
      const onlyGap = second.line > first.line + 1 && rows[rows.length - 1].line - second.line === rows.length - 2;
      if (onlyGap || Headings.kind(first.cells.join('')) === 'words') notes.skip(rows.splice(0, 1)[0].line, 'title');
    }
    const lines = rows.map((row, index) => ({ row, text: row.cells.join(''), opens: !index || row.line > rows[index - 1].line + 1 }));
    const [openers, others] = [true, false].map((opening) => lines.filter(({ opens }) => opens === opening));
    const setsApart = (/** @type {RegExp} */ capitals) =>
      openers.every(({ text }) => capitals.test(text)) && countOf(others, ({ text }) => capitals.test(text)) * 5 < others.length;
    const headed = openers.length > 1 && CAPITALS.some(setsApart);
    const headings = new Set(lines.filter(({ text, opens }) => (headed && opens) || Headings.namesAUnit(text)).map(({ row }) => row));
    if (headings.size * 3 > rows.length) return rows;
    headings.forEach((row) => notes.skip(row.line, 'heading'));
    return rows.filter((row) => !headings.has(row));
  }

  /**
   * A running list may end as a sentence does: "cat, dog and fish."
   * @param {Snippet[]} snippets
   * @param {Notes} notes
   */
  function endSentence(snippets, notes) {
    const [third, before, last] = snippets.slice(-3);
    if (!last || third.line !== last.line) return;
    if (/^[^.]*[.。]$/.test(last.text)) last.text = last.text.slice(0, -1);
    const spaced = ` ${last.text}`;
    const and = DATA.headings.conjunctions.map((word) => ` ${word} `).find((word) => spaced.includes(word) && !before.text.includes(word));
    if (!and) return;
    notes.say(Note.sentenceEnd(last.text));
    const at = spaced.indexOf(and);
    snippets.splice(-1, 1, ...[spaced.slice(0, at), spaced.slice(at + and.length)].map((text) => ({ line: last.line, text })));
  }

  return { withoutRemarks, stripLabels, withoutHeadings, endSentence };
})();
