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
 * @property {string} [book] The name of its clue book, unless its clues are a user's.
 * @property {(Cell & { key: string, answers: string[] })[]} clues Each has the keys of its words.
 */
/**
 * @typedef {object} Step One thing that the player did with a clue.
 * @property {'pick' | 'check' | 'hint' | 'reveal'} type
 * @property {number} clue Its index.
 * @property {string} [word] The key of the word that was picked, or taken back.
 */
/**
 * @typedef {object} ClueState
 * @property {string[]} picks
 * @property {string[]} hints Those of its picks that were given away, which stay.
 * @property {string[]} misses The wrong sets of words that were checked. One that is checked again counts once.
 * @property {'open' | 'solved' | 'revealed'} status
 */

/** @type {(states: ClueState[], clue: ClueState, words: string[]) => void} */
function assign(states, clue, words) {
  for (const other of states) other.picks = other.picks.filter((word) => !words.includes(word));
  clue.picks = words;
}

/** @type {(states: ClueState[], word: string) => boolean} */
export const isSettled = (states, word) => states.some(({ status, picks, hints }) => (status === 'open' ? hints : picks).includes(word));

/** @type {(puzzle: Puzzle, states: ClueState[], step: Step) => boolean} */
export function isAllowed({ cards, clues }, states, { type, clue, word = '' }) {
  if (states[clue]?.status !== 'open') return false;
  const { picks, hints, misses } = states[clue];
  const hasHint = hints.length < clues[clue].answers.length - 1;
  const isFull = picks.length === clues[clue].answers.length;
  if (type === 'check') return isFull;
  if (type === 'hint') return hasHint;
  // A clue can be given up once it has been tried.
  if (type === 'reveal') return !hasHint || misses.length + hints.length > 0;
  return cards.some(({ key }) => key === word) && !isSettled(states, word) && (!isFull || picks.includes(word));
}

/** @type {(puzzle: Puzzle, states: ClueState[], step: Step) => void} */
function apply({ clues }, states, { type, clue, word = '' }) {
  const [state, { answers }] = [states[clue], clues[clue]];
  if (type === 'pick') {
    assign(states, state, state.picks.includes(word) ? state.picks.filter((pick) => pick !== word) : [...state.picks, word]);
  } else if (type === 'hint') {
    // A word that the solver has not picked tells most. The order is the same on every page, so a saved hint is too.
    const left = answers.filter((answer) => !state.hints.includes(answer)).sort();
    state.hints.push(left.find((answer) => !state.picks.includes(answer)) ?? left[0]);
    const picks = [...new Set([...state.hints, ...state.picks])];
    // In a full set, the new word takes the place of a wrong one.
    const wrong = picks.length > answers.length && picks.find((pick) => !answers.includes(pick));
    assign(states, state, picks.filter((pick) => pick !== wrong));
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
  const states = puzzle.clues.map(() => ({ picks: [], hints: [], misses: [], status: 'open' }));
  for (const step of log) {
    if (step && isAllowed(puzzle, states, step)) apply(puzzle, states, step);
  }
  return states;
}

/** @param {ClueState[]} states */
export const mistakes = (states) => states.flatMap(({ misses }) => misses).length;

/**
 * A square for each clue: solved at once, solved after a mistake or a hint, or revealed.
 * @param {ClueState[]} states
 */
export const squares = (states) => states.map(({ status, misses, hints }) => (status === 'revealed' ? '⬛' : misses.length + hints.length ? '🟨' : '🟩')).join('');
