// The template variables `t`, `sheet` and `page`. They follow `src/sheet/`, and the mode adds what is its own.

/** @typedef {{ kind: string } & Record<string, unknown>} PageValues The variable `page`. Its `kind` names its template. */
/** @typedef {{ role: string, symbol: string }} Mark */
/** @typedef {Face & { mark?: Mark }} Cell A card as a template draws it. It has a mark only where the page shows a key. */

const Page = (() => {
  /** A sheet is designed for A4, whose sides are these millimetres, and is scaled to other pages. */
  const DESIGN = { width: 210, height: 297 };
  /** Below this scale, a sheet takes the styles for small pages. */
  const SMALL_SCALE = 0.6;
  /** The footer has room to name this many lists. */
  const NAMED_LISTS = 2;
  /** A grid stays near a square: it gains a column when the board passes each of these sizes. */
  const GRID = { columns: 3, widensPast: [9, 16, 30, 42, 56] };
  /** The lists of a key widen in the same way, so that they fit in half a page. */
  const KEY_LISTS = { columns: 2, widensPast: [12, 40] };

  /** @type {(shape: typeof GRID, boardSize: number) => number} */
  const columnsFor = ({ columns, widensPast }, boardSize) => columns + countOf(widensPast, (size) => boardSize > size);

  /** @type {(options: OptionValues, role: string) => Mark} */
  const mark = (options, role) => ({ role, symbol: Modes.named(options.mode).symbols(options)[role] });

  /** @type {(card: Entry, mark?: Mark) => Cell} */
  const cell = (card, mark) => ({ ...card.face, mark });

  /**
   * What to type to get the game again.
   * @param {CheckedJob} job
   * @param {Game} game
   */
  function recipe({ mode, settings, named, own }, game) {
    const list = named.map(({ name }) => name).join();
    const parts = [];
    if (mode.name !== defaultOf('mode')) parts.push(`mode=${mode.name}`);
    if (list !== (own ? '' : defaultOf('list'))) parts.push(`list=${list}`);
    return [...parts, ...mode.recipe(settings, game.id)].join(' ');
  }

  /**
   * What every page has: its owner's badge, and the mark of every role for legends.
   * @param {CheckedJob} job
   * @param {string} side
   */
  function owned({ mode, options }, side) {
    const { letter, roles } = side === 'all' ? { letter: '?', roles: [] } : mode.badge(side);
    const symbols = Modes.all().flatMap((each) => Object.entries(each.symbols(options)));
    const marks = Object.fromEntries(symbols.map(([role, symbol]) => [role, { role, symbol }]));
    return { side, letter, badge: roles.map((role) => mark(options, role)), marks };
  }

  return {
    mark,
    cell,

    /**
     * A key as lists, one for each of `roles` that some word has.
     * @param {Cell[]} key
     * @param {Strings} t
     * @param {{ role: string, hint: string }[]} roles
     */
    groups(key, t, roles) {
      const mostColumns = columnsFor(KEY_LISTS, key.length);
      const groups = [];
      for (const { role, hint } of roles) {
        const cards = key.filter((card) => card.mark?.role === role);
        if (!cards.length) continue;
        const [columns, rows] = [Math.min(mostColumns, cards.length), Math.ceil(cards.length / mostColumns)];
        groups.push({ mark: cards[0].mark, label: t[role], hint, cards, words: cards.map((card) => card.word), columns, rows });
      }
      return groups;
    },

    /** @param {CheckedJob} job */
    strings({ mode, settings, lang, options }) {
      const t = mode.strings(settings, lang);
      if (options.hints === 'true') return t;
      for (const key of Object.keys(t)) {
        if (key.endsWith('_hint')) t[key] = '';
      }
      return t;
    },

    /**
     * @param {CheckedJob} job
     * @param {Strings} t
     */
    style({ mode, settings, options, named, own, lang, wordsLang }, t) {
      const [short, long] = DATA.papers[options.paper];
      const [width, height, pageWidth] = options.layout === 'page' ? [short, long, short] : [long, short, long / 2];
      const scale = Math.round(Math.min(pageWidth / DESIGN.width, height / DESIGN.height) * 1000) / 1000;
      const lists = named.map((list) => list.title);
      if (own) lists.push(`${t.own_words} (${own.words.length})`);
      return {
        width,
        height,
        scale,
        size: scale < SMALL_SCALE ? 'small' : 'roomy',
        layout: options.layout,
        ink: options.ink,
        lang,
        direction: t.direction,
        words_lang: wordsLang,
        title: options.title,
        list: lists.length > NAMED_LISTS ? `${lists[0]} + ${lists.length - 1}` : lists.join(' + '),
        ...mode.style(settings),
      };
    },

    /** @type {(job: CheckedJob, t: Strings, side: string) => PageValues} */
    rules(job, t, side) {
      const { name } = job.mode;
      return { ...owned(job, side), kind: `rules-${name}`, heading: t.rules_heading, notice: t[`rules_${name}_lead`] };
    },

    /** @type {(job: CheckedJob, t: Strings, game: Game, side: string) => PageValues} */
    sheet(job, t, game, side) {
      const columns = columnsFor(GRID, game.cards.length);
      return {
        ...owned(job, side),
        id: Id.text(game.id),
        check: game.check,
        recipe: recipe(job, game),
        columns,
        rows: Math.ceil(game.cards.length / columns),
        cards: game.cards.map((card) => cell(card)),
        ...job.mode.page(job, t, game, side),
      };
    },
  };
})();
