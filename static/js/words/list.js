// Words in the one order that the deal draws from. Frozen, as `src/words/list.rs` is.

const WordList = (() => {
  /** @param {string} word */
  const clean = (word) =>
    word.replace(/[\u200b\ufeff\u00ad]/g, '').normalize('NFC').split(/\p{White_Space}+/u).filter(Boolean).join(' ');

  /** @param {string} word */
  const key = (word) => word.replace(/[\u2018\u2019\u02bc]/g, '\'').toLowerCase();

  /**
   * Text that sorts by UTF-16 units as `text` does by UTF-8 bytes: surrogates move above all other units.
   * @param {string} text
   */
  const sortable = (text) =>
    text.replace(/[\ud800-\uffff]/g, (unit) => String.fromCharCode(unit.charCodeAt(0) + (unit < '\ue000' ? 0x2000 : -0x800)));

  return {
    clean,
    key,

    /**
     * The first spelling of each clean word, sorted by key.
     * @param {string[]} words
     */
    of(words) {
      /** @type {Map<string, string>} */
      const spellings = new Map();
      for (const word of words) {
        const place = sortable(key(word));
        if (!spellings.has(place)) spellings.set(place, word);
      }
      return [...spellings.keys()].sort().map((place) => spellings.get(place) || '');
    },
  };
})();
