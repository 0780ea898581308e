// The first screen: games to continue, and the choice of a game and a side. It shows no word of any key.

import { DATA, declaredMode, defaultOf } from '../base/data.js';
import * as Dom from '../base/dom.js';
import * as PageHistory from '../base/history.js';
import * as Job from '../job/job.js';
import * as Lookup from '../job/lookup.js';
import * as Packs from '../job/packs.js';
import * as Sources from '../job/source.js';
import * as Language from '../locale/language.js';
import * as Locale from '../locale/locale.js';
import * as Modes from '../mode/modes.js';
import { IdBox } from '../widgets/id-box.js';
import * as ListMenu from '../widgets/list-menu.js';
import * as Doubts from '../words/doubts.js';
import * as Notes from '../words/notes.js';
import * as Read from '../words/read.js';
import * as Split from '../words/split.js';
import * as Address from './address.js';
import * as Help from './help.js';
import * as PlayModes from './modes/modes.js';
import * as Saved from './saved.js';

/** @import { Strings } from '../base/collections.js' */
/** @import { SavedRecord } from './saved.js' */

/** How much of the words that were read is shown back. */
const SHOWN_CHARACTERS = 300;
let link = new URLSearchParams();
/** @type {Strings} */
let t = {};

const idBox = new IdBox(Dom.input('start-id'), { state: () => link, take: takeGame, changed: drawIdProblem });

/**
 * Any change makes it another game, which is not the one in the link's room.
 * @param {URLSearchParams} next
 */
function settle(next) {
  link = Job.changed(Address.withoutRoom(next), { check: '' });
  // Until it is known which game is meant, a reload must not settle that.
  if (!idBox.isOpen) PageHistory.replaceSoon(`#${Job.encode(Packs.pinned(link))}`);
  drawExample();
}

/** @param {Strings} changes */
function change(changes) {
  const before = link;
  link = Job.changed(link, changes);
  idBox.follow(before, link);
  settle(link);
}

/** @param {URLSearchParams} game The one that the box for the id has led to. */
function takeGame(game) {
  if (game.get('words') !== link.get('words')) Dom.input('start-words').value = game.get('words') || '';
  settle(Job.forPlay(game));
  draw('');
}

async function drawExample() {
  const drawn = link;
  idBox.showExample();
  const [found] = await Lookup.dealt([drawn]).catch(() => []);
  if (drawn === link) idBox.showExample(found?.game);
}

function drawIdProblem() {
  Dom.say('id-problem', idBox.problem ? Language.explain(idBox.problem) : '');
  Dom.get('sides').setAttribute('aria-disabled', String(Boolean(idBox.problem || idBox.choices.length)));
}

/** @param {string} side */
async function choose(side) {
  while (idBox.search) await idBox.search;
  if (idBox.isOpen) return Dom.all('#id-choices button, #start-id').pop()?.scrollIntoView({ block: 'center' });
  const pack = Packs.find(link);
  // A pack whose words no link can hold is played from its sheets.
  if (pack && !pack.game && !link.has('words') && (idBox.chosen || !link.has('list'))) return location.assign(pack.page);
  // She goes on in the language that she is reading, though her id may have led to words in another.
  const isForeign = !Language.isChosen() && (Job.language(link) || Language.code()) !== Language.code();
  Address.go(Job.changed(link, isForeign ? { side, lang: Language.code() } : { side }));
}

function drawUnfinished() {
  const item = (/** @type {SavedRecord} */ { title: [side, name], link: fragment }) =>
    Dom.make('a', { className: 'button', href: `#${fragment}` }, Dom.make('bdi', {}, side), Dom.make('bdi', { dir: 'ltr' }, name));
  const games = Saved.unfinished();
  Dom.get('unfinished').hidden = !games.length;
  Dom.get('unfinished-games').replaceChildren(...games.map(item));
}

function drawLists() {
  const list = Sources.listNames(link).join();
  const choices = ListMenu.entries((title) => title);
  if (link.has('words')) choices.unshift(new Option(t.own_words, ''));
  if (list && !DATA.lists.some(({ name }) => name === list)) choices.unshift(new Option(list, list));
  Dom.get('start-list').replaceChildren(...choices);
  Dom.input('start-list').value = list;
}

