// The names and patterns in `src/words/signs.toml`, by which the reader knows things.

/**
 * @typedef {Record<'words' | 'others' | 'languages' | 'units' | 'codes' | 'conjunctions' | 'errors', string[]>
 *   & Record<'greeting' | 'stamp' | 'sentence_end' | 'decorated' | 'part_of_speech' | 'year', string>
 *   & { doubts: { kind: string, pattern: string, percent: number }[] }
 *   & { code_pages: { langs: string[], pages: string[], letters: string }[] }} KnownSigns
 */

const Signs = (() => {
  /** A heading that is a phrase has at most this many words. */
  const LONGEST_HEADING = 5;
  /** @type {Map<string, RegExp>} */
  const compiled = new Map();

  return {
    /**
     * One of the patterns, compiled when it is first used. A leading `(?i)` makes it ignore case.
     * @param {string} source
     */
    pattern(source) {
      const pattern = compiled.get(source) || new RegExp(source.replace('(?i)', ''), source.startsWith('(?i)') ? 'iu' : 'u');
      compiled.set(source, pattern);
      return pattern;
    },

    /**
     * What a heading says about its column, if it is one.
     * @param {string} cell
     */
    heading(cell) {
      const name = Split.trimEnd(WordList.key(WordList.clean(cell.replace(/_/g, ' '))), /[:.：]/);
      const parts = name.split(' ');
      const isPhrase = (!/^\p{Lowercase}/u.test(cell) || cell.includes('_')) && parts.length <= LONGEST_HEADING;
      const names = isPhrase ? [name, ...parts] : [name];
      return /** @type {const} */ (['words', 'languages', 'others']).find((kind) => DATA.signs[kind].some((known) => names.includes(known)));
    },

    /** @param {string} line */
    namesAUnit: (line) =>
      line.includes(' ') && /\d/.test(line) && WordList.key(WordList.clean(line)).split(' ').some((part) => DATA.signs.units.includes(part)),
  };
})();
