// The choice of a seat, on joining a room or between two games. It shows no key, and no id from which to deal one.

import { declaredMode } from '../base/data.js';
import * as Dom from '../base/dom.js';
import * as Job from '../job/job.js';
import * as Language from '../locale/language.js';
import * as Locale from '../locale/locale.js';
import * as Modes from '../mode/modes.js';
import * as Address from './address.js';
import * as Carried from './carried.js';
import * as Claims from './claims.js';
import * as Dialog from './dialog.js';
import * as Held from './held.js';
import * as Moves from './moves.js';
import { Room } from './room.js';
import * as Saved from './saved.js';
import * as Tally from './tally.js';

/** @import { Draft, Move } from './moves.js' */
/** @import { Opening } from './rules.js' */
/** @import { Seat } from './seat.js' */

/** What the room is told of a phone that has yet to choose. */
const NO_SEAT = 'none';
/** The game that this phone opened, only to find that its room had gone on. */
let earlier = /** @type {URLSearchParams | undefined} */ (undefined);

/** @param {URLSearchParams} link */
export function offerWayBack(link) {
  earlier = link;
}

/** @type {(side: string, label: string, onclick: () => void) => HTMLElement} */
const sideButton = (side, label, onclick) => Dom.make('button', { type: 'button', value: side, className: `side-${side}`, onclick }, label, Dom.make('small'));

class Lobby {
  /**
   * @param {URLSearchParams} link
   * @param {Seat} [dealt] Any seat of the game, if this phone can deal it.
   */
  constructor(link, dealt) {
    this.link = link;
    this.dealt = dealt;
    this.place = Address.roomOf(link);
    this.t = Locale.strings(Language.code(), {});
    this.log = Moves.merged(Carried.from(link), Moves.ofBoard(dealt?.boardLink));
    this.claim = /** @type {ReturnType<typeof Claims.make> | undefined} */ (undefined);
    this.isRefused = false;
    /** @type {Room | undefined} */
    this.room = undefined;
  }

  /** The link that leads to every seat, or else to the guessers'. */
  get game() {
    const board = this.log.find(({ type }) => type === 'board')?.values;
    return this.dealt?.dealer || (board && new URLSearchParams(board));
  }

  begin() {
    const overtaken = (/** @type {number} */ round) => Address.replace(Address.inRoom(this.link, { ...this.place, round }));
    if (this.place.token) this.room = new Room({ ...this.place, side: NO_SEAT, log: () => this.log, heard: (moves) => this.add(moves), overtaken });
    Dom.get('lobby-sides').replaceChildren();
    this.draw();
  }

  close() {
    this.room?.leave();
    Claims.draw();
  }

  /** @param {Draft} draft */
  play(draft) {
    this.add([Moves.next(this.log, draft)]);
  }

  /** @param {Move[]} moves */
  add(moves) {
    this.log = Moves.merged(this.log, moves);
    this.room?.send();
    const { game, claim } = this;
    // The code on a big screen leads straight to the guessers' board.
    const named = this.link.get('side') || '';
    if (game && Modes.of(game).hidesId(named)) return this.choose(named);
    const roles = claim?.answer(this.log);
    if (game && claim && roles) return this.sit(Address.withKey(game, claim.side, roles));
    if (roles === '') this.ask(undefined, true);
    this.draw();
  }

  /** @type {(side?: string, isRefused?: boolean) => void} */
  ask(side, isRefused = false) {
    Object.assign(this, { claim: side ? Claims.make(side) : undefined, isRefused });
    this.room?.sit(side ? Claims.seatFor(side) : NO_SEAT);
    if (this.claim) this.play(this.claim.draft);
  }

  /** @param {string} side */
  choose(side) {
    const { game } = this;
    if (game?.has('id') || game?.get('side') === side) this.sit(Job.changed(game, { side }));
    else this.ask(side);
  }

  /** @param {string} side */
  isTaken(side) {
    return Boolean(this.game && this.room?.sides.includes(side) && !Modes.of(this.game).hidesId(side));
  }

