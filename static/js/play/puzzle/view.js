// Draws a puzzle: its clues, its board, and how it stands.

import { countOf } from '../../base/collections.js';
import * as Dom from '../../base/dom.js';
import * as Fit from '../../base/fit.js';
import * as Language from '../../locale/language.js';
import * as Tile from '../../widgets/tile.js';
import * as Solving from './solving.js';

/** @import { ClueState, Puzzle } from './solving.js' */

/** If a clue has more characters than this, the buttons have only numbers. The chosen clue always shows in full. */
const LONGEST_ON_BUTTON = 16;
const [root, clueButtons, board] = ['puzzle', 'puzzle-clues', 'puzzle-board'].map(Dom.get);

const fit = () => Fit.again(root, Tile.SMALLEST_WHOLE);

/** @type {(clue: Puzzle['clues'][number], isMatching: boolean) => string} */
const countAfter = ({ answers }, isMatching) => (isMatching ? '' : ` (${answers.length})`);

/** @type {(puzzle: Puzzle, states: ClueState[], chosen: number) => string} */
function advice({ clues }, states, chosen) {
  const [{ picks, misses, status }, { answers }] = [states[chosen], clues[chosen]];
  if (status !== 'open') return status === 'solved' ? Language.say('play_puzzle_right') : '';
  if (misses.includes(Solving.nameOf(picks))) return `${Language.say('play_puzzle_wrong')} \u2066${countOf(picks, (pick) => answers.includes(pick))} / ${answers.length}\u2069`;
  return picks.length === answers.length ? Language.say('play_puzzle_full') : Language.say('play_puzzle_pick');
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
    button.className = `tile ${status}`;
    button.dataset.clue = owner < 0 ? '' : String(owner + 1);
    button.setAttribute('aria-pressed', String(owner >= 0 && owner === chosen));
    button.setAttribute('aria-disabled', String(owner >= 0 && status !== 'open'));
    button.setAttribute('aria-label', [word, gloss, clues[owner]?.word].filter(Boolean).join(', '));
  }
}

// Fitting changes sizes, which an observer must not do before the next frame.
new ResizeObserver(() => requestAnimationFrame(fit)).observe(board);

/** @param {Puzzle} puzzle */
export function lay({ id, check, title, level, list, credit, lang, isLarge, isMatching, cards, clues }) {
  const areBrief = clues.every(({ word }) => Array.from(word).length <= LONGEST_ON_BUTTON);
  const button = (/** @type {Puzzle['clues'][number]} */ clue, /** @type {number} */ index) => {
    const label = [Dom.make('b', {}, String(index + 1)), ...(areBrief ? [Tile.face(clue, lang)] : []), Dom.make('small')];
    const made = Dom.make('button', { type: 'button', value: String(index) }, ...label);
    made.setAttribute('aria-label', clue.word + countAfter(clue, isMatching));
    return made;
  };
  root.className = [isLarge && 'large', cards.some(({ gloss }) => gloss) && 'glossed', !areBrief && 'wordy'].filter(Boolean).join(' ');
  Dom.get('puzzle-name').replaceChildren(`${title || Language.say('puzzle')} `, Dom.make('bdi', { dir: 'ltr' }, id));
  Dom.get('puzzle-code').textContent = check;
  Dom.get('puzzle-list').textContent = list;
  Dom.get('puzzle-level').textContent = Language.say(`level_${level}`);
  Dom.say('puzzle-credit', credit);
  clueButtons.replaceChildren(...clues.map(button));
  board.replaceChildren(...cards.map((card) => Tile.make(card, card.key, lang)));
}

/**
 * Once the puzzle is over, no clue is `chosen`, and that is -1.
 * @type {(puzzle: Puzzle, states: ClueState[], chosen: number) => void}
 */
export function draw(puzzle, states, chosen) {
  const { clues, lang, isMatching } = puzzle;
  const [clue, isOver] = [clues[chosen], states.every(({ status }) => status !== 'open')];
  drawButtons(puzzle, states, chosen);
  Dom.get('puzzle-mistakes').textContent = String(Solving.mistakes(states));
  Dom.get('puzzle-clue').replaceChildren(...(clue ? [Tile.face(clue, lang), countAfter(clue, isMatching)] : [Language.say('play_puzzle_solved')]));
  Dom.get('puzzle-advice').textContent = clue ? advice(puzzle, states, chosen) : Solving.squares(states);
  const isMissed = clue && states[chosen].misses.includes(Solving.nameOf(states[chosen].picks));
  Dom.get('puzzle-prompt').dataset.mood = isOver ? 'over' : isMissed ? 'missed' : '';
  Object.assign(Dom.get('puzzle-check'), { hidden: isOver, disabled: isMissed || !Solving.isAllowed(puzzle, states, { type: 'check', clue: chosen }) });
  Dom.get('puzzle-reveal').hidden = !Solving.isAllowed(puzzle, states, { type: 'reveal', clue: chosen });
  for (const button of Dom.all('[data-when-over]', root)) button.hidden = !isOver;
  fit();
}
