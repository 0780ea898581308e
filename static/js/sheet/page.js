// The template variables `t`, `sheet` and `page`. They follow `src/sheet/`.

const Page = (() => {
  const ROLES = ['target', 'neutral', 'black', 'red', 'blue', 'bystander', 'assassin'];

  /**
   * @param {Record<string, string>} options
   * @param {string} role
   */
  function mark(options, role) {
    /** @type {Record<string, string>} */
    const symbols = { target: options.target, black: options.black, assassin: options.black, red: 'triangle', blue: 'square' };
    return { role, symbol: symbols[role] || 'none' };
  }

  /**
   * What to type to get the game again.
   * @param {CheckedJob} job
   * @param {Game} game
   */
  function recipe({ options, named, own, mix, mistakes }, game) {
    const list = named.map(({ name }) => name).join();
    const standardTurns = DATA.options.find(({ name }) => name === 'turns')?.default;
    const parts = [
      options.mode !== 'coop' && `mode=${options.mode}`,
      list !== (own ? '' : 'en') && `list=${list}`,
      mix.join() !== DATA.mixes[options.mode] && `mix=${mix}`,
      options.turns !== standardTurns && `turns=${options.turns}`,
      mistakes !== undefined && `mistakes=${mistakes}`,
      !game.redStarts && `first=${options.first}`,
    ];
    return parts.filter(Boolean).join(' ');
  }

  /**
   * What is particular to one side's sheet.
   * @param {CheckedJob} job
   * @param {Strings} t
   * @param {Game} game
   * @param {string} side
   */
  function ofSide({ options, mix }, t, game, side) {
    const key = game.cards.map(({ word, roles }) => ({ word, mark: mark(options, roles[side === 'b' ? 1 : 0]) }));
    const mostColumns = 2 + countOf([12, 40], (most) => key.length > most);
    /** @param {string[][]} roles Each with the name of its hint. */
    const groups = (roles) =>
      roles.flatMap(([role, hint = role]) => {
        const words = key.filter((card) => card.mark.role === role).map((card) => card.word);
        const shape = { columns: Math.min(mostColumns, words.length), rows: Math.ceil(words.length / mostColumns) };
        return words.length ? { mark: mark(options, role), label: t[role], hint: t[`${hint}_hint`], words, ...shape } : [];
      });
    const runs = Mix.groups(mix, game.redStarts).filter(({ count }) => count);
    if (side === 'guessers') {
      const tallies = runs.map(({ roles: [role], count }) => ({ label: t[role], count, marks: range(count).map(() => mark(options, role)) }));
      return { kind: 'guessers', heading: t.guessers, hint: t.guessers_hint, tallies };
    }
    if (options.mode === 'teams') {
      const roles = [[side, 'ours'], [side === 'red' ? 'blue' : 'red', 'theirs'], ['bystander'], ['assassin']];
      return { kind: 'spymaster', heading: t[`${side}_spymaster`], hint: t.spymaster_hint, cards: key, groups: groups(roles) };
    }
    const rank = (/** @type {string[]} */ [mine, theirs]) => (mine === 'target' ? 0 : 2) + (theirs === 'target' ? 0 : 1);
    const strip = runs
      .sort((a, b) => rank(a.roles) - rank(b.roles))
      .map(({ roles, count }) => ({ count, columns: range(count).map(() => ({ mine: mark(options, roles[0]), theirs: mark(options, roles[1]) })) }));
    return { kind: 'coop', heading: t.goal, hint: t.goal_hint, groups: groups([['target'], ['neutral'], ['black']]), strip };
  }

  return {
    mark,

    /** @param {Pick<CheckedJob, 'lang' | 'mix' | 'turns' | 'mistakes' | 'options'>} job */
    strings({ lang, mix, turns, mistakes, options }) {
      const counts = options.mode === 'coop' ? { targets: Mix.targets(mix) } : { starters: mix[0], others: mix[1], assassins: mix[3] };
      const t = Locale.strings(lang, { board: Mix.board(mix), turns, mistakes, ...counts });
      if (options.hints === 'false') Object.keys(t).filter((key) => key.endsWith('_hint')).forEach((key) => (t[key] = ''));
      if (options.mode !== 'coop' || !mix[2]) t.rules_coop_crossed = '';
      return t;
    },

    /**
     * @param {CheckedJob} job
     * @param {Strings} t
     */
    style({ options, named, own, lang, wordsLang, turns }, t) {
      const [short, long] = DATA.papers[options.paper];
      const [width, height, pageWidth] = options.layout === 'page' ? [short, long, short] : [long, short, long / 2];
      const scale = Math.round(Math.min(pageWidth / 210, height / 297) * 1000) / 1000;
      const lists = [...named.map((list) => list.title), ...(own ? [`${t.own_words} (${own.words.length})`] : [])];
      return {
        width,
        height,
        scale,
        size: scale < 0.6 ? 'small' : 'roomy',
        layout: options.layout,
        ink: options.ink,
        lang,
        direction: t.direction,
        words_lang: wordsLang,
        title: options.title,
        list: lists.length > 2 ? `${lists[0]} + ${lists.length - 1}` : lists.join(' + '),
        turns: range(turns).map((index) => index + 1),
      };
    },

    /**
     * @param {CheckedJob} job
     * @param {Strings} t
     * @param {Spot} spot
     */
    at(job, t, spot) {
      if (!spot) return { kind: 'blank' };
      const { options } = job;
      const { side } = spot;
      const owned = {
        side,
        letter: { a: 'A', b: 'B', all: '?' }[side] || '',
        badge: ['red', 'blue'].filter((role) => side === role || side === 'guessers').map((role) => mark(options, role)),
        marks: Object.fromEntries(ROLES.map((role) => [role, mark(options, role)])),
      };
      if (spot.game === undefined) {
        return { ...owned, kind: `rules-${options.mode}`, heading: t.rules_heading, notice: t[`rules_${options.mode}_lead`] };
      }
      const game = Job.deal(job, spot.game);
      const columns = 3 + countOf([9, 16, 30, 42, 56], (most) => game.cards.length > most);
      return {
        ...owned,
        notice: options.mode === 'coop' ? t.mistake_limit : t[game.redStarts ? 'red_starts' : 'blue_starts'],
        id: Id.text(game.id),
        check: game.check,
        recipe: recipe(job, game),
        columns,
        rows: Math.ceil(game.cards.length / columns),
        cards: game.cards.map(({ word }) => ({ word })),
        ...ofSide(job, t, game, side),
      };
    },
  };
})();
