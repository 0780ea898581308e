// The script of each page that deals no game: a game's page, the catalogue, and the others.

import * as Dom from '../base/dom.js';
import { ROOT } from '../base/load.js';
import * as Language from '../locale/language.js';
import * as Progress from '../play/puzzle/progress.js';
import { fitBoardPreviews } from '../widgets/board-preview.js';
import { warnIfLate } from '../widgets/late.js';
import { greetWordPress } from '../widgets/wordpress.js';

/** Makes the code to paste work. Without a base URL, only the browser knows where the site is. */
function offerSnippets() {
  for (const snippet of Dom.all('.snippet')) {
    const box = /** @type {HTMLTextAreaElement} */ (snippet.querySelector('textarea'));
    const [button] = Dom.all('button', snippet);
    const unknown = Dom.get('snippets').dataset.unknownAddress;
    if (unknown) box.value = box.value.split(`${unknown}/`).join(ROOT.href);
    box.onfocus = () => box.select();
    button.onclick = () => Dom.copy(button, box.value, '✓');
  }
}

/** The rules on a game's page are in the game's language. The rules page has them in any other. */
function leadToRules() {
  for (const link of Dom.all('#to-rules')) {
    const isTranslated = Language.code() !== Dom.get('rules').lang;
    Dom.get('rules').hidden = isTranslated;
    link.setAttribute('href', (isTranslated && link.dataset.translated) || '#rules');
  }
}

offerSnippets();
fitBoardPreviews();
// A puzzle's words invite a tap, which leads to where it is solved.
for (const link of Dom.all('#solve')) Dom.all('.board-preview')[0].onclick = () => link.click();
warnIfLate();
greetWordPress();
Progress.follow(Progress.mark);
Language.onChange(leadToRules);
Language.follow();