  /** @type {(side: string, name: string) => void} */
  tap(side, name) {
    const { t } = this;
    if (!this.isTaken(side)) return this.choose(side);
    Dialog.open(`${name} · ${t.play_taken}`, t.play_change_side_text, [Dialog.button('yes', [name], () => this.choose(side), true)]);
  }

  /** @param {URLSearchParams} link */
  sit(link) {
    earlier = undefined;
    Address.replace(Carried.inLink(Address.inRoom(link, this.place), this.log));
  }

  get status() {
    const { room, t } = this;
    if (room && room.status !== 'connected') return room.refusals.listen || t[`play_${room.status}`];
    if (!this.game) return t.play_no_board;
    return this.claim ? t.play_claim_waiting : t[this.isRefused ? 'play_claim_refused' : 'play_seats_text'];
  }

  draw() {
    const { t, game, log } = this;
    const mode = game && Modes.of(game);
    const seats = this.room?.sides || [];
    const sides = Dom.get('lobby-sides');
    const name = (/** @type {string} */ side) => mode?.sideName(t, side) || '';
    // A button that was replaced under a finger would lose its tap.
    if (mode && !sides.firstChild) sides.append(...declaredMode(mode.name).sides.map((side) => sideButton(side, name(side), () => this.tap(side, name(side)))));
    for (const button of Dom.all('button', sides)) {
      const side = button.getAttribute('value') || '';
      Dom.all('small', button)[0].textContent = side === this.claim?.side ? Claims.numberOf(this.claim.draft) : (this.isTaken(side) ? t.play_taken : '');
    }
    Dom.say('lobby-status', this.status);
    Dom.say('lobby-tally', Tally.text(log));
    Dom.get('moved-on').hidden = !earlier;
    Claims.draw(mode && { roles: this.dealt?.roles, log, seats, play: (draft) => this.play(draft), nameOf: name });
  }
}

Dom.get('stay').onclick = () => {
  if (earlier) Address.replace(earlier);
  earlier = undefined;
};

/**
 * Gets the lobby ready for the place that `link` names.
 * @param {URLSearchParams} link
 * @param {(link: URLSearchParams, side: string) => Promise<Opening>} open Gets a seat of a game ready.
 * @returns {Promise<Opening>}
 */
export async function opening(link, open) {
  const place = Address.roomOf(link);
  if (link.has('id')) Held.keep(Address.inRoom(Address.ofGame(link), place));
  const held = Held.at(place);
  if (!held && !place.token) throw Address.cutShort();
  const [side] = held ? declaredMode(Modes.of(held).name).sides : [];
  const lobby = new Lobby(link, held && (await open(Job.changed(held, { side }), side)).seat);
  const show = () => {
    lobby.begin();
    return () => lobby.close();
  };
  return { link, view: 'lobby', show };
}

/**
 * Asks before an invitation shows another key of a game that this phone plays. It may be the link that its player sent.
 * @type {(link: URLSearchParams, invited: Opening) => Opening | undefined}
 */
export function warning(link, { seat, link: checked }) {
  if (!seat?.id || !link.has('check') || Saved.linkTo(seat.check, [seat.side])) return undefined;
  const { mode, side, t } = seat;
  const otherKeys = declaredMode(mode.name).sides.filter((each) => mode.key(each) && mode.key(each)?.index !== mode.key(side)?.index);
  const ownSide = Saved.linkTo(seat.check, otherKeys)?.get('side');
  if (!ownSide) return undefined;
  const show = () => {
    const button = (/** @type {string} */ each) => sideButton(each, mode.sideName(t, each), () => Address.replace(Job.changed(checked, { side: each })));
    Dom.get('lobby-sides').replaceChildren(button(ownSide), button(side));
    Dom.all('#lobby-sides small')[0].textContent = t.play_continue;
    Dom.say('lobby-status', t.play_change_side_text);
    for (const part of Dom.all('#lobby-tally, #moved-on')) part.hidden = true;
    return () => {};
  };
  return { link, view: 'lobby', show };
}
