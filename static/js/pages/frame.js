// A puzzle in a blog's frame. Until its strings have loaded, the frame shows its words and clues.

import * as Dom from '../base/dom.js';
import * as Language from '../locale/language.js';
import * as PuzzleTaps from '../play/puzzle/taps.js';
import { fitBoardPreviews } from '../widgets/board-preview.js';
import { ignoreSecondTaps } from '../widgets/double-taps.js';

/** @import { Cell } from '../page/page.js' */
/** @import { Puzzle } from '../play/puzzle/solving.js' */

/** @typedef {Omit<Puzzle, 'clues'> & { clues: Cell[], owners: number[] }} FramedPuzzle */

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

fitBoardPreviews();
ignoreSecondTaps();
Language.onChange(() => {
  // A drawing cannot be used from inside an element that is hidden.
  document.body.append(...Dom.all('#still svg.symbols'));
  Dom.get('still').hidden = true;
  Dom.get('puzzle').hidden = false;
  PuzzleTaps.begin(unscrambled(JSON.parse(Dom.get('framed').textContent || '')));
  document.body.dataset.state = 'puzzle';
});
Language.follow();
