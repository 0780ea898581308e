// A built site has no clock. If its daily build has stopped, its newest game must not pass for today's.

import * as Dom from '../base/dom.js';
import * as Language from '../locale/language.js';

export function warnIfLate() {
  const { id = '', from = '' } = document.getElementById('late')?.dataset || {};
  if (!(Date.now() >= Date.parse(from))) return;
  // Nor are the last answers yesterday's any more.
  for (const link of Dom.all('#last-answers')) link.dataset.t = 'answers';
  Language.onChange(() => Dom.say('late', Language.say('site_late', { date: new Date(id).toLocaleDateString(Language.code(), { dateStyle: 'long', timeZone: 'UTC' }) })));
}
