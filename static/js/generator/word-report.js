// What the panel says of a list: its size, warnings, table, words and notes.

import * as Dom from '../base/dom.js';
import * as Language from '../locale/language.js';
import * as Doubts from '../words/doubts.js';
import { Note } from '../words/notes.js';
import * as WordChips from './word-chips.js';
import * as WordTable from './word-table.js';

/** @import { OwnList } from './own-list.js' */

/** The table on the screen says what these notes say. */
const TABLE_NOTES = ['one-column', 'all-columns'];

/**
 * Returns the doubtful words.
 * @param {OwnList} list
 */
export function show({ words, notes, files }) {
  const { warnings, doubtful } = Doubts.of(words);
  Dom.get('own').hidden = !words.length && !files.length;
  Dom.get('own-count').textContent = Language.say('own_count', { count: words.length });
  Dom.get('own-doubts').hidden = !warnings.length;
  Dom.get('own-warnings').replaceChildren(...warnings.map(({ text }) => Dom.make('p', {}, Language.sentence(text))));
  const removal = Language.say('own_remove_marked', { count: doubtful.length });
  Dom.say('own-remove-doubtful', doubtful.length && doubtful.length < words.length ? removal : '');
  WordTable.show(files);
  WordChips.show(words, doubtful);
  const hasTable = files.some((file) => file.table);
  const told = notes.filter(({ kind }) => !hasTable || !TABLE_NOTES.includes(kind));
  Dom.get('own-notes').replaceChildren(...told.map((note) => Dom.make('li', {}, Language.sentence(Note.text(note)))));
  return doubtful;
}
