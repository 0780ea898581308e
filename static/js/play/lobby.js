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
import * as Held from './held.js';
import * as Moves from './moves.js';
import { Room } from './room.js';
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
    const button = (/** @type {string} */ side) =>
      Dom.make('button', { type: 'button', value: side, className: `side-${side}`, onclick: () => this.choose(side) }, mode?.sideName(t, side) || '', Dom.make('small'));
    // A button that was replaced under a finger would lose its tap.
    if (mode && !sides.firstChild) sides.append(...declaredMode(mode.name).sides.map(button));
    for (const each of Dom.all('button', sides)) {
      const side = each.getAttribute('value') || '';
      Dom.all('small', each)[0].textContent = seats.includes(side) && !mode?.hidesId(side) ? t.play_taken : '';
    }
    Dom.say('lobby-status', this.status);
    Dom.say('lobby-tally', Tally.text(log));
    Dom.get('moved-on').hidden = !earlier;
    Claims.draw(mode && { roles: this.dealt?.roles, log, seats, play: (draft) => this.play(draft), nameOf: (side) => mode.sideName(t, side) });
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
