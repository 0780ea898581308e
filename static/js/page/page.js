// The parts that a mode builds the template variable `page` from. It follows `src/page/`.

import { countOf, range } from '../base/collections.js';
import { roleSymbols } from '../game/role.js';
import * as Reasons from '../game/puzzle/reasons.js';
import * as Locale from '../locale/locale.js';
import * as Pictures from '../pictures.js';

/** @import { Strings } from '../base/collections.js' */
/** @import { OptionValues } from '../base/data.js' */
/** @import { CheckedJob, Game } from '../job/job.js' */
/** @import { Key, TrackerPlan } from '../mode/rules.js' */
/** @import { Entry, Face } from '../words/list.js' */

/** @typedef {{ kind: string } & Record<string, unknown>} PageValues The variable `page`. Its `kind` names its template. */
/** @typedef {{ role: string, symbol: string }} Mark */
/** @typedef {Face & { text: string, name: string, picture: string, kind: string }} Cell A card as a template draws it. */

/** A grid stays near a square: it gains a column when the board passes each of these sizes. */
const GRID = { columns: 3, widensPast: [9, 20, 30, 42, 56] };
/** The lists of a key widen in the same way, so that they fit in half a page. */
const KEY_LISTS = { columns: 2, widensPast: [16, 40] };
/** A clue of more characters than this is set as a sentence. */
const LONGEST_BRIEF = 24;

/** @param {string} clue */
export const isSentence = (clue) => Array.from(clue).length > LONGEST_BRIEF;

/** @type {(shape: typeof GRID, boardSize: number) => number} */
const columnsFor = ({ columns, widensPast }, boardSize) => columns + countOf(widensPast, (size) => boardSize > size);

/** @type {(options: OptionValues, role: string) => Mark} */
export const mark = (options, role) => ({ role, symbol: roleSymbols(options)[role] });

/** @type {(card: Entry) => Cell} */
export function cell({ face }) {
  const picture = Pictures.use(face.word);
  return { ...face, text: picture ? '' : face.word, name: face.word, picture, kind: Pictures.isEmoji(face.word) ? 'emoji' : '' };
}

/** @param {CheckedJob} job */
export const isPictured = ({ pictures, entries }) => pictures * 2 > entries.length;

/**
 * What every page has: its owner's badge, and the mark of every role for legends.
 * @param {CheckedJob} job
 * @param {string} side
 */
export function owned({ mode, options, lang }, side) {
  const { letter, roles } = side === 'all' ? { letter: '?', roles: [] } : mode.badge(side);
  const marks = Object.fromEntries(Object.keys(roleSymbols(options)).map((role) => [role, mark(options, role)]));
  return { side, letter: letter === '?' ? Locale.unfilled(lang).question_mark : letter, badge: roles.map((role) => mark(options, role)), marks };
}

/** @type {(t: Strings, plan: TrackerPlan) => object} */
export function tracker(t, { name, columns, hasScore }) {
  const described = columns.map(([symbol, key]) => ({ symbol, label: t[key], meaning: t[`rules_column_${key}`] }));
  return { name, heading: t[name], columns: described, has_score: hasScore };
}

/**
 * The head of a side's pages of a game.
 * @type {(job: CheckedJob, t: Strings, game: Game, side: string) => Record<string, unknown> & { notice: string }}
 */
export const head = (job, t, game, side) => ({ ...owned(job, side), ...job.mode.lines(job.settings, t, game.id, side) });

/** @param {Game} game */
export function board({ cards }) {
  const columns = columnsFor(GRID, cards.length);
  return { columns, rows: Math.ceil(cards.length / columns), cards: cards.map(cell) };
}

/**
 * A puzzle's clues, which give nothing away.
 * @param {Game} game
 */
export const clues = (game) => game.clues.map((clue, index) =>
  ({ number: index + 1, ...cell(clue), count: clue.answers.length, counted: !game.isMatching, lines: range(clue.answers.length) }));

/**
 * A puzzle's clues with their answers. A clue that is a sentence is cut down to its opening.
 * @param {Game} game
 * @param {string} [book]
 */
export const solvedClues = (game, book) => clues(game).map((line, index) => ({
  ...line,
  text: isSentence(line.text) ? `${Array.from(line.text).slice(0, LONGEST_BRIEF).join('')}…` : line.text,
  why: Reasons.why(book, game.clues[index]),
  answers: game.cards.filter(({ key }) => game.clues[index].answers.includes(key)).map(cell),
}));

/**
 * In large print the tracker has a page of its own instead.
 * @type {(job: CheckedJob, t: Strings, plan: TrackerPlan) => object | undefined}
 */
export const trackerOnSheet = ({ options }, t, plan) => (options.large === 'true' ? undefined : tracker(t, plan));

/**
 * A key as lists, one for each of its roles that some word has.
 * @param {CheckedJob} job
 * @param {Strings} t
 * @param {Game} game
 * @param {Key} key
 * @param {boolean} [isWide] Whether the lists have as many columns as the grid.
 */
export function groups(job, t, game, { index, roles }, isWide = job.options.large === 'true' || isPictured(job)) {
  const mostColumns = columnsFor(isWide ? GRID : KEY_LISTS, game.cards.length);
  const groups = [];
  for (const [role, hint] of roles) {
    const cards = game.cards.filter((card) => card.roles[index] === role).map(cell);
    if (!cards.length) continue;
    const [columns, rows] = [Math.min(mostColumns, cards.length), Math.ceil(cards.length / mostColumns)];
    groups.push({ mark: mark(job.options, role), label: t[role], hint: t[hint], cards, words: cards.map((card) => card.word), columns, rows });
  }
  return groups;
}
