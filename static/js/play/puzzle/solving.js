// How far a player has come with a puzzle. It all follows from a log, which is what is saved.

/** @import { Cell } from '../../page/page.js' */

/**
 * @typedef {object} Puzzle All that it takes to show and to solve one. `src/site/frame.rs` gives a frame the same.
 * @property {string} id
 * @property {string} check
 * @property {string} title
 * @property {string} level
 * @property {string} list
 * @property {string} credit
 * @property {string} lang That of its words.
 * @property {boolean} isLarge
 * @property {boolean} isMatching Whether each clue has one answer, and shows no number.
 * @property {boolean} hasOwnWords
 * @property {string} link The play page's fragment for it, or nothing if its words are too many for a link.
 * @property {(Cell & { key: string })[]} cards
 * @property {(Cell & { answers: string[] })[]} clues Each has the keys of its words.
 */
/**
 * @typedef {object} Step One thing that the player did with a clue.
 * @property {'pick' | 'check' | 'reveal'} type
 * @property {number} clue Its index.
 * @property {string} [word] The key of the word that was picked, or taken back.
 */
/**
 * @typedef {object} ClueState
 * @property {string[]} picks
 * @property {string[]} misses The wrong sets of words that were checked. One that is checked again counts once.
 * @property {'open' | 'solved' | 'revealed'} status
 */

/** A clue's answer may be shown after this many mistakes with it. */
const MISSES_BEFORE_REVEAL = 2;

/** @type {(states: ClueState[], clue: ClueState, words: string[]) => void} */
function assign(states, clue, words) {
  for (const other of states) other.picks = other.picks.filter((word) => !words.includes(word));
  clue.picks = words;
}

/** @type {(puzzle: Puzzle, states: ClueState[], step: Step) => boolean} */
export function isAllowed({ cards, clues }, states, { type, clue, word = '' }) {
  if (states[clue]?.status !== 'open') return false;
  const { picks, misses } = states[clue];
  const isFull = picks.length === clues[clue].answers.length;
  if (type === 'check') return isFull;
  if (type === 'reveal') return misses.length >= MISSES_BEFORE_REVEAL;
  const isSettled = states.some((state) => state.status !== 'open' && state.picks.includes(word));
  return cards.some(({ key }) => key === word) && !isSettled && (!isFull || picks.includes(word));
}

/** @type {(puzzle: Puzzle, states: ClueState[], step: Step) => void} */
function apply({ clues }, states, { type, clue, word = '' }) {
  const [state, { answers }] = [states[clue], clues[clue]];
  if (type === 'pick') {
    assign(states, state, state.picks.includes(word) ? state.picks.filter((pick) => pick !== word) : [...state.picks, word]);
  } else if (type === 'reveal') {
    assign(states, state, answers);
    state.status = 'revealed';
  } else if (state.picks.every((pick) => answers.includes(pick))) {
    state.status = 'solved';
  } else {
    state.misses = [...new Set([...state.misses, nameOf(state.picks)])];
  }
}

/** @param {string[]} picks */
export const nameOf = (picks) => [...picks].sort().join('\n');

/**
 * The state of each clue. A step that is not allowed is passed over.
 * @type {(puzzle: Puzzle, log: Step[]) => ClueState[]}
 */
export function replay(puzzle, log) {
  /** @type {ClueState[]} */
  const states = puzzle.clues.map(() => ({ picks: [], misses: [], status: 'open' }));
  for (const step of log) {
    if (step && isAllowed(puzzle, states, step)) apply(puzzle, states, step);
  }
  return states;
}

/** @param {ClueState[]} states */
export const mistakes = (states) => states.flatMap(({ misses }) => misses).length;

/**
 * A square for each clue: solved at once, solved after a mistake, or revealed.
 * @param {ClueState[]} states
 */
export const squares = (states) => states.map(({ status, misses }) => (status === 'revealed' ? '⬛' : misses.length ? '🟨' : '🟩')).join('');
