// The strings of each language, and each language's capitals.

/**
 * Set by `languages.js`, which the program writes. Each language's strings come in a script of their own.
 * @type {{ all: { code: string, name: string, direction: string, also: string[] }[], strings: Record<string, Strings>, notLoaded: string }}
 */
var LANGUAGES;

const Locale = {
  /** The scripts that are loading or have loaded. */
  loads: /** @type {Map<string, Promise<unknown>>} */ (new Map()),

  /**
   * The locale for a language tag, in any case. Its last parts are dropped until one fits, so `pt-BR` gives `pt`.
   * @param {string} tag
   */
  find(tag) {
    for (const parts = tag.trim().toLowerCase().split(/[-_]/); parts.length; parts.pop()) {
      const found = LANGUAGES.all.find(({ code, also }) => [code, ...also].some((each) => each.toLowerCase() === parts.join('-')));
      if (found) return found;
    }
    return undefined;
  },

  /**
   * The code of that locale, or else of English.
   * @type {(tag: string) => string}
   */
  closest: (tag) => Locale.find(tag)?.code || 'en',

  /**
   * The entries of a menu of languages, each under its own name.
   * @type {(codes?: string[]) => HTMLOptionElement[]}
   */
  options(codes = LANGUAGES.all.map(({ code }) => code)) {
    const options = codes.map((code) => Dom.make('option', { value: code, lang: code }, Locale.find(code)?.name || code));
    return options.sort((a, b) => a.text.localeCompare(b.text, 'en'));
  },

  /** @type {(code: string) => Promise<unknown>} */
  load(code) {
    const loading = Locale.loads.get(code) || loadScript(`static/locales/${code}.js`);
    Locale.loads.set(code, loading);
    loading.catch(() => Locale.loads.delete(code));
    return loading;
  },

  /**
   * A string with its fields filled, or empty text if a value is missing.
   * @type {(text: string, code: string, values: Values, figure?: (number: number) => string) => string}
   */
  fill(text, code, values, figure = String) {
    let complete = true;
    const filled = text.replace(/\{([^}]*)\}/g, (_, /** @type {string} */ field) => {
      const [name, ...forms] = field.split('|');
      const value = values[name];
      complete = complete && value !== undefined;
      if (typeof value !== 'number') return value || '';
      const form = (/** @type {string} */ category) => forms.find((each) => each.startsWith(`${category}:`))?.slice(category.length + 1);
      return (form(new Intl.PluralRules(code).select(value)) ?? form('other') ?? '#').replace(/#/g, figure(value));
    });
    return complete ? filled : '';
  },

  /**
   * All the strings of a language that has loaded, with `numbers` filled in.
   * @type {(code: string, numbers: Values) => Strings}
   */
  strings: (code, numbers) => Object.fromEntries(Object.entries(LANGUAGES.strings[code]).map(([key, text]) => [key, Locale.fill(text, code, numbers)])),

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
