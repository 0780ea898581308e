// The box for a game's id, with the question below it of which game is meant.

import * as Dom from '../base/dom.js';
import { Problem } from '../base/problem.js';
import * as Id from '../game/id.js';
import * as Job from '../job/job.js';
import * as Lookup from '../job/lookup.js';
import * as Packs from '../job/packs.js';
import * as Sources from '../job/source.js';
import * as Language from '../locale/language.js';

/** @import { Game } from '../job/job.js' */
/** @import { FoundGame } from '../job/lookup.js' */

/**
 * @typedef {object} IdBoxPage What the box needs of its page.
 * @property {() => URLSearchParams} state The choices in force.
 * @property {(link: URLSearchParams) => void} take Puts other choices in force.
 * @property {() => void} changed It is called whenever the box has begun or ended a search or a question.
 */

/** A choice shows this many of its words. */
const FIRST_WORDS = 4;

export class IdBox {
  /**
   * @param {HTMLInputElement} input
   * @param {IdBoxPage} page
   */
  constructor(input, page) {
    this.input = input;
    this.page = page;
    /** The visitor's own choices, from before she began to type. An id on the way to hers may have brought in others. */
    this.chosen = /** @type {URLSearchParams | undefined} */ (undefined);
    /** The newest search, while it is under way. An older one that ends later is ignored. */
    this.search = /** @type {Promise<void> | undefined} */ (undefined);
    /** The games among which she has yet to choose. */
    this.choices = /** @type {FoundGame[]} */ ([]);
    /** Why what she typed means no game. */
    this.problem = /** @type {Problem | undefined} */ (undefined);
    input.addEventListener('input', () => this.typed());
    Language.onChange(() => this.draw());
  }

  /** Whether the choices in force may not be the game that was typed. */
  get isOpen() {
    return Boolean(this.search || this.problem || this.choices.length);
  }

  /** Ends any search or question, as the visitor has settled the game in another way. */
  close() {
    this.chosen = this.search = this.problem = undefined;
    this.choices = [];
    this.draw();
  }

  /**
   * Takes note of a change by another control. A choice of words answers the question, and any other has it asked anew.
   * @type {(before: URLSearchParams, after: URLSearchParams) => void}
   */
  follow(before, after) {
    const answers = this.problem ? ['id'] : ['id', 'list', 'words'];
    if (!this.isOpen || answers.some((name) => before.get(name) !== after.get(name))) return this.close();
    this.chosen = new URLSearchParams(after);
    this.typed();
  }

  typed() {
    const chosen = this.chosen || new URLSearchParams(this.page.state());
    const text = this.input.value;
    const own = new URLSearchParams(chosen);
    own.set('id', Job.realId(Lookup.split(text).id, chosen));
    /** @type {(found: FoundGame[], problem?: Problem) => void} */
    const end = (found, problem) => {
      if (this.search !== search) return;
      Object.assign(this, { search: undefined, problem, choices: found.length > 1 ? found : [] });
      this.page.take(found.length === 1 ? found[0].link : own);
      this.draw();
    };
    /** @type {Promise<void>} */
    const search = Lookup.find(text, chosen).then(end, (error) => end([], Problem.from(error)));
    Object.assign(this, { chosen, search, problem: undefined });
    // The page shows the id at once, so that another control which is changed meanwhile does not lose it.
    this.page.take(own);
    this.draw();
  }

  /** @param {FoundGame} found */
  button({ link, job, game }) {
    const { say } = Language;
    const kind = [say(`play_${job.mode.name}`), job.mode.options.includes('level') && say(`level_${job.options.level}`)];
    const pack = Packs.find(link);
    const about = [pack?.isOpen ? pack.name : Sources.listName(job, say('own_words')), ...kind].filter(Boolean).join(' · ');
    const words = `${game.cards.slice(0, FIRST_WORDS).map(({ face }) => face.word).join(', ')} …`;
    const onclick = () => {
      this.input.value = Id.text(game.id);
      this.close();
      this.page.take(link);
      this.input.closest('form')?.focus({ preventScroll: true });
    };
    const name = Dom.make('b', { dir: 'ltr' }, Dom.make('bdi', {}, Id.text(game.id)), ' ', Dom.make('bdi', { dir: 'ltr' }, game.check));
    return Dom.make('button', { type: 'button', value: game.check, onclick }, name, Dom.make('small', {}, about), Dom.make('bdi', { lang: job.wordsLang }, words));
  }

  /**
   * Shows the game in force as the example of an id with its check, so that it can be read out to another player.
   * @param {Game} [game]
   */
  showExample(game) {
    const tip = Dom.get('id-tip');
    const isSearching = this.search && Lookup.split(this.input.value).check;
    if (isSearching) tip.textContent = Language.say('lookup_searching');
    else if (game) tip.textContent = Language.say('lookup_tip', { example: `${Id.text(game.id)}\u00a0${game.check}` });
    // It keeps its room, so that nothing moves under a finger.
    tip.style.visibility = isSearching || (game && !this.isOpen) ? '' : 'hidden';
  }

  draw() {
    Dom.get('id-question').hidden = !this.choices.length;
    Dom.get('id-choices').replaceChildren(...this.choices.map((found) => this.button(found)));
    this.page.changed();
    if (document.activeElement === this.input) Dom.get('id-question').scrollIntoView({ block: 'nearest' });
  }
}
