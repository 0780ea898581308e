// The language of the page: the one that the visitor chose, or else the game's, or else the browser's.

import * as Dom from '../base/dom.js';
import { SITE } from '../base/load.js';
import { Problem, quoted } from '../base/problem.js';
import * as Locale from './locale.js';

/** @import { Values } from '../base/problem.js' */

const STORED_AS = 'cluepad-language';
/** The attributes that name a string, and those that the string goes into. */
const ATTRIBUTES = { name: ['aria-label'], prompt: ['placeholder'], label: ['aria-label', 'title', 'placeholder'] };
const page = document.documentElement;
const menu = /** @type {HTMLSelectElement | null} */ (document.querySelector('#language'));
/** @type {((isChosen: boolean) => void)[]} */
const listeners = [];
/** The language on the screen, which is none until its strings have loaded; and the one that is wanted. */
let [shown, wanted] = ['', ''];
let loading = Promise.resolve();
let chosen = '';
try {
  chosen = Locale.find(localStorage.getItem(STORED_AS) || '')?.code || '';
} catch {
  // Without storage, a choice lasts as long as the page.
}

/** The languages that the visitor reads, best first. */
export const preferred = () => [chosen, ...navigator.languages].flatMap((tag) => Locale.find(tag)?.code || []);

/**
 * A string in the page's language.
 * @type {(key: string, values?: Values) => string}
 */
export function say(key, values = {}) {
  if (!shown) return key.startsWith('problem_') ? SITE.notLoaded : '';
  const strings = Locale.unfilled(shown);
  // Left-to-right words within a right-to-left sentence would swap their quotes and commas, so they are set apart.
  const apart = (/** @type {Values[string]} */ value) => (typeof value === 'string' && strings.direction === 'rtl' ? `\u2068${value}\u2069` : value);
  const fields = Object.fromEntries(Object.entries(values).map(([name, value]) => [name, apart(value)]));
  return Locale.fill(strings[key] ?? key, shown, fields, (number) => number.toLocaleString(`${shown}-u-nu-latn`));
}

/**
 * A message with a capital, unless it starts with the name of an option or a file.
 * @param {string} message
 */
export const sentence = (message) => message.replace(/^\p{Ll}(?=[\p{L}\p{M}’']* )/u, (letter) => letter.toLocaleUpperCase(wanted || page.lang));

/**
 * What to show a person for something that was thrown.
 * @param {unknown} error
 */
export function explain(error) {
  const { file, key, values } = Problem.from(error);
  return (file && `${quoted(file)}: `) + say(`problem_${key}`, { ...values, detail: sentence(String(values.detail ?? '')) });
}

function translate() {
  Object.assign(page, { lang: shown, dir: say('direction') });
  for (const element of Dom.all('[data-t]')) element.textContent = say(element.dataset.t || '');
  for (const [source, targets] of Object.entries(ATTRIBUTES)) {
    for (const element of Dom.all(`[data-${source}]`)) {
      for (const target of targets) element.setAttribute(target, say(element.dataset[source] || ''));
    }
  }
  const months = new Intl.DateTimeFormat(shown, { year: 'numeric', month: 'long', timeZone: 'UTC', calendar: 'gregory' });
  for (const time of document.querySelectorAll('time')) time.textContent = months.format(new Date(time.dateTime));
  const name = document.querySelector('meta[name="page-name"]')?.getAttribute('content');
  if (name) document.title = document.title.replace(/^.*?(?= · )/, () => say(name));
  if (!menu) return;
  menu.value = shown;
  Dom.get('language-name').textContent = say('name');
}

/** @type {(code: string, isChosen: boolean) => Promise<void>} */
function use(code, isChosen) {
  if (code === wanted) return loading;
  wanted = code;
  const show = () => {
    if (code !== wanted) return;
    shown = code;
    translate();
    for (const listener of listeners) listener(isChosen);
  };
  // If the strings do not load, the page stays as it is.
  return (loading = Locale.load(code).then(show, () => void (wanted = shown)));
}

/** @param {string} [gamesLang] The language of the game on the page, if it has one. */
export const follow = (gamesLang = page.dataset.gamesLang) => use(chosen || gamesLang || preferred()[0] || 'en', false);

/**
 * The same, but for a game's language that the visitor does not read.
 * @param {string} [gamesLang]
 */
export const followIfRead = (gamesLang = '') => follow(preferred().includes(gamesLang) || !preferred().length ? gamesLang : '');

/**
 * Makes `select` a menu of languages.
 * @param {HTMLSelectElement} select
 */
export function offer(select) {
  select.append(...Locale.options());
  select.value = shown;
  select.onchange = () => {
    chosen = select.value;
    use(chosen, true);
    try {
      localStorage.setItem(STORED_AS, chosen);
    } catch {
      // The choice still holds on this page.
    }
  };
  return select;
}

if (menu && offer(menu).length > 1) menu.closest('label')?.removeAttribute('hidden');

export const code = () => wanted || page.lang;
export const isChosen = () => Boolean(chosen);
export const loaded = () => loading;

/**
 * Makes `element` show the string of `key`, now and in any later language.
 * @type {<E extends HTMLElement>(element: E, key: string) => E}
 */
export function label(element, key) {
  element.dataset.t = key;
  return Object.assign(element, { textContent: say(key) });
}

/** @param {(isChosen: boolean) => void} listener It is called whenever the page has been put into a language. */
export function onChange(listener) {
  listeners.push(listener);
}
