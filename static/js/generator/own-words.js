// The panel for a user's own words. Every control changes one list, which is then shown, saved and put in force.

import { DATA } from '../base/data.js';
import * as Dom from '../base/dom.js';
import { Problem } from '../base/problem.js';
import * as Sources from '../job/source.js';
import { Refusal } from '../words/notes.js';
import * as OwnList from './own-list.js';
import * as RecentLists from './recent-lists.js';
import * as SavedLists from './saved-lists.js';
import * as WordColumns from './word-columns.js';
import * as WordFile from './word-file.js';
import * as WordIntake from './word-intake.js';
import * as WordReport from './word-report.js';
import * as WordRows from './word-rows.js';

/** @import { Hints } from '../words/notes.js' */

/** The box is read after a pause in typing of this many milliseconds. */
const PAUSE = 350;
/** A word, and the sign before its translation. */
const PAIR = /^([^\t,;]+?)(?:\t| [-–—=] )(?=[^\t]+$)/;
const box = Dom.input('pasted');

let list = OwnList.of();
let isPuzzle = false;
/** The options that stand for the list, for a puzzle and for other games. A plain link's words stay as it wrote them. */
let known = /** @type {Map<boolean, ReturnType<typeof OwnList.options>>} */ (new Map());
let doubtful = /** @type {string[]} */ ([]);
/** The list before her last change. */
let undone = /** @type {OwnList.OwnList | undefined} */ (undefined);
/** The newest reading, while it is under way. An older one that ends later is ignored. */
let reading = /** @type {Promise<void> | undefined} */ (undefined);
let pause = 0;
/** Why the last thing that she gave could not be read. */
let failure = /** @type {Problem | undefined} */ (undefined);
/** @type {{ onWords: (typedIn?: EventTarget) => void, onStatus: () => void }} */
let page;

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
  const isNew = next.sources !== list.sources;
  if (next !== list) known = new Map();
  if (next.id !== list.id) WordRows.reset();
  [list, undone, failure] = [next, before, undefined];
  if (box.value !== list.box.text) box.value = list.box.text;
  Dom.get('own-undo').hidden = !undone;
  Dom.get('own-dismiss').hidden = true;
  const pressed = document.activeElement;
  const hadFocus = Dom.get('own').contains(pressed);
  doubtful = WordReport.show(list, isPuzzle, isNew);
  // The button that was pressed may be gone now.
  if (hadFocus && !pressed?.getClientRects().length) Dom.get(undone ? 'own-undo' : 'pick').focus({ preventScroll: !Dom.get('own').hidden });
}

/**
 * Puts a list on the screen, into the browser's storage and in force.
 * @param {OwnList.OwnList} next
 * @param {OwnList.OwnList} [before]
 */
function adopt(next, before) {
  const isOther = next.id !== list.id || !list.rows.length;
  SavedLists.keep(next, list);
  display(next, before);
  RecentLists.show(list.id, isOther ? !list.rows.length : undefined);
  page.onWords(list.box.text ? box : undefined);
}

/**
 * @param {Promise<OwnList.OwnList>} coming
 * @param {boolean} canBeDismissed Whether the list in force is still whole on the screen if this fails.
 */
function read(coming, canBeDismissed) {
  stopReading();
  // All that she types in the box is one step to undo.
  const before = list.box.text && !canBeDismissed ? undone : [list].find(({ rows }) => rows.length);
  const fail = (/** @type {unknown} */ error) => {
    stopReading();
    failure = Problem.from(error).at('words');
    Dom.get('own-dismiss').hidden = !canBeDismissed;
    page.onStatus();
    if (canBeDismissed) Dom.get('words-problem').scrollIntoView({ block: 'nearest' });
  };
  /** @type {Promise<void>} */
  const mine = coming.then(
    (next) => void (reading === mine && adopt(next, before)),
    (error) => void (reading === mine && fail(error)),
  );
  reading = mine;
  page.onStatus();
}

/**
 * `start` after `add` has put a file's rows into it. Their translations come along, though they print only once she asks for second lines.
 * @type {(start: OwnList.OwnList, add: (list: OwnList.OwnList) => OwnList.OwnList) => OwnList.OwnList}
 */
function joined(start, add) {
  const hasBesides = (/** @type {OwnList.OwnList} */ each) => OwnList.has(each, 'gloss') || OwnList.has(each, 'clue');
  const next = add(start);
  return hasBesides(start) ? next : { ...next, printsGlosses: !hasBesides(next) };
}

/** The list with what the box holds. */
async function withBox() {
  const [before, text] = [list, box.value];
  if (text === before.box.text) return before;
  if (!text.trim()) return OwnList.withTyped(before, text);
  // A few lines show no pattern, unless her list has second lines already.
  const arePairs = OwnList.has(before, 'gloss') && text.trim().split('\n').every((line) => PAIR.test(line));
  const file = WordFile.ofText(arePairs ? text.split('\n').map((line) => line.replace(PAIR, '$1\t')).join('\n') : text);
  const earlier = before.sources.find(({ id }) => id === before.box.source)?.choices;
  // The column that she chose may be gone from the new text.
  const chosen = earlier && Object.values(earlier).some(Boolean) && (await WordFile.read(file, earlier).catch(() => undefined));
  const found = chosen || (await WordFile.readWithBeside(file, arePairs));
  return joined(before, (each) => OwnList.withTyped(each, text, found));
}

const readBox = () => read(withBox(), false);