/** @param {string} problem */
function draw(problem) {
  const mode = Modes.of(link);
  t = Locale.strings(Language.code(), {});
  drawUnfinished();
  drawLists();
  if (!idBox.chosen) idBox.input.value = link.get('id') || '';
  Dom.input('start-mode').value = mode.name;
  const button = (/** @type {string} */ side) =>
    Dom.make('button', { type: 'button', value: side, className: `side-${side}`, onclick: () => choose(side) }, mode.sideName(t, side));
  const { onlySide } = PlayModes.of(link);
  const buttons = (onlySide ? [onlySide] : declaredMode(mode.name).sides).map(button);
  // A button that was replaced under a finger would lose its tap.
  if (buttons.map((each) => each.textContent).join('') !== Dom.get('sides').textContent) Dom.get('sides').replaceChildren(...buttons);
  // A puzzle has no side to choose, and plain words make none.
  for (const part of Dom.all('#start > [data-t="play_choose_text"], #own')) part.hidden = Boolean(onlySide);
  Language.label(Dom.all('#start h1')[0], onlySide ? `play_${mode.name}` : 'play_choose');
  Dom.get('start-level-field').hidden = !mode.options.includes('level');
  Dom.input('start-level').value = link.get('level')?.split(/[,*]/)[0] || defaultOf('level');
  const pack = Packs.find(link);
  Dom.say('start-pack', pack ? Language.say(pack.isOpen ? 'generator_pack_has' : 'generator_pack_has_other', { name: pack.name }) : '');
  Dom.say('problem', problem);
}

/** Takes the words in the box. A few are all put on the board, and the chosen list fills the rest. */
function takeWords() {
  const text = Dom.input('start-words').value;
  const { mode, settings } = Job.variant(link);
  const { words, notes, leftOut } = text.trim() ? Read.text(text, {}) : Read.nothing();
  const areFew = words.length < mode.boardSize(settings);
  const lang = Language.code();
  // A list that is no longer needed leaves its language behind.
  if (!areFew) change({ list: '', lang: link.get('lang') || (lang === 'en' ? '' : lang) });
  // The rest of the board comes from the visitor's own language, unless she has chosen a list.
  else if (!link.has('list')) change({ list: Job.forVisitor(new URLSearchParams({ mode: mode.name })).get('list') || '' });
  change({ words: Split.joinTyped(words), own: areFew && words.length ? String(words.length) : '', gloss: '', clues: '' });
  drawLists();
  const all = words.join(' · ');
  const shown = all.length > SHOWN_CHARACTERS ? `${Array.from(all).slice(0, SHOWN_CHARACTERS).join('')}…` : all;
  Dom.say('words-read', words.length ? `${t.play_own_count} ${words.length}\n${shown}` : '');
  const told = [...notes, ...Notes.about('left-out', leftOut.map((each) => each.text))];
  return [...Doubts.of(words).warnings, ...told.map(Notes.text)].map(Language.sentence).join('\n');
}

Dom.get('start').onsubmit = (event) => event.preventDefault();
Dom.get('start-words').oninput = () => {
  try {
    Dom.say('words-notes', takeWords());
  } catch (error) {
    Dom.say('words-notes', Language.explain(error));
  }
};
Dom.get('start-mode').onchange = () => {
  const mode = Dom.input('start-mode').value;
  change({ mix: '', side: '', mode: mode === defaultOf('mode') ? '' : mode });
  draw('');
};
Dom.get('start-level').onchange = () => change({ level: Dom.input('start-level').value });
Dom.get('start-list').onchange = () => {
  const list = Dom.input('start-list').value;
  // A picture's name belongs to its list.
  const gloss = link.has('words') ? link.get('gloss') || '' : '';
  change({ side: '', list, gloss, own: list ? link.get('own') || '' : '' });
  Language.followIfRead(Job.language(link)).then(() => draw(''));
};
Dom.get('start-help').onclick = () => {
  // The rules have the standard game's numbers while the link's own make no game.
  const variantOf = () => {
    try {
      return Job.variant(link);
    } catch {
      return Job.variant(new URLSearchParams({ mode: Modes.of(link).name }));
    }
  };
  const { mode, settings } = variantOf();
  const strings = mode.strings(settings, Language.code());
  const { rulebook, onlySide } = PlayModes.of(link);
  Help.open(strings, rulebook(strings), onlySide ? [] : Help.stepsOnPhones(strings, true));
};

/** @type {(given: URLSearchParams, problem: string) => void} */
export function show(given, problem) {
  link = given;
  idBox.close();
  drawExample();
  Dom.input('start-words').value = link.get('words') || '';
  for (const id of ['words-read', 'words-notes']) Dom.say(id, '');
  draw(problem);
}
