// Options as a link gives them, and the checked job that they make. It follows `src/options/`.

/**
 * @template [S=any]
 * @typedef {{ options: OptionValues, mode: Mode<S>, settings: S, sides: string[] }} Variant The game that the options choose.
 */
/**
 * @typedef {object} Source The words of a job, and where they came from.
 * @property {Entry[]} entries
 * @property {NamedList[]} named
 * @property {Reading | undefined} own
 * @property {string} wordsLang
 */
/**
 * @template [S=any]
 * @typedef {Variant<S> & Source & { start: GameId, games: number, lang: string }} CheckedJob
 */
/** @typedef {{ id: GameId, check: string, cards: Card[] }} Game Its cards are in alphabetical order, and spelt for print. */

/** The lists cannot fill a board. */
class TooFewWords extends Problem {
  /**
   * @param {number} count
   * @param {number} need
   * @param {boolean} areOwn
   */
  constructor(count, need, areOwn) {
    super(
      `the list has ${counted(count, 'different word')}, and this game needs ${need}`,
      `Add ${need - count} more, name a list to join them, or choose a smaller mix.`,
    );
    this.count = count;
    const cause = `This game needs ${need} different words, and the list has ${count}.`;
    if (areOwn) this.at('words', `${cause} Add ${need - count} more, or choose a word list above to mix with them.`);
    else this.at('list', `${cause} Choose another list, or a smaller board under Difficulty.`);
  }
}

