// The words on a sheet in each language, and each language's order and capitals.

const Locale = {
  /**
   * The code of the locale for a language tag, or else English.
   * @param {string} tag
   */
  closest: (tag) => Object.keys(DATA.locales).find((code) => code === tag.split('-')[0]) || 'en',

  /**
   * All of a language's strings with `numbers` filled in. The `sheet` table needs no prefix.
   * @param {string} code
   * @param {Record<string, number | undefined>} numbers
   * @returns {Strings}
   */
  strings(code, numbers) {
    const plurals = new Intl.PluralRules(code);
    /** @param {string} text */
    const fill = (text) => {
      let complete = true;
      const filled = text.replace(/\{([^}]*)\}/g, (_, /** @type {string} */ field) => {
        const [name, ...forms] = field.split('|');
        const number = numbers[name];
        complete = complete && number !== undefined;
        const form = (/** @type {string} */ category) => forms.find((each) => each.startsWith(`${category}:`))?.slice(category.length + 1);
        return (form(plurals.select(number || 0)) ?? form('other') ?? '#').replace(/#/g, String(number));
      });
      return complete ? filled : '';
    };
    return Object.fromEntries(Object.entries(DATA.locales[code]).map(([key, text]) => [key.replace(/^sheet_/, ''), fill(text)]));
  },

  /**
   * Gives a capital to a word that has none and begins with a letter.
   * @param {string} word
   * @param {string} lang
   */
  title(word, lang) {
    // Georgian has capitals, but never to begin a word.
    if (!/^(?!\p{Script=Georgian})\p{Lowercase}/u.test(word) || /\p{Uppercase}/u.test(word)) return word;
    if (/^nl\b/.test(lang) && word.startsWith('ij')) return `IJ${word.slice(2)}`;
    const [first, ...rest] = word;
    // The capital of ß or a ligature is two letters, of which one stays small.
    const [capital, ...small] = /^(tr|az)\b/.test(lang) ? first.toLocaleUpperCase(lang) : first.toUpperCase();
    return capital + small.join('').toLowerCase() + rest.join('');
  },

  /**
   * Words respelt for print. Those that would then look alike stay as they are.
   * @param {string[]} words
   * @param {string} style
   * @param {string} lang
   */
  inCase(words, style, lang) {
    if (style === 'as-is') return words;
    const printed = words.map((word) => {
      if (style === 'title') return Locale.title(word, lang);
      return style === 'upper' ? word.toLocaleUpperCase(lang) : word.toLocaleLowerCase(lang);
    });
    return printed.map((word, index) => (printed.indexOf(word) === printed.lastIndexOf(word) ? word : words[index]));
  },
};
