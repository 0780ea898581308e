// The generator. Its whole state is the URL's fragment, and what is on the screen is what prints.

import { DATA } from '../base/data.js';
import * as Dom from '../base/dom.js';
import * as PageHistory from '../base/history.js';
import * as Id from '../game/id.js';
import * as Actions from '../generator/actions.js';
import * as Controls from '../generator/controls.js';
import * as Faults from '../generator/faults.js';
import * as MixTable from '../generator/mix-table.js';
import * as OwnWords from '../generator/own-words.js';
import * as Picture from '../generator/picture.js';
import * as Preview from '../generator/preview.js';
import * as SheetLanguage from '../generator/sheet-language.js';
import * as Starts from '../generator/starts.js';
import * as WordChoices from '../generator/word-choices.js';
import * as WordFile from '../generator/word-file.js';
import * as WordSupply from '../generator/word-supply.js';
import * as Job from '../job/job.js';
import * as Packs from '../job/packs.js';
import * as Language from '../locale/language.js';
import * as Sheets from '../sheet/fill.js';
import { ignoreSecondTaps } from '../widgets/double-taps.js';
import { IdBox } from '../widgets/id-box.js';

/** @import { Problem } from '../base/problem.js' */
/** @import { CheckedJob, Game } from '../job/job.js' */

let state = new URLSearchParams();
/** The newest check of the state, while it is under way. An older one that ends later is ignored. */
let checking = /** @type {Promise<void> | undefined} */ (undefined);
/** What the last check found. */
let found = /** @type {{ job?: CheckedJob, game?: Game, problems: Problem[] }} */ ({ problems: [] });
/** The control that made the newest history entry. Typing on in it makes no more. */
let lastControl = /** @type {EventTarget | null | undefined} */ (null);
/** The list that her own words took the place of. It comes back when they go. */
let displacedList = '';

/** Whether the visitor came with no link and has changed nothing, so that the game may follow their language. */
let isUntouched = false;

const idBox = new IdBox(/** @type {HTMLInputElement} */ (Controls.element.elements.namedItem('id')), { state: () => state, take: takeGame, changed: showStatus });

const usual = () => Job.forVisitor(new URLSearchParams(DATA.defaults));

/** @param {boolean} replace */
function remember(replace) {
  const fragment = Actions.fragmentOf(state);
  Dom.get('too-long').hidden = Boolean(fragment);
  const record = replace ? PageHistory.replaceSoon : PageHistory.push;
  const kept = fragment || Actions.fragmentOf(Job.changed(state, { words: '' }));
  record(kept, { language: Language.code(), shrunk: WordSupply.remembered() });
  Dom.all('nav a[data-t=print]').forEach((link) => link.setAttribute('href', kept));
}

/** Says whether there is a game to print, and why not. */
function showStatus() {
  const failure = OwnWords.lastFailure();
  const first = [failure, idBox.problem].flatMap((problem) => problem || []);
  const problems = [...first, ...found.problems.filter(({ field }) => !first.some((problem) => problem.field === field))];
  const isBusy = OwnWords.isReading() || checking || idBox.search;
  const status = isBusy ? 'busy' : problems.length || idBox.isOpen ? 'failed' : 'ready';
  document.body.dataset.state = status;
  Dom.get('own-reading').hidden = !OwnWords.isReading();
  Actions.show(state, status);
  idBox.showExample(checking ? undefined : found.game);
  if (isBusy) return;
  WordSupply.show(state, found.job, problems);
  Faults.show(problems, idBox.choices.length > 0);
}

/** Says if the id is that of a game in one of the site's packs. */
function showPack() {
  const pack = idBox.choices.length ? undefined : Packs.find(state);
  Dom.say('pack-note', pack ? Language.say(pack.isOpen ? 'generator_pack_has' : 'generator_pack_has_other', { name: pack.name }) : '');
  Dom.get('pack-open').hidden = !pack || pack.isOpen;
}

async function resolveWithFonts() {
  const job = await Job.resolve(state);
  await Sheets.prepare(job);
  return job;
}

/** @param {EventTarget | null} [typedIn] */
function show(typedIn) {
  Controls.show(state, typedIn);
  if (!idBox.isOpen && !idBox.chosen) idBox.input.value = state.get('id') || '';
  WordChoices.show(state);
  MixTable.show(state);
  Picture.show(state);
  Starts.show(state);
  SheetLanguage.show(state);
  showPack();
  Dom.say('action-problem', '');
  const outcome = Promise.all([resolveWithFonts(), Language.loaded()]).then(
    ([job]) => ({ job, game: Job.deal(job, 0), problems: [] }),
    (error) => ({ job: undefined, problems: Faults.of(state, error) }),
  );
  /** @type {Promise<void>} */
  const mine = outcome.then((result) => {
    if (checking !== mine) return;
    [checking, found] = [undefined, result];
    if (result.job) Preview.show(result.job);
    else Dom.say('misfit', '');
    showStatus();
  });
  checking = mine;
  showStatus();
}

