// The whole way from files and typed text to one list.

/** @typedef {{ words: string[], notes: string[] }} Reading Different words in the order given, and what was skipped or merged. */

const Read = (() => {
  const UNSEEN = /[\0\u200e\u200f\u061c\u202a-\u202e\u2060\u2066-\u2069]/g;

  /**
   * @param {Entry[]} entries
   * @param {Notes} notes
   * @returns {Reading}
   */
  function wordsOf(entries, notes) {
    const { words: most, wordChars } = DATA.limits;
    if (entries.length > most) throw Refusal.tooManyWords();
    const words = [];
    let tooLong = 0;
    for (const { line, text } of entries) {
      const word = WordList.clean(text.replace(UNSEEN, ''));
      if (word.length > wordChars && Array.from(word).length > wordChars) {
        tooLong++;
        notes.skip(line, `longer than ${wordChars} characters`);
      } else if (/[\p{Cc}\ufffd]/u.test(word)) {
        notes.skip(line, 'damaged characters');
      } else if (word) {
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
   * A text file's words, repeats included.
   * @param {Uint8Array} bytes
   * @param {string} column
   */
  function file(bytes, column) {
    const notes = new Notes();
    const rows = Lines.rows(Decode.text(bytes, notes).replace(UNSEEN, ''), notes);
    const entries = Markers.stripped(Table.entries(rows, column, notes), notes);
    Outline.endSentence(entries, notes);
    for (const entry of entries) entry.text = Markers.unquote(entry.text);
    return wordsOf(entries, notes);
  }

  return {
    file,

    /**
     * The words in the value of the `words` option, repeats included.
     * @param {string} text
     */
    typed(text) {
      const cells = (/** @type {Entry} */ entry) => Split.cells(entry.text, Split.COMMAS).map((cell) => ({ line: entry.line, text: cell }));
      const entries = Split.lines(text).flatMap(cells).filter((entry) => entry.text);
      return entries.length === 1 && !text.startsWith('"') ? file(new TextEncoder().encode(text), '') : wordsOf(entries, new Notes());
    },

    /**
     * @param {(Reading & { name?: string })[]} readings
     * @returns {Reading}
     */
    merge(readings) {
      const named = readings.length > 1;
      const notes = readings.flatMap(({ name, notes: own }) => own.map((note) => (named && name ? `${name}: ${note}` : note)));
      const all = readings.flatMap((reading) => reading.words);
      if (all.length > DATA.limits.words) throw Refusal.tooManyWords();
      const seen = new Set();
      /** @type {string[][]} */
      const [words, repeats] = [[], []];
      for (const word of all) {
        (seen.has(WordList.key(word)) ? repeats : words).push(word);
        seen.add(WordList.key(word));
      }
      const some = repeats.slice(0, 5).map(quoted).join(', ') + (repeats.length > 5 ? ', …' : '');
      if (repeats.length) notes.push(`merged ${counted(repeats.length, 'repeated word')}: ${some}`);
      return { words, notes };
    },
  };
})();
