// The cooperative game: two players, each with a key of their own. `play/modes/coop.js` has its part of the play page.

import { range } from '../base/collections.js';
import { defaultOf } from '../base/data.js';
import { Problem } from '../base/problem.js';
import * as Deal from '../game/deal.js';
import * as Language from '../locale/language.js';
import * as Locale from '../locale/locale.js';
import * as Page from '../page/page.js';
import * as Mix from './mix.js';

/** @import { Card, Run } from '../game/deal.js' */
/** @import { CheckedJob } from '../job/job.js' */
/** @import { Key, Mode, TrackerPlan } from './rules.js' */

/** @typedef {{ mix: number[], turns: number, mistakes: number | undefined }} CoopSettings */

export const NAME = 'coop';
/** Each mode draws from its own stream of random numbers. This one is frozen: see `docs/deal.md`. */
const STREAM = 1;
export const ROLES = ['target', 'neutral', 'black'];
/** The roles that each number of a mix counts. Two different roles come each way round. */
const PAIRS = [
  ['target', 'target'], ['target', 'neutral'], ['target', 'black'],
  ['neutral', 'neutral'], ['neutral', 'black'], ['black', 'black'],
];
/** @type {TrackerPlan} */
const TRACKER = {
  name: 'turns',
  columns: [['who', 'who'], ['clue', 'clue'], ['number', 'number'], ['check', 'found'], ['cross', 'missed'], ['left', 'left']],
  hasScore: true,
};

/** @type {(side: string) => Key} */
const keyOf = (side) => ({ index: Number(side === 'b'), roles: ROLES.map((role) => [role, `${role}_hint`]) });

/**
 * The roles on A's key and on B's, in draw order.
 * @param {number[]} mix
 */
function runs(mix) {
  /** @type {Run[]} */
  const all = [];
  for (const [index, [one, other]] of PAIRS.entries()) {
    all.push({ roles: [one, other], count: mix[index] });
    if (one !== other) all.push({ roles: [other, one], count: mix[index] });
  }
  return all;
}

/** @param {number[]} mix */
const boardSize = (mix) => Mix.board(runs(mix));

/**
 * How many words the players must find between them.
 * @param {number[]} mix
 */
export const targets = (mix) => Mix.board(runs(mix).filter(({ roles }) => roles.includes('target')));

/** @type {(card: Card, side: string) => string} */
export const roleOf = ({ roles: [onA, onB] }, side) => (side === 'b' ? onB : onA);

/**
 * The overlap strip, with a player's own targets first. The mix is symmetric, so both sides have the same strip.
 * @param {CheckedJob<CoopSettings>} job
 */
function strip({ options, settings }) {
  /** @type {(one: string, other: string) => number} */
  const targetFirst = (one, other) => Number(other === 'target') - Number(one === 'target');
  const filled = runs(settings.mix).filter(({ count }) => count);
  filled.sort((a, b) => targetFirst(a.roles[0], b.roles[0]) || targetFirst(a.roles[1], b.roles[1]));
  return filled.map(({ roles: [mine, theirs], count }) => {
    const column = { mine: Page.mark(options, mine), theirs: Page.mark(options, theirs) };
    return { count, columns: Array(count).fill(column) };
  });
}

/** @type {Mode<CoopSettings>} */
export const MODE = {
  name: NAME,
  options: ['mix', 'turns', 'mistakes', 'target', 'black'],
  resets: ['mix', 'mistakes'],
  sideLabels: { a: 'play_side_a', b: 'play_side_b' },

  settings(options) {
    const turns = Number(options.turns);
    const mistakes = options.mistakes ? Number(options.mistakes) : undefined;
    if (mistakes !== undefined && mistakes > turns) throw new Problem('mistakes').at('mistakes');
    return { mix: Mix.parse(options, runs, (mix) => targets(mix) > 0), turns, mistakes };
  },

  boardSize: ({ mix }) => boardSize(mix),
  deal: ({ settings, supply }, id) => Deal.of(id, STREAM, runs(settings.mix), supply),

  recipe({ mix, turns, mistakes }) {
    const parts = [];
    if (mix.join() !== Mix.standard(NAME)) parts.push(`mix=${mix}`);
    if (String(turns) !== defaultOf('turns')) parts.push(`turns=${turns}`);
    if (mistakes !== undefined) parts.push(`mistakes=${mistakes}`);
    return parts;
  },

  strings({ mix, turns, mistakes }, lang) {
    const t = Locale.strings(lang, { board: boardSize(mix), targets: targets(mix), turns, mistakes });
    // The rules warn that a trap may be the partner's target only if the mix has such a word.
    const [, , targetAndBlack] = mix;
    if (!targetAndBlack) t.rules_coop_crossed = '';
    return t;
  },

  style: ({ turns }) => ({ turns: range(turns).map((index) => index + 1) }),
  badge: (side) => ({ letter: side === 'host' ? 'AB' : side.toUpperCase(), roles: [] }),
  sideName: (t, side) => t[`play_side_${side}`],
  key: (side) => (side === 'host' ? undefined : keyOf(side)),
  tracker: (side) => (side === 'host' ? undefined : TRACKER),
  hidesId: () => false,
  lines: (_settings, t) => ({ heading: t.goal, notice: t.mistake_limit, hint: t.goal_hint }),
  rules: (_job, t) => ({ tracker: Page.tracker(t, TRACKER) }),

  page: (job, t, game, side) =>
    ({ kind: 'coop', groups: Page.groups(job, t, game, keyOf(side)), tracker: Page.trackerOnSheet(job, t, TRACKER), strip: strip(job) }),

  mixEditor: {
    rows: PAIRS.map(([one, other]) => ({ label: `mix_${one}_${other}`, eachWay: one !== other })),
    presets: { mix_first_game: '3,3,0,6,0,1', choice_level_easy: '4,4,0,12,0,1', mix_standard: Mix.standard(NAME), choice_level_hard: '2,5,2,3,2,2' },
    summary(mix) {
      const [target, neutral, black] = ROLES.map((role) => Mix.board(runs(mix).filter(({ roles }) => roles[0] === role)));
      return Language.say('mix_coop', { board: boardSize(mix), targets: targets(mix), target, neutral, black });
    },
  },
};