async function settled() {
  do {
    await OwnWords.finish();
    await idBox.search;
    await checking;
  } while (OwnWords.isReading() || idBox.search || checking);
  return document.body.dataset.state === 'ready' ? state : undefined;
}

/**
 * @param {(state: URLSearchParams) => void} edit
 * @param {EventTarget | null} [typedIn]
 */
function change(edit, typedIn) {
  const before = new URLSearchParams(state);
  edit(state);
  WordChoices.settle(state);
  Starts.follow(before, state);
  idBox.follow(before, state);
  commit(typedIn);
}

/** @param {EventTarget | null} [typedIn] */
function commit(typedIn) {
  isUntouched = false;
  // Until it is known which game is meant, a reload must not settle that.
  if (!idBox.isOpen) {
    remember(Boolean(typedIn) && typedIn === lastControl);
    lastControl = typedIn;
  }
  show(typedIn);
}

/**
 * Her first words take the place of the list, and the sheets keep the page's language. A list joins her words only if
 * she then chooses it.
 * @param {EventTarget} [typedIn]
 */
function takeWords(typedIn) {
  const { words } = OwnWords.options(false);
  let [list, lang] = [state.get('list') || '', state.get('lang') || ''];
  if (words && !state.has('words')) {
    [displacedList, list] = [list, ''];
    if (Language.code() !== 'en') lang ||= Language.code();
  }
  if (!words && state.has('words')) list ||= displacedList;
  const isTyping = document.activeElement instanceof HTMLInputElement && document.activeElement.type !== 'checkbox';
  // A reading may end while she types in another box, which is then left alone.
  change(() => (state = WordSupply.regrown(Job.changed(state, { words, list, lang }), OwnWords.count())), isTyping ? document.activeElement : typedIn);
}

/**
 * Puts a whole state in force, with its words.
 * @param {URLSearchParams} next
 */
function adopt(next) {
  OwnWords.open(next.get('words')?.trim() ? next.get('words') || '' : '', WordChoices.hints(next));
  state = new URLSearchParams(next);
  for (const name of WordFile.OPTIONS) state.delete(name);
}

function open() {
  isUntouched = location.hash.length < 2;
  const given = isUntouched ? usual() : Packs.opened(new URLSearchParams(location.hash.slice(1)));
  // A state that this page has kept is no link to follow, so a teacher of French keeps the page in her own language.
  WordSupply.recall(history.state?.shrunk);
  Language.follow(history.state?.language || Job.language(given));
  const usesLetter = /-(US|CA|MX)$/.test(navigator.language) && /^America\//.test(Intl.DateTimeFormat().resolvedOptions().timeZone);
  if (!location.hash && !given.has('paper') && usesLetter) given.set('paper', 'letter');
  // A link to a game leads past the packs on a home page. A state that this page has kept is no such link.
  if (location.hash && !history.state && document.getElementById('home')) Dom.all('.generator')[0].scrollIntoView();
  adopt(Job.changed(given, { id: Job.realId(given.get('id') || 'random', given) }));
  WordChoices.settle(state);
  lastControl = null;
  idBox.close();
  remember(true);
  show();
}

/** @param {URLSearchParams} link The game that the box for the id has led to. */
function takeGame(link) {
  // Her words keep their table and their history, as long as they stay.
  if (link.get('words') === state.get('words')) state = new URLSearchParams(link);
  else adopt(link);
  WordChoices.settle(state);
  commit(document.activeElement instanceof HTMLInputElement ? document.activeElement : idBox.input);
}

Controls.element.addEventListener('submit', (event) => event.preventDefault());
Controls.element.addEventListener('input', ({ target }) => {
  const control = /** @type {HTMLInputElement} */ (target);
  if (!Controls.holds(Controls.nameOf(control))) return;
  const take = () => {
    Controls.take(control, state);
    if (control.name === 'list') SheetLanguage.fillIn(state);
  };
  change(take, ['text', 'textarea', 'number'].includes(control.type) ? control : null);
});
OwnWords.listen({ onWords: takeWords, onStatus: showStatus });
WordChoices.listen(change);
Picture.listen(change);
Actions.listen(settled);
Starts.listen((start) => change(() => (state = start(state))));
Dom.get('shuffle').onclick = () => change((next) => next.set('id', Id.real('random')));
Dom.get('pack-open').onclick = () => {
  const { game, page = '' } = Packs.find(state) || {};
  if (game) change(() => adopt(game));
  else location.assign(page);
};
Dom.get('follow-language').onclick = () => {
  SheetLanguage.offer(false);
  change(() => (state = SheetLanguage.followed(state)));
};
Language.onChange((isChosen) => {
  if (isChosen) SheetLanguage.offer(!isUntouched);
  if (isChosen && isUntouched) {
    const game = usual();
    state = Job.changed(state, { list: game.get('list') || '', lang: game.get('lang') || '' });
  }
  remember(true);
  OwnWords.redraw();
  show(document.activeElement instanceof HTMLSelectElement ? null : document.activeElement);
});
ignoreSecondTaps();
window.addEventListener('hashchange', open);
open();
