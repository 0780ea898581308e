// The words as buttons, on the board and in the key. They are made once and then updated, so that the focus stays put.

import * as Dom from '../base/dom.js';
import * as Fit from '../base/fit.js';
import * as Page from '../page/page.js';
import * as Tile from '../widgets/tile.js';
import * as Seats from './seat.js';

/** @import { Seat, SeatCard } from './seat.js' */
/** @import { Sitting } from './sitting.js' */

/** In pixels: the least that a thumb can hit, and the gap between tiles. */
const [LEAST_HEIGHT, GAP] = [44, 5];
/** In pixels, for words, pictures and large print: a tile's narrowest and its comfortable width, and its least type size. */
const SIZES = { words: { narrow: 84, wide: 112, type: 14 }, pictures: { narrow: 64, wide: 64, type: 14 }, large: { narrow: 150, wide: 150, type: 24 } };
/** How many times the type's size a tile must be in width and in height. Most words then need no shrinking. */
const ROOM = { across: 7, down: 2.6, downWithGloss: 3.4 };
/** For the sake of a square board, its longest word may shrink to this share of the least type size. */
const LEAST_SHRUNK = 0.78;
const { SMALLEST_WHOLE } = Tile;
const [board, lists] = [Dom.get('board'), Dom.get('key-lists')];
/** The width for which the columns were chosen. They stay while only the height changes, as it does on a phone. */
let arrangedFor = 0;
let columns = 1;

/**
 * @param {Seat} seat
 * @param {string} role
 */
export function mark(seat, role) {
  const svg = /** @type {Element} */ (/** @type {HTMLTemplateElement} */ (Dom.get('mark')).content.children[0].cloneNode(true));
  svg.setAttribute('class', `mark ${role}`);
  svg.lastElementChild?.setAttribute('href', `#symbol-${Page.mark(seat.options, role).symbol}`);
  return svg;
}

/** @type {(seat: Seat, card: SeatCard) => HTMLElement} */
const tile = (seat, card) => Tile.make(Page.cell(card), card.name, seat.wordsLang);

/**
 * The key as lists. A hidden key is not in the page at all.
 * @param {Seat} seat
 */
function keyLists(seat) {
  return seat.keyRoles.flatMap((role) => {
    const tiles = seat.cards.filter((card) => card.role === role).map((card) => tile(seat, card));
    const heading = Dom.make('h3', {}, mark(seat, role), seat.t[role]);
    return tiles.length ? Dom.make('section', { className: `role is-${role}` }, heading, Dom.make('div', { className: 'tiles' }, ...tiles)) : [];
  });
}

/**
 * The role that the grid shows for a word that is still in the game.
 * @type {(sitting: Sitting, card: SeatCard) => string}
 */
function roleInGrid({ seat, now, hidden }, { name, role }) {
  if (role) return !hidden && seat.rules.marksGrid(seat, now, role) ? role : '';
  return now.outcome && seat.match.rules.roles.includes(now.key[name]) ? now.key[name] : '';
}

/**
 * A mistake shows in the grid of whoever guessed, and in the key of whoever gave the clue.
 * @type {(sitting: Sitting, button: HTMLElement, inKey: boolean) => void}
 */
function update(sitting, button, inKey) {
  const { seat, now, hidden } = sitting;
  const { t } = seat;
  const card = Seats.card(seat, button.getAttribute('value') || '');
  const settled = now.settled.get(card.name) || '';
  const missed = !settled && now.mistakes.some(({ word, giver }) => word === card.name && (giver === seat.side) === inKey);
  // A word that a player missed is not dead while it is among those that they give clues for.
  const isStillNeeded = !hidden && card.role === seat.keyRoles[0];
  const role = settled || (inKey ? '' : roleInGrid(sitting, card));
  const states = { settled, missed, dead: missed && !isStillNeeded && !role, latest: !inKey && now.last?.word === card.name };
  button.className = ['tile', role && `is-${role}`, ...Object.entries(states).map(([state, holds]) => holds && state)].filter(Boolean).join(' ');
  button.querySelector('.mark')?.remove();
  if (role) button.prepend(mark(seat, role));
  const notes = [role && t[`play_${role}`], settled && t.play_found, missed && t[inKey ? 'play_partner_missed' : 'play_you_missed']];
  button.setAttribute('aria-label', [card.face.word, card.face.gloss, ...notes].filter(Boolean).join(', '));
  button.setAttribute('aria-disabled', String(Boolean(settled || now.outcome)));
}

