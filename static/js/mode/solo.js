// The puzzle for one: printed clues, and answers on another page. `solo-play.js` has its part of the play page.

/** @typedef {{ level: string, hasOwnClues: boolean }} SoloSettings */

(() => {
  /** Up to this many clues stand side by side, each above its lines. */
  const MOST_COLUMNS = 5;

  /**
   * How the clues stand on the sheet.
   * @type {(options: OptionValues, clues: PrintedClue[]) => string}
   */
  function arrangement({ large }, clues) {
    if (clues.some(({ face }) => Page.isSentence(face.word))) return 'sentences';
    return clues.length > MOST_COLUMNS || large === 'true' ? 'rows' : 'columns';
  }

  /** @type {Mode<SoloSettings>} */
  const mode = {
    name: 'solo',
    options: ['level'],
    resets: ['level', 'own'],
    sideLabels: { all: 'choice_side_with_answers', host: 'choice_side_host_answers' },

    settings({ layout, own, level, clues }) {
      if (['cards', 'keys'].includes(layout)) throw new Problem('no_room_for_clues').at('layout');
      if (own) throw new Problem('own_in_puzzle').at('own');
      return { level, hasOwnClues: Boolean(clues) };
    },

    boardSize: ({ level }) => Puzzles.LEVELS[level].board,
    deal: ({ settings, supply }, id) => Puzzles.deal(id, Puzzles.LEVELS[settings.level], supply),
    recipe: ({ level }) => (level === defaultOf('level') ? [] : [`level=${level}`]),

    strings({ hasOwnClues }, lang) {
      const t = Locale.strings(lang, {});
      return hasOwnClues ? { ...t, meanings_hint: '', rules_solo_levels: '', rules_solo_levels_text: '' } : t;
    },

    symbols: () => ({}),
    style: () => ({ turns: [] }),
    badge: (side) => ({ letter: side === 'puzzle' ? '?' : '!', roles: [] }),
    sideName: (t, side) => t[side],
    key: () => undefined,
    tracker: () => undefined,
    hidesId: () => false,
    lines: ({ level }, t, _id, side) => ({ heading: side === 'puzzle' ? t.puzzle : t.answers, notice: t[`level_${level}`], hint: '' }),
    rules: () => ({}),

    page: ({ options, settings }, t, game) =>
      ({ kind: 'solo', clues: Page.clues(game), arrangement: arrangement(options, game.clues), meanings: settings.level === 'easy' ? '' : t.meanings_hint }),
  };
  Modes.register(mode);
})();
