// Fills the stencils that `src/html/stencil.rs` renders, so that the markup exists once.

import * as Reasons from '../game/puzzle/reasons.js';
import * as Job from '../job/job.js';
import { PAGE_MAKERS } from './common.js';
import * as Matter from './matter.js';
import * as Plan from './plan.js';
import * as Style from './style.js';
import * as Veil from './veil.js';

/** @import { CheckedJob, Game } from '../job/job.js' */
/** @import { Spot } from './plan.js' */

/** @typedef {Record<string, any>} Scope Values by path. Inside a `data-each`, the list's path leads to one item, and so does `item`. */

/**
 * @param {Scope} scope
 * @param {string} path
 * @returns {any}
 */
function lookUp(scope, path) {
  const dot = path.lastIndexOf('.');
  return path in scope || dot < 0 ? scope[path] : lookUp(scope, path.slice(0, dot))?.[path.slice(dot + 1)];
}

/**
 * Copies of `stencil` with the tokens replaced: none, one, or one for each item.
 * @param {Node} stencil
 * @param {Scope} scope
 * @returns {Node[]}
 */
function filled(stencil, scope) {
  /** @type {(text: string, values: Scope) => string} */
  const replaced = (text, values) => text.replace(/⟦([\w.]+)⟧/g, (_, path) => lookUp(values, path) ?? '');
  if (!(stencil instanceof Element)) return stencil instanceof Text ? [new Text(replaced(stencil.data, scope))] : [];
  const [condition, each] = [stencil.getAttribute('data-if'), stencil.getAttribute('data-each')];
  if (condition && !lookUp(scope, condition)) return [];
  /** @type {Scope[]} */
  const scopes = each ? (lookUp(scope, each) || []).map((/** @type {unknown} */ item) => ({ ...scope, [each]: item, item })) : [scope];
  return scopes.map((values) => {
    const copy = /** @type {Element} */ (document.importNode(stencil, false));
    for (const { name, value } of stencil.attributes) {
      if (value.includes('⟦')) copy.setAttribute(name, replaced(value, values));
    }
    copy.append(...Array.from(stencil.childNodes).flatMap((child) => filled(child, values)));
    return copy;
  });
}

/**
 * @param {string} kind
 * @param {Scope} scope
 */
function make(kind, scope) {
  const { content } = /** @type {HTMLTemplateElement} */ (document.getElementById(`stencil-${kind}`));
  return /** @type {HTMLElement} */ (filled(content.children[0], scope)[0]);
}

/**
 * A job's leaves, each made when it is asked for.
 * @param {CheckedJob} job
 */
export function of(job) {
  const t = Style.strings(job);
  const nameOf = (/** @type {Spot} */ { part, side, game }) => [part, side, game].join();
  const folios = new Map(Plan.books(job).flatMap((pages) => pages.flatMap((spot, index) => (spot.part === 'blank' ? [] : [[nameOf(spot), index + 1]]))));
  const folio = (/** @type {Spot} */ spot) => String(folios.get(nameOf(spot)) || '');
  const sheet = Style.of(job, t, [...folios.values()].reduce((most, each) => Math.max(most, each), 0));
  const plan = Plan.leaves(job);
  /** @type {Map<number, Game>} */
  const games = new Map();
  // A game is dealt when its first page is needed, and its other pages share that deal.
  const game = (/** @type {number} */ index) => games.get(index) || /** @type {Game} */ (games.set(index, Job.deal(job, index)).get(index));
  const leaf = (/** @type {number} */ index, isVeiled = false) => {
    const element = make(`${job.mode.name}-leaf`, { t, sheet, hand: Matter.hand({ job, t, game, folio }, plan[index][0]) });
    for (const spot of plan[index]) {
      const own = Job.at(job, Matter.OF_ONE_GAME.includes(spot.part) ? spot.game : 0);
      const printing = { job: own, t: own === job ? t : Style.strings(own), game, folio };
      const page = { ...PAGE_MAKERS[spot.part](printing, spot), ...Matter.edges(printing, spot) };
      const style = { ...sheet, ...job.mode.style(own.settings), title: Matter.titleAt(job, spot) };
      element.append(make(`${job.mode.name}-${page.kind}`, { t: printing.t, sheet: style, page: isVeiled ? Veil.over(page) : page }));
    }
    return element;
  };
  /** The key of a word as some leaf has shown it. */
  const keyOf = (/** @type {string} */ word) => [...games.values()].flatMap(({ cards }) => cards).find(({ face }) => face.word === word)?.key;
  return { count: plan.length, width: sheet.width, height: sheet.height, leaf, keyOf };
}

/**
 * Loads what a job's pages need beside its words.
 * @param {CheckedJob} job
 */
export const prepare = (job) => Promise.all([Style.fonts(job), job.sides.some((side) => Job.isAnswers(job, side)) && Reasons.load(job.supply.book?.name)]);