/**
 * Whether the words stay whole and readable in so many columns.
 * @type {(count: number, sizes: typeof SIZES.words) => boolean}
 */
function isReadable(count, sizes) {
  board.style.setProperty('--across', String(count));
  board.style.fontSize = `${sizes.type}px`;
  Fit.again(board, SMALLEST_WHOLE);
  const least = sizes.type * LEAST_SHRUNK;
  return !board.querySelector('.hyphenated, .broken') && Dom.all('.word', board).every((word) => parseFloat(getComputedStyle(word).fontSize) >= least);
}

/** Chooses the columns and the type that fill the board's place on the screen, and shrinks the long words. */
function arrange() {
  const [count, width] = [board.children.length, board.clientWidth];
  if (!count || !width) return;
  const ordinary = board.querySelector('.word > bdi') ? SIZES.words : SIZES.pictures;
  const sizes = board.closest('.large') ? SIZES.large : ordinary;
  if (width !== arrangedFor) {
    const square = Math.max(2, Math.ceil(Math.sqrt(count)));
    const fitting = (/** @type {number} */ each) => Math.max(2, Math.min(square, Math.floor((width + GAP) / (each + GAP))));
    // With a single row, the board is just as high as the screen lets it be.
    board.style.setProperty('--across', String(count));
    const isRoomy = Math.ceil(count / fitting(sizes.wide)) * (LEAST_HEIGHT + GAP) <= board.clientHeight + GAP;
    const mayBeSquare = fitting(sizes.narrow * LEAST_SHRUNK) === square;
    [arrangedFor, columns] = [width, mayBeSquare && isReadable(square, sizes) ? square : fitting(isRoomy ? sizes.wide : sizes.narrow)];
    board.style.setProperty('--across', String(columns));
    board.classList.toggle('one-over', count % columns === 1);
  }
  const height = board.clientHeight / Math.ceil(count / columns);
  const type = Math.min(width / columns / ROOM.across, height / (board.querySelector('.gloss') ? ROOM.downWithGloss : ROOM.down));
  board.style.fontSize = `${Math.max(sizes.type, Math.floor(type))}px`;
  Fit.again(Dom.get('game'), SMALLEST_WHOLE);
}

// Arranging changes the board's size, which an observer must not do before the next frame.
new ResizeObserver(() => requestAnimationFrame(arrange)).observe(board);

// The words have other widths once their font has come.
document.fonts.addEventListener('loadingdone', () => {
  arrangedFor = 0;
  arrange();
});

/** @param {Seat} [seat] Without one, the last game is cleared away. */
export function lay(seat) {
  board.replaceChildren(...(seat ? seat.cards.map((card) => tile(seat, card)) : []));
  lists.replaceChildren();
  arrangedFor = 0;
}

/** @param {Sitting} sitting */
export function draw(sitting) {
  const showsAnew = !sitting.hidden && !lists.firstChild;
  if (sitting.hidden) lists.replaceChildren();
  if (showsAnew) lists.append(...keyLists(sitting.seat));
  for (const button of Dom.all('.tile', board)) update(sitting, button, false);
  for (const button of Dom.all('.tile', lists)) update(sitting, button, true);
  if (!arrangedFor) arrange();
  else if (showsAnew) Fit.again(lists, SMALLEST_WHOLE);
}
