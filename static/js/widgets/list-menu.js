// The menu of word lists, each under its own name.

import { DATA } from '../base/data.js';
import * as Dom from '../base/dom.js';
import * as Language from '../locale/language.js';
import * as Locale from '../locale/locale.js';

/** @import { NamedList } from '../base/data.js' */

/**
 * The visitor's own languages and the pictures come first, and all the others in a group below them.
 * @param {(title: string, list: NamedList) => string} textOf
 * @returns {HTMLElement[]}
 */
export function entries(textOf) {
  const languageOf = (/** @type {string} */ tag) => Locale.closest(tag).split('-')[0];
  const own = [Language.code(), ...Language.preferred()].map(languageOf);
  const isPictures = (/** @type {NamedList} */ list) => list.name === DATA.pictures.list;
  const titleOf = (/** @type {NamedList} */ list) => (isPictures(list) ? Language.say('site_pictures') : list.title);
  const option = (/** @type {NamedList} */ list) => Dom.make('option', { value: list.name, lang: list.lang }, textOf(titleOf(list), list));
  const inLanguage = (/** @type {string} */ code) => DATA.lists.filter((list) => !isPictures(list) && Locale.find(list.lang) && languageOf(list.lang) === code);
  const first = new Set([...own.flatMap(inLanguage), ...DATA.lists.filter(isPictures)]);
  const others = DATA.lists.filter((list) => !first.has(list)).sort((a, b) => a.title.localeCompare(b.title, 'en'));
  return [...Array.from(first, option), Dom.make('optgroup', { label: Language.say('site_other_languages') }, ...others.map(option))];
}
