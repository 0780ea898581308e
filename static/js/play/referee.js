// Finds how a game stands from its moves. It knows no seat, so every phone finds the same.

/** @import { Strings } from '../base/collections.js' */
/** @import { Draft, Move } from './moves.js' */

/**
 * @template [S=any]
 * @typedef {object} Match What all the seats of a game have in common.
 * @property {MatchRules} rules
 * @property {S} settings
 * @property {string[]} words The cards' names.
 * @property {string} first Who gives the first clue, unless the players choose otherwise.
 * @property {Record<string, number>} toFind
 * @property {Record<string, Map<string, string>>} keys Each giver's role for each word, in a game where every phone can know them.
 */
/**
 * @typedef {object} MatchRules
 * @property {string[]} givers
 * @property {string[]} roles
 * @property {(now: Standing, guess: Guess) => boolean} judge Applies a pick, and says whether it was right.
 * @property {(match: Match, now: Standing, giver: string) => boolean} hasWordsLeft
 * @property {(match: Match, now: Standing) => void} nextTurn Starts the next turn.
 */
/** @typedef {{ word: string, giver: string, role: string }} Guess A word, and what it is on the giver's key. */
/** @typedef {{ giver: string, picks: (Guess & { isRight: boolean })[] }} Turn */
/** @typedef {{ clue: string, number: string }} Clue */
/**
 * @typedef {object} Standing
 * @property {Turn[]} turns The last one is under way, or has ended the game.
 * @property {Map<string, string>} settled The role of each word that is out of the game.
 * @property {Guess[]} mistakes The wrong picks whose words stay in the game.
 * @property {Record<string, number>} left Words still to find, by role.
 * @property {boolean} suddenDeath Whether play goes on with no more clues.
 * @property {string} outcome The mode's name for how the game ended. It is empty until then.
 * @property {Move | undefined} last The move that an undo would take back.
 * @property {Clue[]} clues By turn. An undo leaves them.
 */
/**
 * @typedef {object} Asides What a log holds beside the game.
 * @property {number} seconds The time for a turn, or 0.
 * @property {number} since When that time began.
 * @property {Strings} key The roles that a spymaster showed at the end.
 */
/** @typedef {Standing & Asides} Replay */

/** @param {Standing} now */
const turnOf = (now) => now.turns[now.turns.length - 1];

/**
 * What an undo calls a move. Two phones that record the same pick give it the same name, and so does its question.
 * @param {Draft} move
 */
export const nameOf = ({ type, turn, giver, word }) => [type === 'ask' ? 'pick' : type, turn, giver, word].join(' ');

/** @type {(match: Match, clues: Clue[]) => Standing} */
function opening({ first, toFind }, clues) {
  const turns = [{ giver: first, picks: [] }];
  return { turns, settled: new Map(), mistakes: [], left: { ...toFind }, suddenDeath: false, outcome: '', last: undefined, clues };
}

/** @type {(match: Match, now: Standing, word: string, giver: string) => boolean} */
export function canPick(match, now, word, giver) {
  if (now.outcome || now.settled.has(word)) return false;
  if (now.mistakes.some((mistake) => mistake.word === word && mistake.giver === giver)) return false;
  return now.suddenDeath ? match.rules.hasWordsLeft(match, now, giver) : giver === turnOf(now).giver;
}

/** @type {(match: Match, now: Standing, move: Move) => boolean} */
function pick(match, now, move) {
  const { word = '', giver = '' } = move;
  const { rules } = match;
  if (!match.words.includes(word) || !rules.givers.includes(giver)) return false;
  // A pick of format 1 stands as its player recorded it.
  if (move.turn === undefined ? now.settled.has(word) : !canPick(match, now, word, giver)) return false;
  if (move.type === 'ask') return now.last?.type !== 'ask';
  const guess = { word, giver, role: move.role || match.keys[giver]?.get(word) || '' };
  if (!rules.roles.includes(guess.role)) return false;
  const turn = turnOf(now);
  if (!turn.picks.length) turn.giver = giver;
  const isRight = rules.judge(now, guess);
  turn.picks.push({ ...guess, isRight });
  const goesOn = isRight && (now.suddenDeath || move.goesOn || rules.hasWordsLeft(match, now, giver));
  if (!now.outcome && !goesOn) rules.nextTurn(match, now);
  return true;
}

/**
 * Plays a move, and says whether it counted. One that another phone has got ahead of does not.
 * @type {(match: Match, now: Standing, move: Move) => boolean}
 */
function play(match, now, move) {
  const [index, turn] = [now.turns.length - 1, turnOf(now)];
  if (now.outcome || (move.turn ?? index) !== index) return false;
  if (move.type === 'pick' || move.type === 'ask') return pick(match, now, move);
  if (now.suddenDeath) return false;
  if (move.type === 'end' && (turn.picks.length || move.pass)) {
    match.rules.nextTurn(match, now);
    return true;
  }
  const { giver = '' } = move;
  if (move.type !== 'giver' || turn.picks.length || giver === turn.giver || !match.rules.givers.includes(giver)) return false;
  if (!match.rules.hasWordsLeft(match, now, giver)) return false;
  turn.giver = giver;
  return true;
}

/**
 * How the game stands after moves that all counted.
 * @type {(match: Match, attempt: { moves: Move[], clues: Clue[] }) => Standing}
 */
function after(match, { moves, clues }) {
  const now = opening(match, clues);
  for (const move of moves) {
    play(match, now, move);
    now.last = move;
  }
  return now;
}

/** @type {(match: Match, log: Move[]) => Replay} */
export function replay(match, log) {
  /** Starting again begins a new attempt, and undoing that goes back to the one before. */
  const attempts = [{ moves: /** @type {Move[]} */ ([]), clues: /** @type {Clue[]} */ ([]) }];
  /** @type {Asides} */
  const asides = { seconds: 0, since: 0, key: {} };
  let now = after(match, attempts[0]);
  for (const move of log) {
    const [attempt, turn] = [attempts[attempts.length - 1], turnOf(now)];
    if (move.type === 'restart') {
      attempts.push({ moves: [move], clues: [] });
      now = after(match, attempts[attempts.length - 1]);
    } else if (move.type === 'undo' && now.last && move.of === nameOf(now.last)) {
      if (attempt.moves.pop()?.type === 'restart') attempts.pop();
      now = after(match, attempts[attempts.length - 1]);
    } else if (move.type === 'clue') {
      attempt.clues[move.turn ?? 0] = { clue: move.clue || '', number: move.number || '' };
    } else if (move.type === 'timer') {
      Object.assign(asides, { seconds: move.seconds || 0, since: move.time });
    } else if (move.type === 'key') {
      asides.key = move.values || {};
    } else if (play(match, now, move)) {
      // A question lasts only until its answer, so one undo takes back both.
      if (now.last?.type === 'ask') attempt.moves.pop();
      attempt.moves.push(move);
      now.last = move;
    }
    if (turnOf(now) !== turn) asides.since = move.time;
  }
  return { ...now, ...asides };
}

export const turn = turnOf;

/** @type {(now: Standing, giver: string) => void} */
export function startTurn(now, giver) {
  now.turns.push({ giver, picks: [] });
}
