// The column beside the words that is printed with them. It follows `src/words/beside.rs`.

const Beside = {
  /** The column of the second lines in a table that a link carries. */
  LINKED_GLOSS: '2',

  /**
   * The second lines of some words, by their keys. One that is too long for a card is cut short.
   * @param {Snippet[]} words
   * @param {Map<number, string>} cells The column, by line.
   * @param {Notes} notes
   */
  glosses(words, cells, notes) {
    /** @type {Map<string, string>} */
    const glosses = new Map();
    const most = DATA.limits.glossChars;
    let cut = 0;
    for (const { line, text } of cells.size ? words : []) {
      const gloss = WordList.clean(Characters.withoutUnseen(cells.get(line) || '')).replace(/[\p{Cc}\ufffd]/gu, '');
      if (!gloss || Characters.isPiledUp(gloss) || glosses.has(WordList.key(text))) continue;
      const characters = Array.from(gloss);
      if (characters.length > most) cut++;
      glosses.set(WordList.key(text), characters.length > most ? `${characters.slice(0, most - 1).join('')}…` : gloss);
    }
    if (cut) notes.say(Note.cutGlosses(cut));
    return glosses;
  },
};
