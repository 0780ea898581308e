// Draws a puzzle: its clues, its board, and how it stands.

import { countOf } from '../../base/collections.js';
import * as Dom from '../../base/dom.js';
import * as Fit from '../../base/fit.js';
import * as Reasons from '../../game/puzzle/reasons.js';
import * as Language from '../../locale/language.js';
import * as Tile from '../../widgets/tile.js';
import * as Solving from './solving.js';

/** @import { ClueState, Puzzle, Step } from './solving.js' */

/** If a clue has more characters than this, the buttons have only numbers. The chosen clue always shows in full. */
const LONGEST_ON_BUTTON = 16;
/** If no word has more characters than this, a phone has room for the board as it is printed. */
const LONGEST_IN_SQUARE = 11;
const [root, clueButtons, board] = ['puzzle', 'puzzle-clues', 'puzzle-board'].map(Dom.get);

const fit = () => Fit.again(root, Tile.SMALLEST_WHOLE);

/** @type {(clue: Puzzle['clues'][number], isMatching: boolean) => string} */
const countAfter = ({ answers }, isMatching) => (isMatching ? '' : ` (${answers.length})`);

/**
 * The puzzle's own title, or else its publisher's.
 * @param {Puzzle} puzzle
 */
export const title = (puzzle) => puzzle.title || root.dataset.publisher;

/** @type {(puzzle: Puzzle, states: ClueState[], chosen: number, isRefused: boolean) => string} */
function advice({ clues }, states, chosen, isRefused) {
  const [{ picks, misses }, { answers }] = [states[chosen], clues[chosen]];
  const right = `\u2066${countOf(picks, (pick) => answers.includes(pick))} / ${answers.length}\u2069`;
  if (isRefused) return Language.say('play_puzzle_swap');
  if (misses.includes(Solving.nameOf(picks))) return `${Language.say('play_puzzle_wrong')} ${right}. ${Language.say('play_puzzle_swap')}`;
  return picks.length === answers.length ? Language.say('play_puzzle_full') : Language.say('play_puzzle_pick');
}

/**
 * A settled clue with its answers, and why they fit.
 * @type {(puzzle: Puzzle, state: ClueState, index: number) => (Node | string)[]}
 */
function explanation({ cards, clues, book, lang }, { status }, index) {
  const clue = clues[index];
  const answers = cards.filter(({ key }) => clue.answers.includes(key)).flatMap((card, at) => [at ? ', ' : ': ', Tile.face(card, lang)]);
  const why = Reasons.why(book, clue);
  const verdict = status === 'solved' ? `${Language.say('play_puzzle_right')} ` : '';
  return [Dom.make('b', {}, verdict, Tile.face(clue, lang)), ...answers, Dom.make('small', { lang }, why && ` – ${why}`)];
}

/** @type {(puzzle: Puzzle, states: ClueState[], chosen: number) => void} */
function drawButtons({ cards, clues }, states, chosen) {
  for (const [index, button] of Dom.all('button', clueButtons).entries()) {
    const { picks, status } = states[index];
    button.className = status;
    button.setAttribute('aria-pressed', String(index === chosen));
    Dom.all('small', button)[0].textContent = clues[index].answers.map((_, at) => (at < picks.length ? '●' : '○')).join('');
  }
  for (const [at, button] of Dom.all('.tile', board).entries()) {
    const { key, word, gloss } = cards[at];
    const owner = states.findIndex(({ picks }) => picks.includes(key));
    const status = states[owner]?.status || '';
    button.className = `tile ${states[owner]?.hints.includes(key) && status === 'open' ? 'hinted' : status}`;
    button.dataset.clue = owner < 0 ? '' : String(owner + 1);
    button.setAttribute('aria-pressed', String(owner >= 0 && owner === chosen));
    button.setAttribute('aria-disabled', String(Solving.isSettled(states, key)));
    button.setAttribute('aria-label', [word, gloss, clues[owner]?.word].filter(Boolean).join(', '));
  }
}

Dom.get('puzzle-help').onclick = Dom.get('puzzle-how').onclick = () => {
  const how = Dom.get('puzzle-how');
  how.hidden = !how.hidden;
  Dom.get('puzzle-help').setAttribute('aria-expanded', String(!how.hidden));
};

