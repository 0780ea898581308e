// What a solver's taps do, on the play page and in a blog's frame alike.

import * as Dom from '../../base/dom.js';
import { ROOT } from '../../base/load.js';
import * as Reasons from '../../game/puzzle/reasons.js';
import * as Language from '../../locale/language.js';
import * as Saved from '../saved.js';
import * as Storage from '../storage.js';
import * as Progress from './progress.js';
import * as Solving from './solving.js';
import * as PuzzleView from './view.js';

/** @import { Puzzle, Step } from './solving.js' */

/** @typedef {{ frame?: string, onStep?: () => void }} Surroundings `frame` is the same for the puzzles that one frame shows in turn. */

/** @type {Puzzle} */
let puzzle;
let savedAs = '';
let log = /** @type {Step[]} */ ([]);
let chosen = 0;
/** The clue whose answers are explained, or -1. */
let explained = -1;
/** @type {Surroundings} */
let surroundings = {};

const states = () => Solving.replay(puzzle, log);
const draw = (isRefused = false) => PuzzleView.draw(puzzle, states(), { chosen, explained, isRefused });

/**
 * Shows a settled clue's answers, and their reasons once those have loaded.
 * @param {number} clue
 */
function explain(clue) {
  explained = clue;
  // Without a network, the answers stand alone.
  Reasons.load(puzzle.book).then(() => draw(), () => {});
}

/** Goes on to the next clue that is open, unless the chosen one still is. */
function moveOn() {
  const open = states().flatMap(({ status }, index) => (status === 'open' ? [index] : []));
  chosen = open.find((index) => index >= chosen) ?? open[0] ?? -1;
  draw();
}

/** @type {(type: Step['type'], word?: string) => void} */
function play(type, word) {
  const step = { type, clue: chosen, word };
  if (!Solving.isAllowed(puzzle, states(), step)) return draw(type === 'pick' && !Solving.isSettled(states(), word || ''));
  log.push(step);
  if (states()[chosen].status !== 'open') explain(chosen);
  else if (type === 'check') explained = -1;
  moveOn();
  // The keyboard goes on from the board, or from the result.
  if (chosen !== step.clue) PuzzleView.focus(chosen < 0);
  const title = [Language.say('puzzle'), puzzle.id];
  const isSaved = Saved.savePuzzle(savedAs, { log, isOver: chosen < 0, link: puzzle.link, title, frame: surroundings.frame });
  Dom.say('puzzle-unsaved', isSaved ? '' : Language.say('play_unsaved'));
  surroundings.onStep?.();
}

/** A few lines that spoil nothing. A link with a user's table in it would hold the answers, and is left out. */
function result() {
  const { id, level, link, hasOwnWords } = puzzle;
  const address = hasOwnWords ? [] : [new URL(`play.html#${link}`, ROOT).href];
  const heading = `${PuzzleView.title(puzzle) || 'Cluepad'} ${id} · ${Language.say(`level_${level}`)}`;
  return [heading, Solving.squares(states()), `${Language.say('play_mistakes')}: ${Solving.mistakes(states())}`, ...address].join('\n');
}

function restore() {
  log = Saved.loadPuzzle(savedAs).log;
  moveOn();
}

Dom.onButton('puzzle-board', (word) => play('pick', word));
Dom.onButton('puzzle-clues', (index) => {
  if (states()[Number(index)].status === 'open') chosen = Number(index);
  else explain(Number(index));
  draw();
});
Dom.get('puzzle-check').onclick = () => play('check');
Dom.get('puzzle-hint').onclick = () => play('hint');
Dom.get('puzzle-reveal').onclick = () => play('reveal');
Dom.get('puzzle-copy').onclick = () => Dom.copy(Dom.get('puzzle-copy'), result(), Language.say('play_copied'));

/**
 * Shows a puzzle as it was left, and returns what to call when the solver leaves.
 * @param {Puzzle} given
 * @param {Surroundings} [around]
 */
export function begin(given, around = {}) {
  [puzzle, surroundings, chosen, explained] = [given, around, 0, -1];
  savedAs = Progress.savedAs(given.id, given.check);
  // Said at once, this does not move the board under a finger.
  Dom.say('puzzle-unsaved', Storage.exists() ? '' : Language.say('play_unsaved'));
  PuzzleView.lay(puzzle);
  restore();
  // The same puzzle may be open in a frame and in a tab.
  window.addEventListener('storage', restore);
  return () => window.removeEventListener('storage', restore);
}
