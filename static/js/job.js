// Options as a link gives them, and the checked job that they make. It follows `src/options/`.

/**
 * @typedef {object} CheckedJob
 * @property {GameId} start
 * @property {Record<string, string>} options Every option, with its default if it is not set.
 * @property {string[]} sides
 * @property {number[]} mix
 * @property {number} games
 * @property {number} turns
 * @property {number | undefined} mistakes
 * @property {string} lang
 * @property {string} wordsLang
 * @property {NamedList[]} named
 * @property {Reading | undefined} own
 * @property {string[]} words
 */
/** @typedef {{ id: GameId, check: string, redStarts: boolean, cards: (Card & { key: string })[] }} Game Cards are in alphabetical order, spelt for print. */

const Job = (() => {
  /** @type {Record<string, string[]>} */
  const SIDES = { coop: ['a', 'b'], teams: ['red', 'blue', 'guessers'] };

  /**
   * @param {Field} field
   * @param {string} text
   */
  function checked({ name, kind, values = ['true', 'false'], least = 0, most = 0, longest }, text) {
    const value = text.trim().toLowerCase();
    if (kind === 'number') {
      if (/^\d+$/.test(value) && Number(value) >= least && Number(value) <= most) return String(Number(value));
      throw new Problem(`${name}: ${quoted(text)} is not allowed`, `Give a whole number from ${least} to ${most}.`);
    }
    if (kind !== 'text') {
      if (values.includes(value)) return value;
      throw new Problem(`${name}: ${quoted(text)} is not a choice`, `Choose from: ${values.join(', ')}.`);
    }
    if (!longest) return text;
    const title = WordList.clean(text).replace(/\p{Cc}/gu, '');
    if (Array.from(title).length > longest) throw new Problem(`${name}: ${quoted(text)} is too long`, `Shorten it to ${longest} characters.`);
    return title;
  }

  /**
   * Lists are scripts, so that they load from a folder too.
   * @param {string} name
   * @returns {Promise<NamedList>}
   */
  function load(name) {
    const list = DATA.lists.find((each) => each.name === name);
    if (!list) return Promise.reject(new Problem(`there is no list ${quoted(name)}`, 'Choose another.'));
    if (Array.isArray(DATA.words[name])) return Promise.resolve(list);
    return new Promise((resolve, reject) => {
      const script = Object.assign(document.createElement('script'), { src: `wordlists/${encodeURIComponent(name)}.js` });
      script.onload = () => resolve(list);
      script.onerror = () => reject(new Problem(`the list ${quoted(list.title)} did not load`, 'Check the connection, and try again.'));
      document.head.append(script);
    });
  }

  /** The last own words, since a long list takes a moment to read and rarely changes. */
  let lastOwn = { text: '', reading: Read.merge([]), list: /** @type {string[]} */ ([]) };

  /** @param {string} text */
  function ownWords(text) {
    if (text !== lastOwn.text) {
      const reading = Read.merge([Read.typed(text)]);
      lastOwn = { text, reading, list: WordList.of(reading.words) };
    }
    return lastOwn;
  }

  /**
   * Every option's value or default, and the rules of the game that they choose.
   * @param {URLSearchParams} state
   */
  function variant(state) {
    const value = (/** @type {Field} */ field) => (state.get(field.name)?.trim() ? checked(field, state.get(field.name) || '') : field.default || '');
    const options = Object.fromEntries(DATA.options.map((field) => [field.name, value(field)]));
    const { mode, side } = options;
    const turns = Number(options.turns);
    const mistakes = mode === 'coop' && options.mistakes ? Number(options.mistakes) : undefined;
    if (mode === 'coop') options.first = 'red';
    if (mistakes !== undefined && mistakes > turns) {
      throw new Problem(`the mistake limit of ${mistakes} is more than the ${counted(turns, 'turn')}`, `Set mistakes from 0 to ${turns}, or raise turns.`);
    }
    if (side !== 'all' && !SIDES[mode].includes(side)) throw new Problem(`the ${mode} game has no side ${side}`, `Choose ${SIDES[mode].join(', ')} or all.`);
    return { options, turns, mistakes, sides: side === 'all' ? SIDES[mode] : [side], mix: Mix.parse(options.mix || DATA.mixes[mode], mode) };
  }

  return {
    SIDES,
    variant,

    /**
     * The game that `state` is about, even while it has mistakes.
     * @param {URLSearchParams} state
     */
    modeOf: (state) => (state.get('mode')?.toLowerCase() === 'teams' ? 'teams' : 'coop'),

    /**
     * A fragment or a query. Commas stay readable.
     * @param {URLSearchParams} state
     */
    encode: (state) => state.toString().replace(/%2C/g, ','),

    /**
     * @param {URLSearchParams} state
     * @returns {Promise<CheckedJob>}
     */
    async resolve(state) {
      const start = Id.parse(state.get('id') || '');
      const rules = variant(state);
      const { options, mix } = rules;
      const games = Number(options.games);
      Id.after(start, games - 1);
      const own = options.words ? ownWords(options.words) : undefined;
      const names = own && !state.get('list')?.trim() ? [] : options.list.split(',').map((name) => name.trim().toLowerCase());
      const named = await Promise.all([...new Set(names)].map(load));
      const lists = [...(own ? [own.list] : []), ...named.map((list) => DATA.words[list.name])];
      const words = lists.length === 1 ? lists[0] : WordList.of(lists.flat());
      const need = Mix.board(mix);
      if (words.length < need) {
        throw new Problem(
          `the list has ${counted(words.length, 'different word')}, and this game needs ${need}`,
          `Add ${need - words.length} more, name a list to join them, or choose a smaller mix.`,
        );
      }
      const lang = options.lang || Locale.closest(named[0]?.lang || 'en');
      return { ...rules, start, games, lang, wordsLang: named[0]?.lang || lang, named, own: own?.reading, words };
    },

    /**
     * The job's game at `index`.
     * @param {CheckedJob} job
     * @param {number} index
     * @returns {Game}
     */
    deal({ start, options, mix, words, wordsLang }, index) {
      const id = Id.after(start, index);
      const redStarts = options.first === 'red' || (options.first === 'alternate' && id.number % 2 === 1);
      const { cards, check } = Deal.of(id, mix, redStarts, words);
      const { compare } = new Intl.Collator([wordsLang, 'en']);
      cards.sort((a, b) => compare(a.word, b.word));
      const printed = Locale.inCase(cards.map((card) => card.word), options.case, wordsLang);
      return { id, check, redStarts, cards: cards.map(({ word, roles }, at) => ({ word: printed[at], key: WordList.key(word), roles })) };
    },
  };
})();
