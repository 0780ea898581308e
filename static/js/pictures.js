// The drawings that stand for emoji. It follows `src/pictures.rs`, and loads only the files that a job needs.

const Pictures = (() => {
  const { symbols, names, files, languages } = DATA.pictures;
  /** The files that have loaded, and the drawings that are defined in the page. */
  const [loaded, defined] = [new Set(), new Set()];

  const isEmoji = (/** @type {string} */ word) => /[^\0-\x7f]/.test(word) && !/[^\p{Extended_Pictographic}\p{Emoji_Component}]/u.test(word);
  const idOf = (/** @type {string} */ word) => Array.from(word.replace(/\ufe0f/g, ''), (each) => each.codePointAt(0)?.toString(16)).join('-');
  const has = (/** @type {string} */ word) => isEmoji(word) && idOf(word) in symbols;

  /**
   * The code of the language that `lang` names, if the pictures have names in it.
   * @param {string} lang
   */
  const language = (lang) => languages.find((code) => code.toLowerCase() === lang.trim().toLowerCase());

  return {
    isEmoji,
    has,
    language,

    /**
     * Loads the drawings of those `words` that have one.
     * @param {string[]} words
     */
    load(words) {
      const wanted = new Set(words.filter((word) => isEmoji(word) && !has(word)).map((word) => idOf(word).split('-')[0].slice(0, -1)));
      const missing = files.filter((file) => wanted.has(file) && !loaded.has(file));
      return Promise.all(missing.map((file) => loadScript(`static/pictures/${file}.js`).then(() => loaded.add(file))));
    },

    /**
     * The name of each built-in picture in one language, if it has names.
     * @param {string} lang
     */
    async names(lang) {
      const code = language(lang);
      if (!code) return undefined;
      if (!names[code]) await loadScript(`static/pictures/names-${code}.js`);
      return new Map(Object.entries(names[code]));
    },

    /**
     * The id of the drawing for `word`, or empty text. The page then has that drawing, for `<use>` to refer to.
     * @param {string} word
     */
    use(word) {
      if (!has(word)) return '';
      const id = idOf(word);
      if (!defined.has(id)) {
        // The markup is the program's own, and none of it is a user's.
        const { body } = new DOMParser().parseFromString(`<svg>${symbols[id]}</svg>`, 'text/html');
        document.querySelector('svg.symbols')?.append(...body.querySelectorAll('symbol'));
      }
      defined.add(id);
      return id;
    },
  };
})();
