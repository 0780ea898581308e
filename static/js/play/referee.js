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
 * @property {Map<string | undefined, string>} [corrections] The roles that a spymaster's phone has put right, by their words.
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
 * @property {number} since When that time began, or 0 if it has not.
 * @property {Move[]} counted The moves that count.
 * @property {Strings} key The roles that a spymaster showed at the end.
 */
/** @typedef {Standing & Asides} Replay */
/** @typedef {{ now: Standing, counted: Move[], turnBegan: number }} Progress A replay that is under way. */

/** @param {Standing} now */
const turnOf = (now) => now.turns[now.turns.length - 1];

/**
 * What an undo calls a move. Two phones that record the same pick give it the same name, and so does its question.
 * @param {Draft} move
 */
const nameOf = ({ type, turn, giver, word }) => [type === 'ask' ? 'pick' : type, turn, giver, word].join(' ');

/** @type {(match: Match) => Standing} */
function opening({ first, toFind }) {
  const turns = [{ giver: first, picks: [] }];
  return { turns, settled: new Map(), mistakes: [], left: { ...toFind }, suddenDeath: false, outcome: '', last: undefined, clues: [] };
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
  const guess = { word, giver, role: match.corrections?.get(word) || move.role || match.keys[giver]?.get(word) || '' };
  if (!rules.roles.includes(guess.role)) return false;
  const turn = turnOf(now);
  if (!turn.picks.length) turn.giver = giver;
  const isRight = rules.judge(now, guess);
  turn.picks.push({ ...guess, isRight });
  // Guessers who took their own agent for a miss gave up the turn, and the other team has played on from there.
  const hasStopped = move.role !== undefined && ![guess.role, giver, 'assassin'].includes(move.role);
  const goesOn = isRight && !hasStopped && (now.suddenDeath || move.goesOn || rules.hasWordsLeft(match, now, giver));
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
 * Plays one more move, if it counts. Starting again clears the board and the clues.
 * @type {(match: Match, progress: Progress, move: Move) => void}
 */
function apply(match, progress, move) {
  const { now, counted } = progress;
  const turn = turnOf(now);
  if (move.type === 'clue') {
    now.clues[move.turn ?? 0] = { clue: move.clue || '', number: move.number || '' };
  } else if (move.type === 'restart') {
    progress.now = { ...opening(match), last: move };
  } else if (play(match, now, move)) {
    // A question lasts only until its answer, so one undo takes back both.
    if (now.last?.type === 'ask') counted.splice(counted.indexOf(now.last), 1);
    now.last = move;
  } else {
    return;
  }
  counted.push(move);
  if (turnOf(progress.now) !== turn) progress.turnBegan = move.time;
}

/** @type {(match: Match, moves: Move[]) => Progress} */
function after(match, moves) {
  const progress = { now: opening(match), counted: [], turnBegan: 0 };
  for (const move of moves) apply(match, progress, move);
  return progress;
}

/**
 * The moves that still count after an undo. It takes back its move wherever that stands, since other phones' moves may
 * have come between. If another phone's record of the same move is the one that counted, it takes back that one.
 * @type {(progress: Progress, undo: Move) => Move[]}
 */
function undone({ now, counted }, undo) {
  const isNamed = (/** @type {Move} */ move) => nameOf(move) === undo.of;
  const sinceRestart = counted.slice(counted.map(({ type }) => type).lastIndexOf('restart') + 1);
  // An undo that does not give its move's time takes back only the last move.
  const candidates = undo.at === undefined ? counted.filter((move) => move === now.last) : [...sinceRestart, ...counted.filter(({ time }) => time === undo.at)];
  const target = candidates.filter(isNamed).pop();
  if (!target) return counted;
  const start = counted.indexOf(target);
  // A new start takes with it all that was played in it.
  const end = target.type === 'restart' ? counted.findIndex(({ type }, index) => index > start && type === 'restart') : start + 1;
  return [...counted.slice(0, start), ...(end < 0 ? [] : counted.slice(end))];
}

/** @type {(match: Match, log: Move[]) => Replay} */
export function replay(match, log) {
  const newest = (/** @type {Move['type']} */ wanted) => log.filter(({ type }) => type === wanted).pop();
  const corrections = new Map(log.filter(({ type }) => type === 'role').map(({ word, role }) => [word, role || '']));
  const corrected = { ...match, corrections };
  let progress = after(corrected, []);
  for (const move of log) {
    if (move.type === 'undo') progress = after(corrected, undone(progress, move));
    else apply(corrected, progress, move);
  }
  const timer = newest('timer');
  // A timer that came with the game starts at its first clue or move.
  const since = Math.max(progress.turnBegan, timer?.time || progress.counted[0]?.time || 0);
  return { ...progress.now, counted: progress.counted, seconds: timer?.seconds || 0, since, key: newest('key')?.values || {} };
}

/** @type {(move: Move) => Draft} */
export const undoOf = (move) => ({ type: 'undo', of: nameOf(move), at: move.time });

export const turn = turnOf;

/** @type {(now: Standing, giver: string) => void} */
export function startTurn(now, giver) {
  now.turns.push({ giver, picks: [] });
}