/** Waits until everything that she has given is read. */
export async function finish() {
  WordRows.finish();
  while (pause || reading) {
    if (pause) readBox();
    await reading;
  }
}

/**
 * Makes a change to the table. It empties the box, so it waits for that, and does not lose text that could not be read.
 * @param {(list: OwnList.OwnList) => OwnList.OwnList} change
 */
async function edit(change) {
  if (pause || reading) await finish();
  const unread = box.value === list.box.text ? '' : box.value;
  adopt(change(list), list);
  if (!unread) return;
  box.value = unread;
  readBox();
}

/** @param {File[]} files */
async function ofFiles(files) {
  if (files.reduce((sum, file) => sum + file.size, 0) > DATA.limits.bytes) throw Refusal.tooManyBytes();
  const all = await Promise.all(files.map((file) => WordFile.readWithBeside(file, false)));
  // A long paste has no name, and joins her rows as a short one does.
  const start = files[0].name ? OwnList.of() : OwnList.withTyped(list, '');
  return joined(start, (each) => all.reduce((sum, file) => OwnList.withSource(sum, file), each));
}

/** @type {(index: number, choices: WordFile.Choices, printsGlosses?: boolean) => Promise<OwnList.OwnList>} */
async function withChoices(index, choices, printsGlosses = list.printsGlosses) {
  const current = await withBox();
  const source = current.sources[index];
  if (!source) return current;
  const isSwap = Boolean(choices.column) && choices.column === source.choices.gloss;
  const file = await WordFile.read(source.file, choices);
  const next = OwnList.withSource(isSwap ? OwnList.swapped(current) : current, file, source.id, choices.worksheet === source.choices.worksheet);
  return { ...next, printsGlosses };
}

export const isReading = () => Boolean(pause || reading);
export const lastFailure = () => failure;
export const count = () => OwnList.entries(list).length;

export function redraw() {
  doubtful = WordReport.show(list, isPuzzle, false);
  RecentLists.show(list.id);
}

/**
 * The values of `words`, `gloss` and `clues`.
 * @param {boolean} forPuzzle
 */
export function options(forPuzzle) {
  const values = known.get(forPuzzle) || OwnList.options(list, forPuzzle);
  known.set(forPuzzle, values);
  return values;
}

/**
 * Shows the table for a puzzle or for another game. A puzzle with nothing for its clues takes a column of her file.
 * @param {boolean} forPuzzle
 */
export function showFor(forPuzzle) {
  if (forPuzzle !== isPuzzle) {
    isPuzzle = forPuzzle;
    redraw();
  }
  const areCut = list.sources.some(({ notes }) => notes.some(({ kind }) => kind === 'cut-glosses'));
  if (isPuzzle && (areCut || !options(true).clues) && !isReading() && !failure) WordColumns.takeSomeClues();
}

/**
 * Shows the words of a link. If they are those of a saved list, that comes back with all that the link leaves out.
 * @type {(given: string, hints: Hints) => void}
 */
export function open(given, hints) {
  const isGiven = (/** @type {OwnList.OwnList} */ each) => [false, true].some((forPuzzle) => OwnList.options(each, forPuzzle).words === given);
  let next = given ? [list, ...SavedLists.all().map(SavedLists.opened)].find(isGiven) : OwnList.of();
  try {
    next ||= OwnList.ofLink(Sources.ownWords(given, hints).reading);
  } catch {
    // The job says what is wrong with them, and she can mend them in the box.
    next = OwnList.of({ box: { text: given } });
  }
  display(next);
  if (!OwnList.has(list, 'gloss') && !OwnList.has(list, 'clue')) known = new Map([false, true].map((each) => [each, { words: given, gloss: '', clues: '' }]));
  RecentLists.show(list.id, !given);
}

/** @param {typeof page} listener */
export function listen(listener) {
  page = listener;
  box.oninput = () => {
    stopReading();
    pause = setTimeout(readBox, PAUSE);
    page.onStatus();
  };
  // A reload does not take the focus from the cell that she is typing in.
  window.addEventListener('pagehide', WordRows.finish);
  WordIntake.listen((files) => read(ofFiles(files), true));
  WordColumns.listen((...chosen) => read(withChoices(...chosen), true));
  WordRows.listen({
    mend: (place, field, text) => edit((each) => OwnList.mended(each, place, field, text)),
    remove: (place) => edit((each) => OwnList.without(each, [place])),
  });
  WordReport.listen((item) => edit((each) => OwnList.putBack(each, item)));
  RecentLists.listen((saved) => adopt(saved, list.rows.length ? list : undefined));
  Dom.get('own-add').onclick = async () => {
    const row = OwnList.newRow({});
    await edit((each) => OwnList.withRow(each, row));
    WordRows.reveal(row.place);
  };
  const glosses = Dom.input('prints-glosses');
  glosses.onchange = () => {
    const printsGlosses = glosses.checked;
    edit((each) => ({ ...each, printsGlosses }));
  };
  Dom.get('own-remove-doubtful').onclick = () => edit((each) => OwnList.without(each, doubtful));
  Dom.get('own-remove').onclick = () => adopt(OwnList.of(), list);
  Dom.get('own-undo').onclick = () => {
    if (undone) adopt(undone);
    Dom.get('pick').focus();
  };
  Dom.get('own-dismiss').onclick = () => {
    if (box.value === list.box.text) display(list);
    else readBox();
    page.onStatus();
    Dom.get('pick').focus();
  };
}
