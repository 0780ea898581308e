// The rules page in the page's language: each game's rules, and a picture whose legend names the parts of the sheet.

import * as Dom from '../base/dom.js';
import * as Job from '../job/job.js';
import * as Language from '../locale/language.js';
import * as Sheets from '../sheet/fill.js';
import * as Miniature from '../sheet/miniature.js';

/** @import { CheckedJob } from '../job/job.js' */

/** @type {(figure: HTMLElement, job: CheckedJob) => void} */
function drawPicture(figure, job) {
  const [holder] = Dom.all('.picture', figure);
  Miniature.show(holder, Sheets.of(job), [0]);
  const miniature = /** @type {HTMLElement} */ (holder.firstElementChild);
  const whole = miniature.getBoundingClientRect();
  Dom.all('[data-part]', figure).forEach((item, index) => {
    const part = Dom.all(item.dataset.part || '', miniature)[0].getBoundingClientRect();
    const pin = Dom.make('b', { className: 'pin' }, String(index + 1));
    const onLeft = part.left - whole.left < whole.width / 2;
    pin.style.left = `${(100 * ((onLeft ? part.left : part.right) - whole.left)) / whole.width + (onLeft ? -2.6 : 2.6)}%`;
    pin.style.top = `${(100 * (part.top + part.height / 2 - whole.top)) / whole.height}%`;
    miniature.append(pin);
  });
}

/** @param {HTMLElement} chapter */
async function draw(chapter) {
  const [[figure], lang] = [Dom.all('figure', chapter), Language.code()];
  const link = Job.changed(Job.forVisitor(new URLSearchParams(figure.dataset.sheet)), { lang });
  const [job, withRules] = await Promise.all([Job.resolve(link), Job.resolve(Job.changed(link, { rules: 'true' }))]);
  await Sheets.prepare(job);
  if (lang !== Language.code()) return;
  Dom.all('.rulebook', chapter)[0].replaceChildren(...Dom.all('.page', Sheets.of(withRules).leaf(0)));
  drawPicture(figure, job);
}

Language.onChange(() => Dom.all('.chapter').forEach(draw));
Language.follow();
