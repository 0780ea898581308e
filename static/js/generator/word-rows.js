// The table of her rows, in which every cell is a box to type in.

import { DATA } from '../base/data.js';
import * as Dom from '../base/dom.js';
import * as Language from '../locale/language.js';
import * as WordList from '../words/list.js';
import { FIELDS } from './own-list.js';

/** @import { Field, Row } from './own-list.js' */

/** @typedef {Partial<Record<Field, string>>} Labels The key of the heading of each field that is shown. */

/** A long list shows its first rows, and more at each press, so that the page stays quick. */
const SHOWN = { atFirst: 100, more: 500 };
const holder = Dom.get('own-words');
const finder = Dom.input('own-find');
let [rows, labels] = /** @type {[Row[], Labels]} */ ([[], {}]);
/** The places of the rows that are doubtful, and of those that come first. A row that she mends stays where it is. */
let [doubtful, leading] = [new Set(), new Set()];
let limit = SHOWN.atFirst;
/** An element outlives a redraw, so that a press that began on it still ends on it. */
let elements = /** @type {Map<string, HTMLElement>} */ (new Map());
/** @type {{ mend: (place: string, field: Field, text: string) => void, remove: (place: string) => void }} */
let listener;

/** @type {(element: HTMLElement) => HTMLInputElement[]} */
const boxesOf = (element) => /** @type {HTMLInputElement[]} */ (Dom.all('input', element));

/** @type {(at: number, selector: string) => void} */
function focusAt(at, selector) {
  const found = Dom.all(selector, holder);
  found[Math.min(at, found.length - 1)]?.focus();
}

/** @param {string} place */
function elementOf(place) {
  const { wordChars, glossChars, clueChars } = DATA.limits;
  const element = Dom.make('li');
  const position = () => [...holder.children].indexOf(element);
  for (const [index, field] of FIELDS.entries()) {
    const box = Dom.make('input', { type: 'text', className: `own-${field}`, dir: 'auto', maxLength: [wordChars, glossChars, clueChars][index] });
    box.setAttribute('autocapitalize', 'off');
    box.onblur = () => {
      if (box.value === box.defaultValue) return;
      box.defaultValue = box.value;
      listener.mend(place, field, box.value);
    };
    box.onkeydown = (event) => {
      if (event.isComposing || !['Enter', 'Escape'].includes(event.key)) return;
      event.preventDefault();
      if (event.key === 'Escape') box.value = box.defaultValue;
      const at = position();
      box.blur();
      focusAt(at + Number(event.key === 'Enter'), `.own-${field}`);
    };
    element.append(box);
  }
  const remove = () => {
    const at = position();
    finish();
    listener.remove(place);
    focusAt(at, '.remover');
  };
  element.append(Dom.make('button', { type: 'button', className: 'remover', onclick: remove }));
  return element;
}

/** @type {(element: HTMLElement, row: Row) => void} */
function fill(element, row) {
  element.classList.toggle('doubtful', doubtful.has(row.place));
  for (const [index, box] of boxesOf(element).entries()) {
    const [text, label] = [row[FIELDS[index]], labels[FIELDS[index]]];
    if (box.value === box.defaultValue) box.value = box.defaultValue = text;
    box.hidden = !label;
    box.placeholder = label && (!row.word || index === FIELDS.indexOf('clue')) ? Language.say(label) : '';
    const key = doubtful.has(row.place) ? 'own_correct_doubtful' : 'own_correct';
    box.setAttribute('aria-label', index || !row.word ? `${Language.say(label || '')}: ${row.word}` : Language.say(key, { word: row.word }));
  }
  element.lastElementChild?.setAttribute('aria-label', Language.say('own_remove', { word: row.word }));
}

function draw() {
  const isLong = rows.length > SHOWN.atFirst;
  if (!isLong) finder.value = '';
  finder.hidden = !isLong;
  const sought = WordList.key(WordList.clean(finder.value));
  const matching = sought ? rows.filter((row) => WordList.key(`${row.word}\t${row.gloss}`).includes(sought)) : rows;
  const found = matching.filter((row) => leading.has(row.place)).concat(matching.filter((row) => !leading.has(row.place)));
  const drawn = found.slice(0, limit);
  elements = new Map(drawn.map(({ place }) => [place, elements.get(place) || elementOf(place)]));
  const wanted = new Set(elements.values());
  for (const element of Dom.all('li', holder)) {
    if (!wanted.has(element)) element.remove();
  }
  let next = holder.firstElementChild;
  for (const [index, element] of [...wanted].entries()) {
    if (element === next) next = element.nextElementSibling;
    else holder.insertBefore(element, next);
    fill(element, drawn[index]);
  }
  Dom.get('own-heads').replaceChildren(...Object.values(labels).slice(0, 2).map((label) => Dom.make('span', {}, Language.say(label))));
  holder.classList.toggle('three', Object.keys(labels).length === FIELDS.length);
  const left = found.length - drawn.length;
  const more = Language.say(left > SHOWN.more ? 'own_show_more' : 'own_show_all', { more: SHOWN.more, count: found.length });
  Dom.say('own-more', left ? more : '');
  Dom.get('own-none').hidden = !sought || found.length > 0;
}

finder.oninput = () => {
  limit = SHOWN.atFirst;
  draw();
};
Dom.get('own-more').onclick = () => {
  const at = elements.size;
  limit += SHOWN.more;
  draw();
  focusAt(at, '.remover');
};

/** Takes what she is typing in a cell. */
export function finish() {
  if (document.activeElement instanceof HTMLInputElement && holder.contains(document.activeElement)) document.activeElement.blur();
}

/** @type {(all: Row[], doubted: string[], shown: Labels, areNew: boolean) => void} */
export function show(all, doubted, shown, areNew) {
  [rows, doubtful, labels] = [all, new Set(doubted), shown];
  if (areNew) leading = new Set(doubted);
  draw();
}

/**
 * Puts the focus on a row. In a long list it comes first.
 * @param {string} place
 */
export function reveal(place) {
  if (!elements.has(place)) {
    finder.value = '';
    leading = new Set([place]);
    draw();
  }
  elements.get(place)?.querySelector('input')?.focus();
}

/** Forgets how the last list was being looked through. */
export function reset() {
  [limit, finder.value, holder.scrollTop] = [SHOWN.atFirst, '', 0];
}

/** @param {typeof listener} given */
export function listen(given) {
  listener = given;
}
