// The puzzle for one: printed clues, and answers on another page. `play/modes/solo.js` has its part of the play page.

import { defaultOf } from '../base/data.js';
import { Problem } from '../base/problem.js';
import * as Puzzles from '../game/puzzle/levels.js';
import * as Locale from '../locale/locale.js';
import * as Page from '../page/page.js';

/** @import { OptionValues } from '../base/data.js' */
/** @import { PrintedClue } from '../game/deal.js' */
/** @import { Mode } from './rules.js' */

/** @typedef {{ level: string, hasOwnClues: boolean }} SoloSettings */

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
export const MODE = {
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
    return hasOwnClues ? { ...t, meanings_hint: '', rules_solo_levels: '', rules_solo_levels_text: '' } : { ...t, rules_solo_uncounted: '' };
  },

  style: () => ({ turns: [] }),
  badge: (side) => ({ letter: side === 'puzzle' ? '?' : '!', roles: [] }),
  sideName: (t, side) => t[side],
  key: () => undefined,
  tracker: () => undefined,
  hidesId: () => false,
  lines: ({ level }, t, _id, side) => ({ heading: side === 'puzzle' ? t.puzzle : t.answers, notice: t[`level_${level}`], hint: '' }),
  rules: (_job, t) => ({ uncounted: t.rules_solo_uncounted }),

  page: ({ options, settings }, t, game) => ({
    kind: 'solo',
    clues: Page.clues(game),
    arrangement: arrangement(options, game.clues),
    instruction: game.isMatching ? t.matching_hint : t.puzzle_hint,
    meanings: settings.level === 'easy' ? '' : t.meanings_hint,
  }),
};
