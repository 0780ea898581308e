// The sheets: a few on the screen, and all of them for the printer.

import { range } from '../base/collections.js';
import * as Dom from '../base/dom.js';
import * as Fit from '../base/fit.js';
import * as Id from '../game/id.js';
import * as Job from '../job/job.js';
import * as Language from '../locale/language.js';
import * as Sheets from '../sheet/fill.js';
import * as Miniature from '../sheet/miniature.js';

/** @import { Misfit } from '../base/fit.js' */
/** @import { CheckedJob } from '../job/job.js' */

/** @type {ReturnType<typeof Sheets.of> | undefined} */
let sheets;
let [first, perView] = [0, 2];
/** What the sheets keep secret, and what tells their games from others. Other games are veiled again. */
let [secrets, gamesName] = ['keys', ''];
let isVeiled = true;

const explain = (/** @type {Misfit} */ misfit) => Fit.explain(misfit, { too_small: Language.say('too_small'), no_font: Language.say('no_font') });

/** Only the leaves in view exist, so a pack of any length follows at once. */
function draw() {
  if (!sheets) return;
  const { count } = sheets;
  first = Math.max(0, Math.min(first, Math.floor((count - 1) / perView) * perView));
  const shown = range(Math.min(perView, count - first)).map((index) => first + index);
  const [misfit] = Miniature.show(Dom.get('sheets'), sheets, shown, isVeiled);
  Dom.say('misfit', misfit ? explain(misfit) : '');
  Language.label(Dom.get('unveil'), `generator_${isVeiled ? 'show' : 'hide'}_${secrets}`);
  Dom.get('covered').hidden = !isVeiled || secrets !== 'keys' || Dom.get('unveil').hidden;
  Dom.get('pager').hidden = count <= perView;
  Dom.get('place').textContent = Language.say('generator_place', { shown: `${shown.length > 1 ? `${first + 1}–` : ''}${first + shown.length}`, count });
  Dom.input('earlier').disabled = first === 0;
  Dom.input('later').disabled = first + perView >= count;
}

/** Lays out every leaf for the printer, unless that is done. Returns what cannot be printed. */
function prepare() {
  const paper = Dom.get('paper');
  if (!sheets || paper.firstChild) return [];
  for (const index of range(sheets.count)) paper.append(sheets.leaf(index));
  return Fit.all(paper);
}

const clear = () => Dom.get('paper').replaceChildren();
const turn = (/** @type {number} */ views) => () => {
  first += views * perView;
  draw();
};
Dom.get('earlier').onclick = turn(-1);
Dom.get('later').onclick = turn(1);
Dom.get('unveil').onclick = () => {
  isVeiled = !isVeiled;
  draw();
};
window.addEventListener('beforeprint', prepare);

/**
 * Calls `listener` with the key of any word that is pressed on a sheet.
 * @param {(key: string) => void} listener
 */
export function onWord(listener) {
  Dom.get('sheets').onclick = ({ target }) => {
    const face = /** @type {Element} */ (target).closest('.card, .word')?.querySelector('bdi, .art');
    const key = face && sheets?.keyOf(face.getAttribute('aria-label') || face.textContent || '');
    if (key) listener(key);
  };
}

export function print() {
  clear();
  const [misfit] = prepare();
  if (misfit) Dom.say('misfit', explain(misfit));
  else window.print();
}

/** @param {CheckedJob} job */
export function show(job) {
  const { layout } = job.options;
  const name = `${job.mode.name} ${Id.text(job.start)}`;
  isVeiled ||= name !== gamesName;
  [sheets, gamesName, secrets] = [Sheets.of(job), name, job.supply.book ? 'answers' : 'keys'];
  Dom.get('unveil').hidden = !Job.keyedSides(job).length && !job.sides.some((side) => Job.isAnswers(job, side));
  perView = layout === 'page' ? Math.max(2, job.sides.length) : 2;
  clear();
  Dom.get('page-size').textContent = `@page { size: ${sheets.width}mm ${sheets.height}mm; margin: 0 }`;
  Dom.get('sheets').dataset.across = String(perView);
  Dom.get('printing').textContent = `${Language.say('generator_pages', { count: sheets.count })} ${Language.say(`advice_${layout}`)}`;
  draw();
}
