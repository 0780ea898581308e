// The team game: two spymasters share one key, and the guessers have none. `teams-play.js` has its part of the play page.

/** @typedef {{ mix: number[], turns: number, first: string }} TeamsSettings */

const Teams = (() => {
  const NAME = 'teams';
  /** Each mode draws from its own stream of random numbers. This one is frozen: see `docs/deal.md`. */
  const STREAM = 2;
  const TEAMS = ['red', 'blue'];

  /** @param {string} team */
  const other = (team) => (team === 'red' ? 'blue' : 'red');

  /**
   * The team that starts a game. When the teams take turns to start, red has the odd numbers.
   * @param {TeamsSettings} settings
   * @param {GameId} id
   */
  function starter({ first }, id) {
    if (first !== 'alternate') return first;
    return id.number % 2 === 1 ? 'red' : 'blue';
  }

  /**
   * The roles in draw order. Each stands twice, because the check covers the keys of both spymasters.
   * @param {number[]} mix
   * @param {string} [starts] The size of the board does not depend on it.
   * @returns {Run[]}
   */
  function runs(mix, starts = 'red') {
    const roles = [starts, other(starts), 'bystander', 'assassin'];
    return roles.map((role, index) => ({ roles: [role, role], count: mix[index] }));
  }

  /** @param {number[]} mix */
  const boardSize = (mix) => Mix.board(runs(mix));

  /** @param {Card} card */
  const roleOf = (card) => card.roles[0];

  /** @type {Mode<TeamsSettings>['page']} */
  function guessersPage({ options, settings }, t, game) {
    const filled = runs(settings.mix, starter(settings, game.id)).filter(({ count }) => count);
    const tallies = filled.map(({ roles: [role], count }) => ({ label: t[role], count, marks: Array(count).fill(Page.mark(options, role)) }));
    return { kind: 'guessers', heading: t.guessers, hint: t.guessers_hint, tallies };
  }

  /** @type {Mode<TeamsSettings>['page']} */
  function spymasterPage({ options }, t, game, side) {
    const cards = game.cards.map((card) => Page.cell(card, Page.mark(options, roleOf(card))));
    const groups = Page.groups(cards, t, [
      { role: side, hint: t.ours_hint },
      { role: other(side), hint: t.theirs_hint },
      { role: 'bystander', hint: t.bystander_hint },
      { role: 'assassin', hint: t.assassin_hint },
    ]);
    return { kind: 'spymaster', heading: t[`${side}_spymaster`], hint: t.spymaster_hint, cards, groups };
  }

  /** @type {Mode<TeamsSettings>} */
  const mode = {
    name: NAME,
    options: ['mix', 'turns', 'first', 'black'],
    resets: ['mix', 'first'],
    sideLabels: {},

    settings(options) {
      const mix = Mix.parse(options, runs, ([starters, others]) => starters > 0 && others > 0);
      return { mix, turns: Number(options.turns), first: options.first };
    },

    boardSize: ({ mix }) => boardSize(mix),
    deal: ({ settings, entries }, id) => Deal.of(id, STREAM, runs(settings.mix, starter(settings, id)), entries),

    recipe(settings, id) {
      const { mix, turns, first } = settings;
      const parts = [];
      if (mix.join() !== Mix.standard(NAME)) parts.push(`mix=${mix}`);
      if (String(turns) !== defaultOf('turns')) parts.push(`turns=${turns}`);
      if (starter(settings, id) !== defaultOf('first')) parts.push(`first=${first}`);
      return parts;
    },

    strings({ mix, turns }, lang) {
      const [starters, others, , assassins] = mix;
      return Locale.strings(lang, { board: boardSize(mix), turns, starters, others, assassins });
    },

    symbols: ({ black }) => ({ red: 'triangle', blue: 'square', bystander: 'none', assassin: black }),
    style: ({ turns }) => ({ turns: range(turns).map((index) => index + 1) }),
    badge: (side) => ({ letter: '', roles: side === 'guessers' ? TEAMS : [side] }),

    page(job, t, game, side) {
      const page = side === 'guessers' ? guessersPage : spymasterPage;
      return { ...page(job, t, game, side), notice: t[`${starter(job.settings, game.id)}_starts`] };
    },

    mixEditor: {
      rows: [{ label: 'Agents of the starting team' }, { label: 'Agents of the other team' }, { label: 'Bystanders' }, { label: 'Assassins' }],
      presets: { 'First game': '6,5,5,0', Easy: '7,6,11,1', Standard: Mix.standard(NAME), Hard: '10,9,3,3' },
      summary: (mix) => `${counted(boardSize(mix), 'word')}, ${mix[0]} against ${mix[1]}.`,
    },
  };
  Modes.register(mode);

  return { NAME, TEAMS, other, starter, roleOf };
})();