/** @param {boolean} isOver */
export const focus = (isOver) => (isOver ? Dom.get('puzzle-copy') : Dom.all('.tile[aria-disabled=false]', board)[0]).focus({ preventScroll: true });

// Fitting changes sizes, which an observer must not do before the next frame.
new ResizeObserver(() => requestAnimationFrame(fit)).observe(board);

/** @param {Puzzle} puzzle */
export function lay(puzzle) {
  const { id, check, level, list, credit, lang, book, isLarge, isMatching, cards, clues } = puzzle;
  const areBrief = clues.every(({ word }) => Array.from(word).length <= LONGEST_ON_BUTTON);
  const button = (/** @type {Puzzle['clues'][number]} */ clue, /** @type {number} */ index) => {
    const label = [Dom.make('b', {}, String(index + 1)), ...(areBrief ? [Tile.face(clue, lang)] : []), Dom.make('small')];
    const made = Dom.make('button', { type: 'button', value: String(index) }, ...label);
    made.setAttribute('aria-label', clue.word + countAfter(clue, isMatching));
    return made;
  };
  const isSquare = !isLarge && cards.every(({ word, gloss }) => !gloss && word.length <= LONGEST_IN_SQUARE);
  board.style.setProperty('--columns', String(Math.ceil(Math.sqrt(cards.length))));
  root.className = [isLarge && 'large', isSquare && 'square-board', cards.some(({ gloss }) => gloss) && 'glossed', !areBrief && 'wordy'].filter(Boolean).join(' ');
  Dom.get('puzzle-name').replaceChildren(`${title(puzzle) || Language.say('puzzle')} `, Dom.make('bdi', { dir: 'ltr' }, id));
  Dom.get('puzzle-code').textContent = check;
  Dom.get('puzzle-list').textContent = list;
  Dom.get('puzzle-level').textContent = Language.say(`level_${level}`);
  Dom.say('puzzle-credit', credit);
  Dom.get('puzzle-levels').hidden = !book;
  clueButtons.replaceChildren(...clues.map(button));
  board.replaceChildren(...cards.map((card) => Tile.make(card, card.key, lang)));
}

/**
 * Where no clue is `chosen`, as at the end, or none is `explained`, that is -1. A word `isRefused` if its clue is full.
 * @type {(puzzle: Puzzle, states: ClueState[], now: { chosen: number, explained: number, isRefused: boolean }) => void}
 */
export function draw(puzzle, states, { chosen, explained, isRefused }) {
  const { clues, lang, isMatching } = puzzle;
  const [clue, isOver] = [clues[chosen], states.every(({ status }) => status !== 'open')];
  drawButtons(puzzle, states, chosen);
  Dom.get('puzzle-mistakes').textContent = String(Solving.mistakes(states));
  Dom.get('puzzle-clue').replaceChildren(...(clue ? [Tile.face(clue, lang), countAfter(clue, isMatching)] : [Language.say('play_puzzle_solved')]));
  Dom.get('puzzle-advice').textContent = clue ? advice(puzzle, states, chosen, isRefused) : Solving.squares(states);
  const isMissed = clue && states[chosen].misses.includes(Solving.nameOf(states[chosen].picks));
  Dom.get('puzzle-prompt').dataset.mood = isOver ? 'over' : isMissed || isRefused ? 'missed' : '';
  Dom.get('puzzle-why').replaceChildren(...(explained < 0 ? [] : explanation(puzzle, states[explained], explained)));
  const allows = (/** @type {Step['type']} */ type) => Solving.isAllowed(puzzle, states, { type, clue: chosen });
  // A button that is disabled outright would lose the focus.
  Object.assign(Dom.get('puzzle-check'), { hidden: isOver }).setAttribute('aria-disabled', String(isMissed || !allows('check')));
  Object.assign(Dom.get('puzzle-hint'), { hidden: isOver || isMatching }).setAttribute('aria-disabled', String(!allows('hint')));
  Dom.get('puzzle-reveal').hidden = !allows('reveal');
  for (const button of Dom.all('[data-when-over]', root)) button.hidden = !isOver;
  fit();
}
