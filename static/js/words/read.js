// The whole way from files and typed text to one list.

/** @typedef {{ words: string[], notes: Note[] }} Reading Different words in the order given, and what was skipped or merged. */

const Read = (() => {
  /**
   * @param {Snippet[]} snippets
   * @param {Notes} notes
   * @returns {Reading}
   */
  function wordsOf(snippets, notes) {
    const { words: most, wordChars } = DATA.limits;
    if (snippets.length > most) throw Refusal.tooManyWords();
    const words = [];
    let tooLong = 0;
    for (const { line, text } of snippets) {
      const word = WordList.clean(Characters.withoutUnseen(text));
      if (word.length > wordChars && Array.from(word).length > wordChars) {
        tooLong++;
        notes.skip(line, 'too-long');
      } else if (/[\p{Cc}\ufffd]/u.test(word)) {
        notes.skip(line, 'damaged');
      } else if (Characters.isPiledUp(word)) {
        notes.skip(line, 'piled-up');
      } else if (!Characters.isInvisible(word)) {
        words.push(word);
      }
    }
    if (tooLong > words.length) {
      throw Refusal.notAList('running text', `Put words of up to ${wordChars} characters one to a line, or separate them with commas.`);
    }
    if (!words.length) throw new Problem('the list is empty', 'Put one word on each line.');
    return { words, notes: notes.finish() };
  }

  /**
   * The lines of a list that says `# format: exact` at its top, as `src/words/exact.rs` reads them; or nothing.
   * @param {string} text
   */
  function exactLines(text) {
    if (!text.startsWith('#')) return undefined;
    const lines = text.split('\n').map((line, index) => ({ line: index + 1, text: line }));
    const leading = (/** @type {RegExp} */ pattern) => [...lines.map((line) => pattern.test(line.text)), false].indexOf(false);
    if (!lines.slice(0, leading(/^#/)).some((line) => /^#\s*format\s*:\s*exact\s*$/i.test(line.text))) return undefined;
    return lines.slice(leading(/^#.*:/)).filter((line) => !line.text.startsWith('# '));
  }

  /**
   * A text file's words, repeats included.
   * @param {Uint8Array} bytes
   * @param {Hints} hints
   * @returns {Reading & { table: TableSample | null }}
   */
  function file(bytes, hints) {
    const notes = new Notes();
    const text = Characters.withoutUnseen(Decode.text(bytes, hints.lang || '', notes));
    const exact = exactLines(text);
    if (exact) return { ...wordsOf(exact, notes), table: null };
    const { snippets: cells, isColumn, table } = Table.snippets(Lines.rows(text, hints, notes), hints, notes);
    const snippets = Markers.stripped(cells, !isColumn, notes);
    Outline.endSentence(snippets, notes);
    for (const snippet of snippets) snippet.text = Markers.unquote(snippet.text);
    return { ...wordsOf(snippets, notes), table };
  }

  return {
    file,

    /**
     * The words in the value of the `words` option, repeats included.
     * @param {string} text
     */
    typed(text) {
      const cells = (/** @type {Snippet} */ snippet) => Split.cells(snippet.text, Split.COMMAS).map((cell) => ({ line: snippet.line, text: cell }));
      const snippets = Split.lines(text).flatMap(cells).filter((snippet) => snippet.text);
      return snippets.length === 1 && !text.startsWith('"') ? file(new TextEncoder().encode(text), {}) : wordsOf(snippets, new Notes());
    },

    /**
     * @param {(Reading & { name?: string })[]} readings
     * @returns {Reading}
     */
    merge(readings) {
      const named = readings.length > 1;
      const notes = readings.flatMap(({ name, notes: own }) => own.map((note) => (named && name ? Note.inFile(name, note) : note)));
      const all = readings.flatMap((reading) => reading.words);
      if (all.length > DATA.limits.words) throw Refusal.tooManyWords();
      const seen = new Set();
      /** @type {string[][]} */
      const [words, repeats] = [[], []];
      for (const word of all) {
        (seen.has(WordList.key(word)) ? repeats : words).push(word);
        seen.add(WordList.key(word));
      }
      if (repeats.length) notes.push(Note.repeats(repeats));
      return { words, notes };
    },
  };
})();
