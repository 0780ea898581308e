// The template variables `t`, `sheet` and `page`. They follow `src/sheet/`, and the mode adds what is its own.

/** @typedef {{ kind: string } & Record<string, unknown>} PageValues The variable `page`. Its `kind` names its template. */
/** @typedef {{ role: string, symbol: string }} Mark */
/** @typedef {Face & { text: string, picture: string, kind: string }} Cell A card as a template draws it. */

const Page = (() => {
  /** A sheet is designed for A4, whose sides are these millimetres, and is scaled to other pages. */
  const DESIGN = { width: 210, height: 297 };
  /** Below this scale, a sheet takes the styles for small pages. */
  const SMALL_SCALE = 0.6;
  /** The footer has room to name this many lists. */
  const NAMED_LISTS = 2;
  /** A grid stays near a square: it gains a column when the board passes each of these sizes. */
  const GRID = { columns: 3, widensPast: [9, 20, 30, 42, 56] };
  /** The lists of a key widen in the same way, so that they fit in half a page. */
  const KEY_LISTS = { columns: 2, widensPast: [16, 40] };
  /** A clue of more characters than this is set as a sentence. */
  const LONGEST_BRIEF = 24;

  /** @param {string} clue */
  const isSentence = (clue) => Array.from(clue).length > LONGEST_BRIEF;

  /** @type {(shape: typeof GRID, boardSize: number) => number} */
  const columnsFor = ({ columns, widensPast }, boardSize) => columns + countOf(widensPast, (size) => boardSize > size);

  /** @type {(options: OptionValues, role: string) => Mark} */
  const mark = (options, role) => ({ role, symbol: Modes.named(options.mode).symbols(options)[role] });

  /** @type {(card: Entry) => Cell} */
  function cell({ face }) {
    const picture = Pictures.use(face.word);
    return { ...face, text: picture ? '' : face.word, picture, kind: Pictures.isEmoji(face.word) ? 'emoji' : '' };
  }

  /** @param {CheckedJob} job */
  const isPictured = ({ pictures, entries }) => pictures * 2 > entries.length;

  /** @param {CheckedJob} job */
  const creditOf = (job) => (job.pictures || job.hasPicturedClues ? DATA.pictures.credit : '');

  /**
   * The names of a job's lists, in as much room as a foot has.
   * @type {(job: CheckedJob, ownWords: string) => string}
   */
  function listName({ named, own }, ownWords) {
    const lists = named.map((list) => list.title);
    if (own) lists.push(`${ownWords} (${own.words.length})`);
    return lists.length > NAMED_LISTS ? `${lists[0]} + ${lists.length - 1}` : lists.join(' + ');
  }

  /**
   * What to type to get the game again. A word may have been skipped as unfit for the players, so only the host's page names it.
   * @type {(job: CheckedJob, game: Game, side: string) => string}
   */
  function recipe({ mode, settings, named, own, supply, lang }, { id, skipped }, side) {
    const list = named.map(({ name }) => name).join();
    const parts = [];
    if (mode.name !== defaultOf('mode')) parts.push(`mode=${mode.name}`);
    if (list !== (own && !supply.own ? '' : defaultOf('list'))) parts.push(`list=${list}`);
    if (supply.own) parts.push(`own=${supply.own.count}`);
    if (skipped.length && side === 'host') parts.push(`skip=${Sources.skipValue(skipped)}`);
    parts.push(...mode.recipe(settings, id));
    if (skipped.length && side !== 'host') parts.push(`(${LANGUAGES.strings[lang].replaced} ${skipped.length})`);
    return parts.join(' ');
  }

  /**
   * What every page has: its owner's badge, and the mark of every role for legends.
   * @param {CheckedJob} job
   * @param {string} side
   */
  function owned({ mode, options, lang }, side) {
    const { letter, roles } = side === 'all' ? { letter: '?', roles: [] } : mode.badge(side);
    const symbols = Modes.all().flatMap((each) => Object.entries(each.symbols(options)));
    const marks = Object.fromEntries(symbols.map(([role, symbol]) => [role, { role, symbol }]));
    return { side, letter: letter === '?' ? LANGUAGES.strings[lang].question_mark : letter, badge: roles.map((role) => mark(options, role)), marks };
  }

  /** @type {(t: Strings, plan: TrackerPlan) => object} */
  function tracker(t, { name, columns, hasScore }) {
    const described = columns.map(([symbol, key]) => ({ symbol, label: t[key], meaning: t[`rules_column_${key}`] }));
    return { name, heading: t[name], columns: described, has_score: hasScore };
  }

  /**
   * The head of a side's pages of a game.
   * @type {(job: CheckedJob, t: Strings, game: Game, side: string) => Record<string, unknown> & { notice: string }}
   */
  const head = (job, t, game, side) => ({ ...owned(job, side), ...job.mode.lines(job.settings, t, game.id, side) });

  /** @type {(job: CheckedJob, game: Game, side: string) => { id: string, check: string, recipe: string }} */
  const identity = (job, game, side) => ({ id: job.mode.hidesId(side) ? game.check : Id.text(game.id), check: game.check, recipe: recipe(job, game, side) });

  /** @param {Game} game */
  function board({ cards }) {
    const columns = columnsFor(GRID, cards.length);
    return { columns, rows: Math.ceil(cards.length / columns), cards: cards.map(cell) };
  }

  /**
   * A puzzle's clues, which give nothing away.
   * @param {Game} game
   */
  const clues = (game) => game.clues.map((clue, index) => ({ number: index + 1, ...cell(clue), count: clue.answers.length, lines: range(clue.answers.length) }));

  /**
   * The paper in millimetres, as it goes through the printer, and one page's size against A4.
   * @param {OptionValues} options
   */
  function measures(options) {
    const [short, long] = DATA.papers[options.paper];
    const [width, height, pageWidth] = Plan.pagesALeaf(options) === 1 ? [short, long, short] : [long, short, long / 2];
    const scale = Math.round(Math.min(pageWidth / DESIGN.width, height / DESIGN.height) * 1000) / 1000;
    return { width, height, scale };
  }

  return {
    measures,
    listName,
    isSentence,
    clues,
    mark,
    cell,
    isPictured,
    credit: creditOf,
    tracker,
    head,
    identity,
    board,

    /**
     * A puzzle's clues with their answers. A clue that is a sentence is cut down to its opening.
     * @param {Game} game
     */
    solvedClues: (game) => clues(game).map((line, index) => ({
      ...line,
      text: isSentence(line.text) ? `${Array.from(line.text).slice(0, LONGEST_BRIEF).join('')}…` : line.text,
      answers: game.cards.filter(({ key }) => game.clues[index].answers.includes(key)).map(cell),
    })),

    /**
     * In large print the tracker has a page of its own instead.
     * @type {(job: CheckedJob, t: Strings, plan: TrackerPlan) => object | undefined}
     */
    trackerOnSheet: ({ options }, t, plan) => (options.large === 'true' ? undefined : tracker(t, plan)),

    /**
     * A key as lists, one for each of its roles that some word has.
     * @param {CheckedJob} job
     * @param {Strings} t
     * @param {Game} game
     * @param {Key} key
     * @param {boolean} [isWide] Whether the lists have as many columns as the grid.
     */
    groups(job, t, game, { index, roles }, isWide = job.options.large === 'true' || isPictured(job)) {
      const mostColumns = columnsFor(isWide ? GRID : KEY_LISTS, game.cards.length);
      const groups = [];
      for (const [role, hint] of roles) {
        const cards = game.cards.filter((card) => card.roles[index] === role).map(cell);
        if (!cards.length) continue;
        const [columns, rows] = [Math.min(mostColumns, cards.length), Math.ceil(cards.length / mostColumns)];
        groups.push({ mark: mark(job.options, role), label: t[role], hint: t[hint], cards, words: cards.map((card) => card.word), columns, rows });
      }
      return groups;
    },

    /** @param {CheckedJob} job */
    strings({ mode, settings, lang, options }) {
      const t = mode.strings(settings, lang);
      // A page of a booklet is not folded again.
      if (options.layout === 'booklet') t.fold = '';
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
    style(job, t) {
      const { mode, settings, options, lang, wordsLang, glossed } = job;
      const { width, height, scale } = measures(options);
      const list = listName(job, t.own_words);
      const credit = creditOf(job);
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
        glossed,
        looks: [options.large === 'true' && 'large', glossed && 'glossed', isPictured(job) && 'pictured'].filter(Boolean).join(' '),
        list_name: list,
        list: credit ? `${list} · ${credit}` : list,
        credit,
        ...mode.style(settings),
      };
    },

    /** @type {(job: CheckedJob, t: Strings, side: string) => PageValues} */
    rules(job, t, side) {
      const { name } = job.mode;
      return { ...owned(job, side), kind: `rules-${name}`, heading: t.rules_heading, notice: t[`rules_${name}_lead`], ...job.mode.rules(job, t, side) };
    },

    /** @type {(job: CheckedJob, t: Strings, game: Game, side: string) => PageValues} */
    sheet: (job, t, game, side) => ({ ...head(job, t, game, side), ...identity(job, game, side), ...board(game), ...job.mode.page(job, t, game, side) }),
  };
})();
