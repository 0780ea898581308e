// How the game's language follows the page's.

import { DATA } from '../base/data.js';
import * as Dom from '../base/dom.js';
import * as Job from '../job/job.js';
import * as Sources from '../job/source.js';
import * as Language from '../locale/language.js';
import * as Locale from '../locale/locale.js';

/** Whether she has chosen a language for the page since she last answered the offer to change the game's. */
let isOffered = false;

/**
 * Pictures and own words have no language, so their sheets take the page's.
 * @param {URLSearchParams} state
 */
export function fillIn(state) {
  if (!Job.language(state) && Language.code() !== 'en') state.set('lang', Language.code());
}

/**
 * The game in the page's language. A language's standard list gives way to the new one's, and any other words stay.
 * @param {URLSearchParams} state
 */
export function followed(state) {
  const names = Sources.listNames(state);
  const isStandard = !state.has('words') && names.length === 1 && DATA.lists.some(({ name, lang }) => name === names[0] && name === lang.toLowerCase());
  const game = isStandard ? Job.forVisitor(Job.changed(state, { list: '', lang: '' })) : state;
  return Job.language(game) === Language.code() ? game : Job.changed(game, { lang: Language.code() });
}

/** @param {boolean} is */
export function offer(is) {
  isOffered = is;
}

/** @param {URLSearchParams} state */
export function show(state) {
  const differs = (Job.language(state) || 'en') !== Language.code();
  Dom.say('follow-language', isOffered && differs ? Language.say('generator_follow_language', { language: Locale.find(Language.code())?.name || '' }) : '');
}
