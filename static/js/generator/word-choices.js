// The choices about a board's words that no single control holds: the second line, the clues, and the words left out.

import { DATA, declaredMode } from '../base/data.js';
import * as Dom from '../base/dom.js';
import * as Sources from '../job/source.js';
import * as Language from '../locale/language.js';
import * as Locale from '../locale/locale.js';
import * as Modes from '../mode/modes.js';
import * as Pictures from '../pictures.js';
import * as Linked from '../words/linked.js';
import * as Split from '../words/split.js';
import * as OwnWords from './own-words.js';
import * as Preview from './preview.js';
import * as SheetLanguage from './sheet-language.js';

/** @import { Hints } from '../words/notes.js' */

const names = Dom.input('picture-names');
names.append(...Locale.options(DATA.pictures.languages));

/** @param {URLSearchParams} state */
const hasPictures = (state) => Sources.listNames(state).includes(DATA.pictures.list) || Split.typed(state.get('words')?.slice(0, 1000) || '').some(({ text }) => Pictures.isEmoji(text));
/** @param {URLSearchParams} state */
const language = (state) => (hasPictures(state) && Pictures.language(state.get('gloss') || '')) || '';
/** @param {URLSearchParams} state */
const isPuzzle = (state) => Boolean(declaredMode(Modes.of(state).name).answers);
/** @param {URLSearchParams} state */
const skipped = (state) => Split.typed(state.get('skip') || '').map(({ text }) => text);

/**
 * How to read the words of a link.
 * @param {URLSearchParams} state
 * @returns {Hints}
 */
export function hints(state) {
  const [column, headings, gloss, clues] = ['column', 'headings', 'gloss', 'clues'].map((name) => state.get(name) || '');
  return { column, headings, clues, gloss: language(state) ? Linked.GLOSS : gloss };
}

/**
 * Makes `words`, `gloss`, `clues` and `own` agree with her list and the rest of `state`.
 * @param {URLSearchParams} state
 */
export function settle(state) {
  const { words, gloss, clues } = OwnWords.options(isPuzzle(state));
  /** @type {(name: string, value: string) => void} */
  const put = (name, value) => (value ? state.set(name, value) : state.delete(name));
  put('words', words);
  put('gloss', language(state) || gloss);
  put('clues', clues);
  if (!state.has('words')) state.delete('own');
}

/** @param {URLSearchParams} state */
export function show(state) {
  const printsClues = isPuzzle(state);
  /** @type {HTMLElement} */ (names.closest('label')).hidden = !hasPictures(state);
  names.value = language(state);
  Dom.get('own-field').hidden = !state.has('words') || !Sources.listNames(state).length || printsClues;
  OwnWords.showFor(printsClues);
  const words = skipped(state);
  Dom.get('skipped').textContent = Language.say(words.length ? 'generator_left_out' : 'generator_replace', { words: words.join(', ') });
  Dom.get('unskip').hidden = !words.length;
}

/** @param {(edit: (state: URLSearchParams) => void) => void} change */
export function listen(change) {
  /** @param {(words: string[]) => string[]} edit */
  const changeSkipped = (edit) => change((state) => {
    const value = Sources.skipValue(edit(skipped(state)));
    if (value) state.set('skip', value);
    else state.delete('skip');
  });
  names.onchange = () => change((state) => {
    state.set('gloss', names.value);
    SheetLanguage.fillIn(state);
  });
  Preview.onWord((key) => changeSkipped((words) => [...words, key]));
  Dom.get('unskip').onclick = () => changeSkipped((words) => words.slice(0, -1));
}
