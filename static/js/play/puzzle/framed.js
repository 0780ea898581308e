// A puzzle that its page holds whole: in a blog's frame, or on a home page. Until the strings have loaded, that shows its words.

import * as Dom from '../../base/dom.js';
import * as Language from '../../locale/language.js';
import { fitBoardPreviews } from '../../widgets/board-preview.js';
import { ignoreSecondTaps } from '../../widgets/double-taps.js';
import { warnIfLate } from '../../widgets/late.js';
import * as PuzzleTaps from './taps.js';

/** @import { Cell } from '../../page/page.js' */
/** @import { Puzzle } from './solving.js' */
/** @import { Surroundings } from './taps.js' */

/** @typedef {Omit<Puzzle, 'clues'> & { clues: (Cell & { key: string })[], owners: number[] }} FramedPuzzle */

/**
 * The puzzle with its answers, which the page holds in a form that a glance at its source does not give away.
 * `src/site/frame.rs` describes it.
 * @type {(framed: FramedPuzzle) => Puzzle}
 */
function unscrambled({ owners, ...puzzle }) {
  const choices = puzzle.clues.length + 1;
  /** @type {(key: string, at: number) => number} */
  const ownerOf = (key, at) => new TextEncoder().encode(puzzle.check + key).reduce((sum, byte) => sum + byte, owners[at]) % choices;
  const answersOf = (/** @type {number} */ index) => puzzle.cards.map(({ key }) => key).filter((key, at) => ownerOf(key, at) === index);
  return { ...puzzle, clues: puzzle.clues.map((clue, index) => ({ ...clue, answers: answersOf(index) })) };
}

export const PUZZLE = unscrambled(JSON.parse(Dom.get('framed').textContent || ''));

/**
 * Offers the way back to a puzzle that was left half done.
 * @type {(id: string | undefined, href: string) => void}
 */
export const offerToResume = (id, href) =>
  void Object.assign(Dom.get('puzzle-resume'), { hidden: !id, href, textContent: `${Language.say('play_continue')}: \u2066${id}\u2069` });

/** @param {Surroundings} surroundings */
export function start(surroundings) {
  fitBoardPreviews();
  ignoreSecondTaps();
  warnIfLate();
  Language.onChange(() => {
    // A drawing cannot be used from inside an element that is hidden.
    document.body.append(...Dom.all('#still svg.symbols'));
    Dom.get('still').hidden = true;
    Dom.get('puzzle').hidden = false;
    PuzzleTaps.begin(PUZZLE, surroundings);
  });
  Language.follow();
}