const Job = (() => {
  /**
   * @param {Field} field
   * @param {string} text
   */
  function checked({ name, kind, values = ['true', 'false'], least = 0, most = 0, longest }, text) {
    const value = text.trim().toLowerCase();
    if (kind === 'number') {
      if (/^\d+$/.test(value) && Number(value) >= least && Number(value) <= most) return String(Number(value));
      const fix = `Give a whole number from ${least} to ${most}.`;
      throw new Problem(`${name}: ${quoted(text)} is not allowed`, fix).at(name, fix);
    }
    if (kind !== 'text') {
      if (values.includes(value)) return value;
      throw new Problem(`${name}: ${quoted(text)} is not a choice`, `Choose from: ${values.join(', ')}.`)
        .at(name, `The link asks for ${quoted(text)}, which is not a choice here. Choose again.`);
    }
    if (!longest) return text;
    const title = WordList.clean(Characters.withoutUnseen(text)).replace(/\p{Cc}/gu, '');
    if (Characters.isPiledUp(title)) {
      throw new Problem(`${name}: ${quoted(text)} has too many marks on one letter`, 'Type it again without them.')
        .at(name, 'One letter has too many marks. Type it again without them.');
    }
    if (Array.from(title).length > longest) {
      const fix = `Shorten it to ${longest} characters.`;
      throw new Problem(`${name}: ${quoted(text)} is too long`, fix).at(name, fix);
    }
    return title;
  }

  /**
   * Lists are scripts, so that they load from a folder too.
   * @param {string} name
   * @returns {Promise<NamedList>}
   */
  function load(name) {
    const list = DATA.lists.find((each) => each.name === name);
    if (!list) return Promise.reject(new Problem(`there is no list ${quoted(name)}`, 'Choose another.').at('list'));
    if (Array.isArray(DATA.words[name])) return Promise.resolve(list);
    return new Promise((resolve, reject) => {
      const script = Object.assign(document.createElement('script'), { src: `wordlists/${encodeURIComponent(name)}.js` });
      script.onload = () => resolve(list);
      script.onerror = () => reject(new Problem(`the list ${quoted(list.title)} did not load`, 'Check the connection, and try again.').at('list'));
      document.head.append(script);
    });
  }

  /** The last own words, since a long list takes a moment to read and rarely changes. */
  let lastOwn = { text: '', reading: Read.merge([]), list: /** @type {Entry[]} */ ([]) };

  /**
   * @param {string} text
   * @param {Reading} reading
   */
  function keepOwn(text, reading) {
    lastOwn = { text, reading, list: WordList.of(reading.words.map(WordList.entry)) };
  }

  /** @param {string} text */
  function ownWords(text) {
    try {
      if (text !== lastOwn.text) keepOwn(text, Read.merge([Read.typed(text)]));
    } catch (error) {
      throw Problem.from(error).at('words');
    }
    return lastOwn;
  }

  /** @type {Map<string, Entry[]>} */
  const namedEntries = new Map();

  /**
   * The entries of a list that has loaded. They are kept, since every change of an option asks for them again.
   * @param {NamedList} list
   */
  function entriesOf({ name }) {
    const entries = namedEntries.get(name) || DATA.words[name].map(WordList.entry);
    namedEntries.set(name, entries);
    return entries;
  }

  /**
   * Checks the options in `state`. An empty value leaves its option unset.
   * @param {URLSearchParams} state
   * @returns {Variant}
   */
  function variant(state) {
    /** @type {OptionValues} */
    const options = {};
    for (const field of DATA.options) {
      const text = state.get(field.name) || '';
      options[field.name] = text.trim() ? checked(field, text) : defaultOf(field.name);
    }
    const mode = Modes.named(options.mode);
    const settings = mode.settings(options);
    const { side } = options;
    const { sides } = Modes.declared(mode.name);
    if (side === 'all') return { options, mode, settings, sides };
    if (!sides.includes(side)) {
      throw new Problem(`the ${mode.name} game has no side ${side}`, `Choose ${sides.join(', ')} or all.`)
        .at('side', 'The link asks for a side that this game does not have. Choose again.');
    }
    return { options, mode, settings, sides: [side] };
  }

  return {
    variant,
    ownWords,

    /**
     * The value of the `words` option for words that a reader gave. A job with that value need not read them again.
     * @param {string[]} words Clean, and all different.
     */
    wordsValue(words) {
      const text = Split.joinTyped(words);
      if (text !== lastOwn.text) keepOwn(text, { words, notes: [] });
      return text;
    },

    /**
     * A copy of `state` with some keys changed. An empty value removes its key.
     * @param {URLSearchParams} state
     * @param {Record<string, string>} changes
     */
    changed(state, changes) {
      const next = new URLSearchParams(state);
      for (const [name, value] of Object.entries(changes)) {
        if (value) next.set(name, value);
        else next.delete(name);
      }
      return next;
    },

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
      const chosen = variant(state);
      const { options, mode, settings } = chosen;
      const games = Number(options.games);
      Id.after(start, games - 1);
      const own = options.words ? ownWords(options.words) : undefined;
      const names = own && !state.get('list')?.trim() ? [] : options.list.split(',').map((name) => name.trim().toLowerCase());
      const named = await Promise.all([...new Set(names)].map(load));
      const lists = [...(own ? [own.list] : []), ...named.map(entriesOf)];
      const entries = lists.length === 1 ? lists[0] : WordList.of(lists.flat());
      const need = mode.boardSize(settings);
      if (entries.length < need) throw new TooFewWords(entries.length, need, Boolean(own));
      const lang = options.lang || Locale.closest(named[0]?.lang || 'en');
      return { ...chosen, start, games, lang, wordsLang: named[0]?.lang || lang, named, own: own?.reading, entries };
    },

    /**
     * The job's game at `index`.
     * @param {CheckedJob} job
     * @param {number} index
     * @returns {Game}
     */
    deal(job, index) {
      const id = Id.after(job.start, index);
      const { cards, check } = job.mode.deal(job, id);
      const { compare } = new Intl.Collator([job.wordsLang, 'en']);
      cards.sort((a, b) => compare(a.face.word, b.face.word));
      const printed = Locale.inCase(cards.map((card) => card.face.word), job.options.case, job.wordsLang);
      return { id, check, cards: cards.map((card, at) => ({ ...card, face: { ...card.face, word: printed[at] } })) };
    },
  };
})();
