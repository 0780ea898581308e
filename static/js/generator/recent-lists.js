// Her saved lists on the screen. Each can be opened, renamed and deleted.

import * as Dom from '../base/dom.js';
import * as Language from '../locale/language.js';
import * as SavedLists from './saved-lists.js';

/** @import { OwnList } from './own-list.js' */

const LONGEST_NAME = 60;
const fold = /** @type {HTMLDetailsElement} */ (Dom.get('recent'));
let currentId = '';
/** @type {(list: OwnList) => void} */
let open = () => {};

/** @type {(className: string, label: string, onclick: () => void) => HTMLElement} */
function iconButton(className, label, onclick) {
  const button = Dom.make('button', { type: 'button', className, title: label, onclick });
  button.setAttribute('aria-label', label);
  return button;
}

/** @param {ReturnType<typeof SavedLists.all>[0]} saved */
function itemOf(saved) {
  const name = Dom.make('bdi', {}, SavedLists.nameOf(saved));
  const opener = Dom.make('button', { type: 'button', className: 'opener' }, name, Dom.make('small', {}, String(new Set(saved.rows.map(([word]) => word)).size)));
  opener.onclick = () => open(SavedLists.opened(saved));
  opener.setAttribute('aria-current', String(saved.id === currentId));
  const box = Dom.make('input', { type: 'text', dir: 'auto', hidden: true, maxLength: LONGEST_NAME, value: SavedLists.nameOf(saved) });
  box.setAttribute('aria-label', Language.say('own_rename', { name: box.value }));
  box.oninput = () => {
    SavedLists.rename(saved.id, box.value);
    name.textContent = SavedLists.nameOf({ ...saved, name: box.value.trim() });
  };
  box.onblur = () => {
    [opener.hidden, box.hidden] = [false, true];
  };
  box.onkeydown = (event) => {
    if (event.key !== 'Enter' || event.isComposing) return;
    event.preventDefault();
    box.blur();
    opener.focus();
  };
  const renamer = iconButton('renamer', Language.say('own_rename', { name: box.value }), () => {
    [opener.hidden, box.hidden] = [true, false];
    box.focus();
    box.select();
  });
  const remover = iconButton('remover', Language.say('own_remove', { word: box.value }), () => {
    if (!confirm(Language.say('own_forget', { name: name.textContent || '' }))) return;
    SavedLists.forget(saved.id);
    show(currentId);
    Dom.get('pick').focus();
  });
  return Dom.make('li', {}, opener, box, renamer, remover);
}

/**
 * @param {string} id That of the list in force.
 * @param {boolean} [isOffered] Whether to unfold the lists. Without it, they stay as they are.
 */
export function show(id, isOffered = fold.open) {
  currentId = id;
  const lists = SavedLists.all();
  [fold.hidden, fold.open] = [!lists.length, isOffered];
  Dom.get('recent-lists').replaceChildren(...lists.map(itemOf));
}

/** @param {typeof open} listener */
export function listen(listener) {
  open = listener;
}
