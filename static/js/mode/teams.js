// The team game: two spymasters share one key, and the guessers have none. `play/modes/teams.js` has its part of the play page.

import { range } from '../base/collections.js';
import { defaultOf } from '../base/data.js';
import * as Deal from '../game/deal.js';
import * as Language from '../locale/language.js';
import * as Locale from '../locale/locale.js';
import * as Page from '../page/page.js';
import * as Mix from './mix.js';

/** @import { Card, Run } from '../game/deal.js' */
/** @import { GameId } from '../game/id.js' */
/** @import { Key, Mode, TrackerPlan } from './rules.js' */

/** @typedef {{ mix: number[], turns: number, first: string }} TeamsSettings */

export const NAME = 'teams';
/** Each mode draws from its own stream of random numbers. This one is frozen: see `docs/deal.md`. */
const STREAM = 2;
export const TEAMS = ['red', 'blue'];
/** @type {TrackerPlan} */
const TRACKER = { name: 'clues', columns: [['clue', 'clue'], ['number', 'number'], ['check', 'found'], ['left', 'left']], hasScore: false };

/** @param {string} team */
export const other = (team) => (team === 'red' ? 'blue' : 'red');

/**
 * The team that starts a game. When the teams take turns to start, red has the odd numbers.
 * @param {TeamsSettings} settings
 * @param {GameId} id
 */
export function starter({ first }, id) {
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
export const roleOf = (card) => card.roles[0];

/** @type {Mode<TeamsSettings>['page']} */
function guessersPage({ options, settings }, t, game) {
  const filled = runs(settings.mix, starter(settings, game.id)).filter(({ count }) => count);
  const tallies = filled.map(({ roles: [role], count }) => ({ label: t[role], count, marks: Array(count).fill(Page.mark(options, role)) }));
  return { kind: 'guessers', tallies };
}

/** @type {(team: string) => Key} */
const keyOf = (team) =>
  ({ index: 0, roles: [[team, 'ours_hint'], [other(team), 'theirs_hint'], ['bystander', 'bystander_hint'], ['assassin', 'assassin_hint']] });

/** @type {Mode<TeamsSettings>['page']} */
function spymasterPage(job, t, game, side) {
  const cards = game.cards.map((card) => ({ ...Page.cell(card), mark: Page.mark(job.options, roleOf(card)) }));
  return { kind: 'spymaster', cards, groups: Page.groups(job, t, game, keyOf(side)), tracker: Page.trackerOnSheet(job, t, TRACKER) };
}

/** @type {Mode['sideName']} */
const sideName = (t, side) => (side === 'guessers' ? t.guessers : t[`${side}_spymaster`]);

/** @type {Mode<TeamsSettings>} */
export const MODE = {
  name: NAME,
  options: ['mix', 'turns', 'first', 'black'],
  resets: ['mix', 'first'],
  sideLabels: { red: 'choice_first_red', blue: 'choice_first_blue', guessers: 'guessers' },

  settings(options) {
    const mix = Mix.parse(options, runs, ([starters, others]) => starters > 0 && others > 0);
    return { mix, turns: Number(options.turns), first: options.first };
  },

  boardSize: ({ mix }) => boardSize(mix),
  deal: ({ settings, supply }, id) => Deal.of(id, STREAM, runs(settings.mix, starter(settings, id)), supply),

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

  style: ({ turns }) => ({ turns: range(turns).map((index) => index + 1) }),
  badge: (side) => ({ letter: '', roles: TEAMS.includes(side) ? [side] : TEAMS }),
  sideName,
  key: (side) => (TEAMS.includes(side) ? keyOf(side) : undefined),
  tracker: (side) => (TEAMS.includes(side) ? TRACKER : undefined),
  hidesId: (side) => side === 'guessers',
  lines: (settings, t, id, side) =>
    ({ heading: sideName(t, side), notice: t[`${starter(settings, id)}_starts`], hint: side === 'guessers' ? t.guessers_hint : t.spymaster_hint }),

  rules({ options }, t, side) {
    // A copy that both teams read shows neither colour as its own.
    const neither = ['check', 'cross'].map((symbol) => ({ role: 'bystander', symbol }));
    const [ours, theirs] = TEAMS.includes(side) ? [side, other(side)].map((team) => Page.mark(options, team)) : neither;
    return { ours, theirs, tracker: Page.tracker(t, TRACKER) };
  },

  page: (job, t, game, side) => (side === 'guessers' ? guessersPage : spymasterPage)(job, t, game, side),

  mixEditor: {
    rows: ['mix_starters', 'mix_others', 'bystander', 'mix_assassins'].map((label) => ({ label })),
    presets: { mix_first_game: '6,5,5,0', choice_level_easy: '7,6,11,1', mix_standard: Mix.standard(NAME), choice_level_hard: '10,9,3,3' },
    summary: (mix) => Language.say('mix_teams', { board: boardSize(mix), starters: mix[0], others: mix[1] }),
  },
};
