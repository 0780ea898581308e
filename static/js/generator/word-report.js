// What the panel says of a list: its size, its warnings, its rows, and what was left out.

import * as Dom from '../base/dom.js';
import { quoted } from '../base/problem.js';
import * as Language from '../locale/language.js';
import * as Doubts from '../words/doubts.js';
import * as WordList from '../words/list.js';
import * as Notes from '../words/notes.js';
import * as Read from '../words/read.js';
import * as OwnList from './own-list.js';
import * as WordColumns from './word-columns.js';
import * as WordRows from './word-rows.js';

/** The choice of columns and the list of what was left out say what these notes say. */
const SHOWN_OTHERWISE = ['one-column', 'all-columns', 'skipped', 'more-skipped', 'label'];
/** No more of what was left out is listed. */
const MOST_LEFT_OUT = 200;

/** @typedef {ReturnType<typeof OwnList.leftOut>[0]} LeftOutItem */

/** @type {(item: LeftOutItem) => void} */
let putBack = () => {};

/**
 * The rows that cannot be printed as they stand, and what to say of them.
 * @param {OwnList.Row[]} rows
 */
function faultsOf(rows) {
  const flawed = rows.filter(({ word }) => Read.flaw(word));
  /** @type {Map<string, string>} */
  const glosses = new Map();
  const crossed = rows.filter(({ word, gloss }) => {
    const first = glosses.get(WordList.key(word)) || gloss;
    if (gloss) glosses.set(WordList.key(word), first);
    return word && gloss && gloss !== first;
  });
  const texts = flawed.map(({ word }) => `${Language.say('problem_bad_word', { text: quoted(word) })} (${Notes.reasonText(Read.flaw(word))})`);
  return { rows: [...flawed, ...crossed], texts: [...texts, ...Notes.about('repeats', crossed.map(({ word }) => `${word} → ${glosses.get(WordList.key(word))}`)).map(Notes.text)] };
}

/** @param {LeftOutItem[]} items */
function showLeftOut(items) {
  const fold = /** @type {HTMLDetailsElement} */ (Dom.get('left-out'));
  fold.hidden = !items.length;
  if (items.some(({ doubtful }) => doubtful)) fold.open = true;
  Dom.get('left-out-count').textContent = Language.say('own_left_out', { count: items.length });
  const itemOf = (/** @type {LeftOutItem} */ item) => Dom.make(
    'li',
    { className: item.doubtful ? 'doubtful' : '' },
    Dom.make('span', {}, Dom.make('bdi', {}, item.text), Dom.make('small', {}, Notes.reasonText(item.reason))),
    Dom.make('button', { type: 'button', className: 'quiet', onclick: () => putBack(item) }, Language.say('own_put_back')),
  );
  const ordered = [...items].sort((a, b) => Number(Boolean(b.doubtful)) - Number(Boolean(a.doubtful)));
  Dom.get('left-out-items').replaceChildren(...ordered.slice(0, MOST_LEFT_OUT).map(itemOf));
}

/**
 * A puzzle takes the second lines as its clues while it has no others.
 * @type {(list: OwnList.OwnList, isPuzzle: boolean) => WordRows.Labels}
 */
function labelsOf(list, isPuzzle) {
  if (OwnList.has(list, 'clue')) return { word: 'own_word', gloss: 'own_second_line', clue: 'own_clue' };
  if (!isPuzzle) return { word: 'own_word', gloss: 'own_second_line' };
  return { word: 'own_word', [OwnList.has(list, 'gloss') ? 'gloss' : 'clue']: 'own_clue' };
}

/**
 * Returns the places of the doubtful rows.
 * @param {OwnList.OwnList} list
 * @param {boolean} isPuzzle
 * @param {boolean} isNew Whether rows have been read since it was last shown.
 */
export function show(list, isPuzzle, isNew) {
  const rows = OwnList.shown(list);
  const words = OwnList.entries(list).map(({ face }) => face.word);
  const doubts = Doubts.of(words, rows.filter(({ isOdd }) => isOdd).map(({ word }) => word));
  const faults = faultsOf(rows);
  const doubtedWords = new Set(doubts.doubtful);
  const doubtful = [...new Set([...rows.filter(({ word }) => doubtedWords.has(word)), ...faults.rows])].map(({ place }) => place);
  const leftOut = OwnList.leftOut(list);
  const notes = list.sources.flatMap(({ name, notes: own }) => own.map((note) => ({ ...note, values: { ...note.values, file: list.sources.length > 1 ? name : '' } })));
  const meant = Notes.about('left-out', leftOut.filter((item) => item.doubtful).map(({ text }) => text));
  const warnings = [...new Set([...notes.filter(({ isGuess }) => isGuess), ...meant].map(Notes.text)), ...doubts.warnings, ...faults.texts];

  Dom.get('own').hidden = !rows.length && !list.sources.length;
  Dom.get('own-count').textContent = Language.say('own_count', { count: words.length });
  Dom.get('own-doubts').hidden = !warnings.length;
  Dom.get('own-warnings').replaceChildren(...warnings.map((text) => Dom.make('p', {}, Language.sentence(text))));
  const removal = Language.say('own_remove_marked', { count: doubtful.length });
  Dom.say('own-remove-doubtful', doubtful.length && doubtful.length < words.length ? removal : '');
  const labels = labelsOf(list, isPuzzle);
  Dom.get('own-glosses').hidden = !OwnList.has(list, 'gloss') || labels.gloss !== 'own_second_line';
  Dom.input('prints-glosses').checked = list.printsGlosses;
  WordColumns.show(list.sources, isPuzzle, list.printsGlosses);
  WordRows.show(rows, doubtful, labels, isNew);
  showLeftOut(leftOut);
  const told = notes.filter(({ kind, isGuess }) => !isGuess && !SHOWN_OTHERWISE.includes(kind));
  Dom.get('own-notes').replaceChildren(...told.map((note) => Dom.make('li', {}, Language.sentence(Notes.text(note)))));
  return doubtful;
}

/** @param {typeof putBack} listener */
export function listen(listener) {
  putBack = listener;
}
