// The controls. Each is named as its option, and takes its choices, bounds and default from the program.

import { DATA, declaredMode, defaultOf } from '../base/data.js';
import * as Dom from '../base/dom.js';
import * as Language from '../locale/language.js';
import * as Locale from '../locale/locale.js';
import * as Modes from '../mode/modes.js';
import * as ListMenu from '../widgets/list-menu.js';
import * as WordFile from './word-file.js';

const panel = /** @type {HTMLFormElement} */ (Dom.get('options'));

/** @param {string} name */
const control = (name) => /** @type {HTMLInputElement & HTMLSelectElement} */ (panel.elements.namedItem(name));
/**
 * An entry of an option's menu. A paper size such as A4 has one name in every language.
 * @type {(name: string, value: string, key?: string) => HTMLOptionElement}
 */
const choice = (name, value, key = `choice_${name}_${value}`) =>
  (/^a\d$/.test(value) ? new Option(value.toUpperCase(), value) : Language.label(new Option('', value), key));
/** The panel for own words has the other controls. */
const fields = DATA.options.filter(({ name }) => !['words', 'gloss', 'clues', ...WordFile.OPTIONS].includes(name));
/** Each mode's own settings, from when it was last chosen. */
const shelved = /** @type {Map<string, string[][]>} */ (new Map());

/**
 * Puts away the settings that belong to the mode in `state`, and brings back those of `next`.
 * @param {URLSearchParams} state
 * @param {string} next
 */
function swapSettings(state, next) {
  const names = ['side', ...Modes.of(state).resets, ...Modes.named(next).resets];
  shelved.set(Modes.of(state).name, [...state].filter(([name]) => names.includes(name)));
  for (const name of names) state.delete(name);
  for (const [name, value] of shelved.get(next) || []) state.set(name, value);
}

for (const field of fields) {
  const element = control(field.name);
  if (element instanceof RadioNodeList) continue;
  if (field.name === 'lang') element.append(...Locale.options());
  else if (field.name === 'words-lang') element.list?.append(...Locale.options());
  else if (field.kind === 'choice' && field.name !== 'side') element.append(...(field.values || []).map((value) => choice(field.name, value)));
  else if (field.kind === 'number' && field.also) element.placeholder = field.default || element.placeholder;
  else if (field.kind === 'number') Object.assign(element, { min: field.least, max: field.most, placeholder: field.default || element.placeholder });
  else if (field.longest) element.maxLength = field.longest;
}

function drawLists() {
  const lists = control('list');
  lists.replaceChildren(lists.options[0], ...ListMenu.entries((title, list) => `${title} (${list.words})`));
}

drawLists();
Language.onChange(drawLists);

export const element = panel;

/**
 * The option that a control sets. A menu's option may have a box for typing it as well.
 * @param {HTMLInputElement} element
 */
export const nameOf = ({ name, dataset }) => dataset.sets || name;

/**
 * Whether the control of this name sets a part of the state directly.
 * @param {string} name
 */
export const holds = (name) => fields.some((field) => field.name === name);

/**
 * Gives a menu an entry for a value that was typed, such as a run or a size. The box for typing it shows it too.
 * @type {(name: string, value: string, typedIn?: EventTarget | null) => void}
 */
function showTyped(name, value, typedIn) {
  const menu = control(name);
  menu.querySelector('[data-typed]')?.remove();
  const isTyped = !Array.from(menu.options).some((option) => option.value === value.toLowerCase());
  const entry = new Option(name === 'level' ? Language.say('generator_graded') : value, value.toLowerCase());
  entry.dataset.typed = '';
  if (isTyped) menu.append(entry);
  const box = Dom.input(`typed-${name}`);
  if (box !== typedIn) box.value = isTyped ? value : '';
}

/**
 * Shows `state`, but leaves alone the box that is being typed in.
 * @param {URLSearchParams} state
 * @param {EventTarget | null} [typedIn]
 */
export function show(state, typedIn) {
  const mode = Modes.of(state);
  const hasOwnWords = Boolean(state.get('words'));
  for (const name of Modes.ALL.flatMap((each) => each.options)) {
    const label = control(name).closest('label');
    if (label) label.hidden = !mode.options.includes(name);
  }
  const { sides, answers } = declaredMode(mode.name);
  control('side').replaceChildren(...['all', ...sides, 'host'].map((side) => choice('side', side, mode.sideLabels[side])));
  const lists = control('list');
  for (const option of Array.from(lists.options)) {
    option.disabled = Boolean(answers) && !hasOwnWords && DATA.lists.some((list) => list.name === option.value && !list.book);
  }
  lists.options[0].hidden = lists.options[0].disabled = !hasOwnWords;
  const merged = state.get('list');
  if (merged && !Array.from(lists.options).some(({ value }) => value === merged)) lists.append(new Option(merged, merged));
  /** @type {HTMLElement} */ (Dom.get('typed-level').closest('label')).hidden = !mode.options.includes('level');
  for (const { name, kind, also, default: standard } of fields) {
    const hasNoDefault = (name === 'list' && hasOwnWords && !state.has('own')) || (name === 'games' && state.has('names'));
    const value = state.get(name) ?? (hasNoDefault ? '' : standard || '');
    if (also && kind === 'choice') showTyped(name, value, typedIn);
    if (control(name) === typedIn) continue;
    if (kind === 'flag') control(name).checked = value.toLowerCase() === 'true';
    else if (name === 'lang') control(name).value = Locale.find(value)?.code || value;
    else control(name).value = kind === 'choice' ? value.toLowerCase() : value;
  }
}

/**
 * Puts a control's value into `state`. A default is left out, to keep links short.
 * @param {HTMLInputElement} element
 * @param {URLSearchParams} state
 */
export function take(element, state) {
  const { type, checked, value, validity } = element;
  const name = nameOf(element);
  if (name === 'mode') swapSettings(state, value);
  // A number box gives no text for what is not a number, and that must not pass for the default.
  const typed = validity.badInput ? '?' : value;
  const text = type === 'checkbox' ? String(checked) : typed;
  const standard = (name === 'list' && state.has('words')) || (name === 'games' && state.has('names')) ? '' : defaultOf(name);
  if (name === 'list' && !text) state.delete('own');
  if (!text || text === standard) state.delete(name);
  else state.set(name, text);
}
