// The first rows of a table as they were read, and the choices of how to read it.

import { range } from '../base/collections.js';
import * as Dom from '../base/dom.js';
import * as Language from '../locale/language.js';
import * as WordFile from './word-file.js';

/** @import { TableSample } from '../words/table.js' */
/** @import { Choices, ReadFile } from './word-file.js' */

/** This is enough to tell the columns apart. Her whole list stands under them. */
const SHOWN_ROWS = 3;
const [fileChoice, worksheet, column, gloss, clues, headings] =
  ['table-file', 'worksheet', 'column', 'gloss-column', 'clues', 'headings'].map(Dom.input);
let files = /** @type {ReadFile[]} */ ([]);
/** The choices on the screen. They are ahead of the file's own while it is being read again. */
let choices = WordFile.NO_CHOICES;
let [wantsClues, printsGlosses] = [false, false];
/** @type {(index: number, choices: Choices, printsGlosses?: boolean) => void} */
let choose = () => {};

/** @type {(changes: Partial<Choices>, prints?: boolean) => void} */
function change(changes, prints) {
  choices = { ...choices, ...changes };
  choose(Number(fileChoice.value), choices, prints);
}

const takeClues = () => change({ clues: clues.value, column: column.value === 'all' ? '' : column.value });

const offersChoices = (/** @type {ReadFile} */ { table, worksheets = [] }) => Boolean(table) || worksheets.length > 1;

/**
 * Fills a drop-down, and hides it if there is nothing to choose.
 * @param {HTMLInputElement} select
 * @param {string[][]} options Each has a text and a value.
 * @param {string} value
 */
function offer(select, options, value) {
  select.replaceChildren(...options.map(([text, each]) => new Option(text, each)));
  select.value = options.some(([, each]) => each === value) ? value : options[0]?.[1] || '';
  /** @type {HTMLElement} */ (select.closest('label')).hidden = options.length < 2;
}

/** @param {TableSample} table */
function showTable(table) {
  const width = Math.max(table.headings.length, ...table.rows.map((row) => row.length));
  const names = range(width).map((index) => table.headings[index] || Language.say('own_column_number', { number: index + 1 }));
  const options = names.map((name, index) => [name, String(index + 1)]);
  if (table.column && table.column > width) options.push([Language.say('own_column_number', { number: table.column }), String(table.column)]);
  offer(column, [...options, [Language.say('own_all_columns'), 'all']], String(table.column ?? 'all'));
  const others = options.filter(([, number]) => number !== String(table.column ?? 1));
  offer(gloss, [[Language.say('generator_none'), ''], ...options.filter(([, number]) => number !== String(table.column))], printsGlosses ? choices.gloss : '');
  offer(clues, wantsClues ? others : [], choices.clues || choices.gloss);
  headings.checked = table.headings.length > 0;

  const classOf = (/** @type {number} */ index) => (table.column === null || table.column === index + 1 ? 'taken' : '');
  const head = names.map((name, index) => Dom.make('th', { scope: 'col', dir: 'auto', className: classOf(index) }, name));
  const cellsOf = (/** @type {string[]} */ row) => names.map((_, index) => Dom.make('td', { dir: 'auto', className: classOf(index) }, row[index] || ''));
  const frame = Dom.get('table-rows');
  frame.replaceChildren(Dom.make(
    'table',
    {},
    Dom.make('thead', {}, Dom.make('tr', {}, ...head)),
    Dom.make('tbody', {}, ...table.rows.slice(0, SHOWN_ROWS).map((row) => Dom.make('tr', {}, ...cellsOf(row)))),
  ));
  const taken = head[(table.column ?? 1) - 1];
  if (taken) frame.scrollLeft = taken.offsetLeft - (frame.clientWidth - taken.offsetWidth) / 2;
}

function draw() {
  const offered = files.flatMap((file, index) => (offersChoices(file) ? [[file.name || file.words.slice(0, 2).join(', '), String(index)]] : []));
  Dom.get('own-table').hidden = !offered.length;
  // A table that has just come is the one that she will want to choose in.
  offer(fileChoice, offered, offered.length > fileChoice.childElementCount ? offered[offered.length - 1][1] : fileChoice.value);
  if (!offered.length) return;
  const file = files[Number(fileChoice.value)];
  choices = file.choices;
  offer(worksheet, (file.worksheets || []).map((name) => [name, name]), file.worksheet || '');
  Dom.get('table-columns').hidden = !file.table;
  if (file.table) showTable(file.table);
}

/** @type {(shown: ReadFile[], offersClues: boolean, prints: boolean) => void} */
export function show(shown, offersClues, prints) {
  [files, wantsClues, printsGlosses] = [shown, offersClues, prints];
  draw();
}

/** Takes the first column beside the words for the clues, if there is one and none is chosen. */
export function takeSomeClues() {
  const hasTable = !Dom.get('own-table').hidden && !Dom.get('table-columns').hidden;
  if (hasTable && clues.value && !choices.clues) takeClues();
}

/** @param {typeof choose} listener It is called whenever a file is to be read in another way. */
export function listen(listener) {
  choose = listener;
  fileChoice.onchange = draw;
  worksheet.onchange = () => change({ ...WordFile.NO_CHOICES, worksheet: worksheet.value });
  // Choosing the column of the second line or the clues for the words swaps the two.
  const takeColumn = () => {
    const before = String(files[Number(fileChoice.value)].table?.column ?? '');
    const swapped = (/** @type {string} */ beside) => ({ all: '', [beside]: before })[column.value] ?? beside;
    change({ column: column.value, gloss: swapped(choices.gloss), clues: swapped(choices.clues) });
  };
  column.onchange = takeColumn;
  gloss.onchange = () => change({ gloss: gloss.value || choices.gloss, column: column.value }, Boolean(gloss.value));
  clues.onchange = takeClues;
  headings.onchange = () => change({ headings: String(headings.checked) });
  // A press on a column is a short cut for the drop-down, which is the way by keyboard.
  Dom.get('table-rows').onclick = ({ target }) => {
    const cell = /** @type {HTMLTableCellElement | null} */ (/** @type {Element} */ (target).closest('td, th'));
    if (!cell) return;
    column.value = String(cell.cellIndex + 1);
    takeColumn();
  };
}
