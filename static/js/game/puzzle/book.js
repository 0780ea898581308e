// Which clues a puzzle is made from. It follows `src/job/clues.rs` and `src/game/puzzle/book.rs`.

/** @typedef {{ text: string, plain: number[], second: number[], near: number[] }} BookClue Its words are places in the list. */
/** @typedef {{ hands: BookClue[][], is_table: boolean }} Book A puzzle takes its clues from one hand. */

const Books = (() => {
  const FEWEST_CLUES = 2;

  /**
   * Entries that share a clue form a group. The groups are in the order of their first words.
   * @type {(list: Entry[]) => Book}
   */
  function ofTable(list) {
    const places = new Map(list.map(({ key }, place) => [key, [place]]));
    /** @type {Map<string, BookClue>} */
    const groups = new Map();
    for (const [place, { clues = [] }] of list.entries()) {
      for (const text of clues) {
        const key = WordList.key(text);
        const group = groups.get(key) || { text, plain: [], second: [], near: places.get(key) || [] };
        groups.set(key, group);
        if (group.plain[group.plain.length - 1] !== place) group.plain.push(place);
      }
    }
    if (groups.size < FEWEST_CLUES) throw new Problem('few_clues', { count: groups.size, need: FEWEST_CLUES }).at('words');
    if (list.every(({ face, clues = [] }) => clues.every((clue) => clue === face.gloss))) throw new Problem('clue_shown').at('words');
    return { hands: [[...groups.values()]], is_table: true };
  }

  /** @type {(named: NamedList[]) => Promise<Book>} */
  async function written([list, ...others]) {
    if (!list.has_book || others.length) {
      const choices = DATA.lists.filter((each) => each.has_book).map(({ title }) => title).join(' · ');
      throw new Problem('no_book', { lists: choices }).at('list');
    }
    if (!DATA.books[list.name]) await loadScript(`wordlists/clues/${list.name}.js`);
    return DATA.books[list.name];
  }

  return {
    /** @type {(clue: BookClue, word: number) => boolean} */
    fits: ({ plain, second }, word) => plain.includes(word) || second.includes(word),

    /** @param {BookClue} clue */
    words: ({ plain, second, near }) => plain.concat(second, near),

    /**
     * The book for `list`, which is made of `named` and any own words.
     * @type {(options: OptionValues, list: Entry[], named: NamedList[]) => Promise<Book>}
     */
    async resolve({ words, clues }, list, named) {
      if (words && clues) return ofTable(list);
      if (!words && !clues) return written(named);
      throw new Problem('no_clues').at('words');
    },
  };
})();
