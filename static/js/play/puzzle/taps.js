// What a solver's taps do, on the play page and in a blog's frame alike.

import * as Dom from '../../base/dom.js';
import { ROOT } from '../../base/load.js';
import * as Id from '../../game/id.js';
import * as Language from '../../locale/language.js';
import * as Saved from '../saved.js';
import * as Solving from './solving.js';
import * as PuzzleView from './view.js';

/** @import { Puzzle, Step } from './solving.js' */

/** @type {Puzzle} */
let puzzle;
let savedAs = '';
let log = /** @type {Step[]} */ ([]);
let chosen = 0;

const states = () => Solving.replay(puzzle, log);
const draw = () => PuzzleView.draw(puzzle, states(), chosen);

/** Goes on to the next clue that is open, unless the chosen one still is. */
function moveOn() {
  const open = states().flatMap(({ status }, index) => (status === 'open' ? [index] : []));
  chosen = open.find((index) => index >= chosen) ?? open[0] ?? -1;
  draw();
}

/** @type {(type: Step['type'], word?: string) => void} */
function play(type, word) {
  const step = { type, clue: chosen, word };
  if (!Solving.isAllowed(puzzle, states(), step)) return;
  log.push(step);
  moveOn();
  const isSaved = Saved.savePuzzle(savedAs, { log, isOver: chosen < 0, link: puzzle.link, title: [Language.say('puzzle'), puzzle.id] });
  Dom.say('puzzle-unsaved', isSaved ? '' : Language.say('play_unsaved'));
  if (chosen !== step.clue && chosen >= 0 && type === 'check') Dom.get('puzzle-advice').prepend(`${Language.say('play_puzzle_right')} `);
}

/** A few lines that spoil nothing. A link with a user's table in it would hold the answers, and is left out. */
function result() {
  const { id, title, level, link, hasOwnWords } = puzzle;
  const address = hasOwnWords ? [] : [new URL(`play.html#${link}`, ROOT).href];
  const heading = `${title || 'Cluepad'} ${id} · ${Language.say(`level_${level}`)}`;
  return [heading, Solving.squares(states()), `${Language.say('play_mistakes')}: ${Solving.mistakes(states())}`, ...address].join('\n');
}

function restore() {
  log = Saved.loadPuzzle(savedAs);
  moveOn();
}

Dom.onButton('puzzle-board', (word) => play('pick', word));
Dom.onButton('puzzle-clues', (index) => {
  chosen = Number(index);
  draw();
});
Dom.get('puzzle-check').onclick = () => play('check');
Dom.get('puzzle-reveal').onclick = () => play('reveal');
Dom.get('puzzle-copy').onclick = () => Dom.copy(Dom.get('puzzle-copy'), result(), Language.say('play_copied'));

/**
 * Shows a puzzle as it was left, and returns what to call when the solver leaves.
 * @param {Puzzle} given
 */
export function begin(given) {
  const { series, number } = Id.parse(given.id);
  puzzle = given;
  savedAs = `puzzle:${series}-${number}:${given.check}`;
  chosen = 0;
  PuzzleView.lay(puzzle);
  restore();
  // The same puzzle may be open in a frame and in a tab.
  window.addEventListener('storage', restore);
  return () => window.removeEventListener('storage', restore);
}
