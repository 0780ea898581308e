// The puzzle for one on the play page. `play/puzzle/` has what it shares with a blog's frame.

import * as Dom from '../../base/dom.js';
import * as Id from '../../game/id.js';
import * as Job from '../../job/job.js';
import * as Sources from '../../job/source.js';
import * as Language from '../../locale/language.js';
import * as Page from '../../page/page.js';
import * as Address from '../address.js';
import * as Next from '../next.js';
import * as PuzzleTaps from '../puzzle/taps.js';

/** @import { CheckedJob } from '../../job/job.js' */
/** @import { SoloSettings } from '../../mode/solo.js' */
/** @import { Puzzle } from '../puzzle/solving.js' */
/** @import { PlayMode } from '../rules.js' */

/** @type {PlayMode['rulebook']} */
const rulebook = (t) => [
  [t.site_summary_solo],
  [t.puzzle, t.play_rules_puzzle, t.play_puzzle_help],
  [t.rules_solo_levels, t.rules_solo_levels_text],
];

/** @type {(job: CheckedJob<SoloSettings>, link: URLSearchParams) => Puzzle} */
function puzzleOf(job, link) {
  const { id, check, cards, clues, isMatching = false } = Job.deal(job, 0);
  return {
    id: Id.text(id),
    check,
    title: job.options.title,
    level: job.settings.level,
    list: Sources.listName(job, Language.say('own_words')),
    credit: Sources.credit(job),
    lang: job.wordsLang,
    isLarge: job.options.large === 'true',
    isMatching,
    hasOwnWords: Boolean(job.own),
    link: Job.encode(link),
    cards: cards.map((card) => ({ key: card.key, ...Page.cell(card) })),
    book: job.supply.book?.name,
    clues: clues.map((clue) => ({ key: clue.key, answers: clue.answers, ...Page.cell(clue) })),
  };
}

/** @type {PlayMode} */
export const SOLO = {
  onlySide: 'puzzle',
  rulebook,

  async open(link) {
    const job = await Job.resolve(link);
    const show = () => {
      Dom.get('puzzle-next').onclick = () => Address.go(Next.puzzle(link));
      return PuzzleTaps.begin(puzzleOf(job, link));
    };
    return { link, view: 'puzzle', show };
  },
};
