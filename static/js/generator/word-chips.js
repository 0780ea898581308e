// The words as they will print, doubtful ones first. Each can be corrected or removed.

import { DATA } from '../base/data.js';
import * as Dom from '../base/dom.js';
import * as Language from '../locale/language.js';
import * as WordList from '../words/list.js';

/** A long list shows its first words, and more at each press, so that the page stays quick. */
const SHOWN = { atFirst: 100, more: 500 };
const holder = Dom.get('own-words');
const finder = Dom.input('own-find');
let words = /** @type {string[]} */ ([]);
let doubtful = /** @type {Set<string>} */ (new Set());
let limit = SHOWN.atFirst;
/** A chip outlives a redraw, so that a press that began on it still ends on it. */
let chips = /** @type {Map<string, HTMLElement>} */ (new Map());
/** Ends the correction under way, if there is one. */
let endCorrection = () => {};
/** @type {(word: string, replacement: string) => void} */
let mend = () => {};

/**
 * Gives the focus to a button of the chip at `place`, or of the nearest that is left.
 * @param {number} place
 * @param {string} selector
 */
function focusAt(place, selector) {
  const buttons = Dom.all(selector, holder);
  buttons[Math.min(place, buttons.length - 1)]?.focus();
}

/**
 * Turns a chip into a box. Enter or leaving the box takes the correction, and Escape drops it.
 * @param {string} word
 * @param {HTMLElement} chip
 */
function correct(word, chip) {
  endCorrection();
  const box = Dom.make('input', { type: 'text', value: word, dir: 'auto', maxLength: Math.max(word.length, DATA.limits.wordChars) });
  box.setAttribute('aria-label', Language.say('own_correct', { word }));
  box.setAttribute('autocapitalize', 'off');
  endCorrection = () => {
    endCorrection = () => {};
    box.remove();
    chip.classList.remove('correcting');
    if (box.value !== word) mend(word, box.value);
  };
  box.onblur = () => endCorrection();
  box.onkeydown = (event) => {
    if (event.isComposing || !['Enter', 'Escape'].includes(event.key)) return;
    event.preventDefault();
    if (event.key === 'Escape') box.value = word;
    const place = [...holder.children].indexOf(chip);
    endCorrection();
    focusAt(place, '.spelling');
  };
  chip.classList.add('correcting');
  chip.append(box);
  box.focus();
  box.select();
}

/** @param {string} word */
function chipOf(word) {
  const spelling = Dom.make('button', { type: 'button', className: 'spelling', dir: 'auto' }, word);
  const remover = Dom.make('button', { type: 'button', className: 'remover' });
  const chip = Dom.make('li', {}, spelling, remover);
  spelling.onclick = () => correct(word, chip);
  remover.onclick = () => {
    const place = [...holder.children].indexOf(chip);
    endCorrection();
    mend(word, '');
    focusAt(place, '.remover');
  };
  return chip;
}

function draw() {
  const isLong = words.length > SHOWN.atFirst;
  if (!isLong) finder.value = '';
  finder.hidden = !isLong;
  const sought = WordList.key(WordList.clean(finder.value));
  const found = sought ? words.filter((word) => WordList.key(word).includes(sought)) : words;
  chips = new Map(found.slice(0, limit).map((word) => [word, chips.get(word) || chipOf(word)]));
  const wanted = new Set(chips.values());
  for (const chip of Dom.all('li', holder)) {
    if (!wanted.has(chip)) chip.remove();
  }
  let next = holder.firstElementChild;
  for (const [word, chip] of chips) {
    if (chip === next) next = chip.nextElementSibling;
    else holder.insertBefore(chip, next);
    chip.classList.toggle('doubtful', doubtful.has(word));
    const keys = [doubtful.has(word) ? 'own_correct_doubtful' : 'own_correct', 'own_remove'];
    for (const [index, button] of Dom.all('button', chip).entries()) {
      button.title = Language.say(keys[index], { word });
      button.setAttribute('aria-label', button.title);
    }
  }
  const left = found.length - chips.size;
  const more = Language.say(left > SHOWN.more ? 'own_show_more' : 'own_show_all', { more: SHOWN.more, count: found.length });
  Dom.say('own-more', left ? more : '');
  Dom.get('own-none').hidden = !sought || found.length > 0;
}

finder.oninput = () => {
  limit = SHOWN.atFirst;
  draw();
};
Dom.get('own-more').onclick = () => {
  const place = chips.size;
  limit += SHOWN.more;
  draw();
  focusAt(place, '.spelling');
};

export const finish = () => endCorrection();

/**
 * @param {string[]} all
 * @param {string[]} doubted
 */
export function show(all, doubted) {
  doubtful = new Set(doubted);
  words = all.filter((word) => doubtful.has(word)).concat(all.filter((word) => !doubtful.has(word)));
  draw();
}

/** Forgets how the last list was being looked through. */
export function reset() {
  [limit, finder.value] = [SHOWN.atFirst, ''];
}

/** @param {typeof mend} listener It is given empty text for a word that is removed. */
export function listen(listener) {
  mend = listener;
}
