// The panel for a user's own words. It keeps the box, the words on the screen and the words in force the same.

import * as Dom from '../base/dom.js';
import { Problem, quoted } from '../base/problem.js';
import * as Sources from '../job/source.js';
import * as Language from '../locale/language.js';
import * as Beside from '../words/beside.js';
import * as WordList from '../words/list.js';
import * as Read from '../words/read.js';
import * as Split from '../words/split.js';
import * as OwnList from './own-list.js';
import * as WordChips from './word-chips.js';
import * as WordIntake from './word-intake.js';
import * as WordReport from './word-report.js';
import * as WordTable from './word-table.js';

/** @import { Hints } from '../words/notes.js' */
/** @import { Choices } from './word-file.js' */

/** The box is read after a pause in typing of this many milliseconds. */
const PAUSE = 350;
const box = Dom.input('pasted');

let list = OwnList.of({});
/** The list as the value of the `words` option. */
let value = '';
let doubtful = /** @type {string[]} */ ([]);
/** The list before the last removal or correction. */
let undone = /** @type {OwnList.OwnList | undefined} */ (undefined);
/** The newest reading, while it is under way. An older one that ends later is ignored. */
let reading = /** @type {Promise<void> | undefined} */ (undefined);
let pause = 0;
/** Why the last thing that she gave could not be read. */
let failure = /** @type {Problem | undefined} */ (undefined);
/** @type {{ lang: () => string, onWords: (value: string, typedIn?: EventTarget) => void, onStatus: () => void }} */
let page;

/** @param {OwnList.OwnList} list */
const valueOf = (list) => Split.joinEntries(list.words.map((word) => WordList.entry(word, list)));

function stopReading() {
  clearTimeout(pause);
  [pause, reading] = [0, undefined];
}

/**
 * @param {OwnList.OwnList} next
 * @param {OwnList.OwnList} [before] What Undo brings back.
 */
function display(next, before) {
  stopReading();
  [list, undone, failure] = [next, before, undefined];
  const { text, held } = OwnList.boxOf(list);
  if (box.value !== text) box.value = text;
  box.dataset.prompt = held.length ? 'own_prompt_long' : 'own_prompt';
  box.placeholder = Language.say(box.dataset.prompt);
  Dom.get('own-undo').hidden = !undone;
  Dom.get('own-dismiss').hidden = true;
  const hadFocus = Dom.get('own').contains(document.activeElement);
  doubtful = WordReport.show(list);
  // The button that was pressed may be gone now.
  if (hadFocus && (document.activeElement === document.body || !document.activeElement?.getClientRects().length)) {
    Dom.get(undone ? 'own-undo' : 'pick').focus({ preventScroll: !Dom.get('own').hidden });
  }
}

/**
 * Puts a list on the screen and in force.
 * @param {OwnList.OwnList} next
 * @param {OwnList.OwnList} [before]
 */
function adopt(next, before) {
  display(next, before);
  value = valueOf(list);
  page.onWords(value, list.typing ? box : undefined);
}

/**
 * @param {unknown} error
 * @param {boolean} canBeDismissed Whether the list in force is still whole on the screen.
 */
function fail(error, canBeDismissed) {
  stopReading();
  failure = Problem.from(error).at('words');
  Dom.get('own-dismiss').hidden = !canBeDismissed;
  page.onStatus();
  if (canBeDismissed) Dom.get('words-problem').scrollIntoView({ block: 'nearest' });
}

/**
 * @param {Promise<OwnList.OwnList>} coming
 * @param {boolean} canBeDismissed
 */
function read(coming, canBeDismissed) {
  stopReading();
  /** @type {Promise<void>} */
  const mine = coming.then(
    (next) => void (reading === mine && adopt(next)),
    (error) => void (reading === mine && fail(error, canBeDismissed)),
  );
  reading = mine;
  page.onStatus();
}

const readBox = () => read(OwnList.typed(list, box.value, page.lang()), false);
const boxIsRead = () => box.value === OwnList.boxOf(list).text;

/** Waits until everything that she has given is read. */
export async function finish() {
  WordChips.finish();
  while (pause || reading) {
    if (pause) readBox();
    await reading;
  }
}

/**
 * @param {string[]} words
 * @param {string} text Empty text removes them.
 */
async function mend(words, text) {
  if (pause || reading) await finish();
  // A mend rewrites the box, which must not lose text that could not be read.
  if (!boxIsRead()) return box.focus();
  try {
    const [replacement = ''] = text.trim() ? Read.typed(Split.joinTyped([text])).words : [];
    adopt(OwnList.mended(list, words, replacement), list);
  } catch {
    fail(new Problem('bad_word', { text: quoted(text) }), true);
  }
}

/**
 * @param {number} index
 * @param {Choices} choices
 */
function choose(index, choices) {
  const current = boxIsRead() ? Promise.resolve(list) : OwnList.typed(list, box.value, page.lang());
  read(current.then((each) => (each.files[index] ? OwnList.chosen(each, index, choices, page.lang()) : each)), true);
}

export const isReading = () => Boolean(pause || reading);
export const lastFailure = () => failure;
export const redraw = () => void WordReport.show(list);

/** The options that say where `words` has its second lines and its clues. */
export function columns() {
  const entries = list.words.map((word) => WordList.entry(word, list));
  return { gloss: entries.some(({ face }) => face.gloss) ? Beside.LINKED_GLOSS : '', clues: entries.some(({ clues }) => clues) ? Beside.LINKED_CLUES : '' };
}

/**
 * Shows the words of a link.
 * @param {string} given
 * @param {Hints} hints
 * @returns {string} Those words as the page writes them.
 */
export function open(given, hints) {
  if (given === value) {
    display(list);
    return value;
  }
  value = given;
  WordChips.reset();
  try {
    const { words, glosses, clues } = given.trim() ? Sources.ownWords(given, hints).reading : Read.merge([]);
    display(OwnList.of({ kept: words, keptBesides: { glosses, clues } }));
    if (glosses?.size || clues?.size) value = valueOf(list);
  } catch {
    // The job says what is wrong with them, and she can mend them in the box.
    display(OwnList.of({ typing: { text: given, known: new Set(), held: [] } }));
  }
  return value;
}

/** The language is a hint to the code page, so a file whose code page was guessed is read again. */
export function followLanguage() {
  const index = list.files.findIndex((file) => file.notes.some(({ kind }) => kind === 'code-page'));
  if (index >= 0 && !reading) choose(index, list.files[index].choices);
}

/** @param {typeof page} listener */
export function listen(listener) {
  page = listener;
  box.oninput = () => {
    stopReading();
    pause = setTimeout(readBox, PAUSE);
    page.onStatus();
  };
  WordIntake.listen((files) => {
    WordChips.reset();
    read(OwnList.ofFiles(files, page.lang()), true);
  });
  WordTable.listen(choose);
  WordChips.listen((word, text) => mend([word], text));
  Dom.get('own-remove-doubtful').onclick = () => mend(doubtful, '');
  Dom.get('own-remove').onclick = () => adopt(OwnList.of({}), list);
  Dom.get('own-undo').onclick = () => {
    if (undone) adopt(undone);
    Dom.get('pick').focus();
  };
  Dom.get('own-dismiss').onclick = () => {
    if (boxIsRead()) display(list);
    else readBox();
    page.onStatus();
    Dom.get('pick').focus();
  };
}
