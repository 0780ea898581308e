// One seat's game while it is open. Its log is kept in step with the storage, other tabs and the room.

import { declaredMode, hasServer } from '../base/data.js';
import * as Id from '../game/id.js';
import * as Job from '../job/job.js';
import * as Modes from '../mode/modes.js';
import * as Address from './address.js';
import * as Carried from './carried.js';
import * as Crossed from './crossed.js';
import * as Held from './held.js';
import * as Lobby from './lobby.js';
import * as Moves from './moves.js';
import * as Next from './next.js';
import * as Referee from './referee.js';
import { Room } from './room.js';
import * as Saved from './saved.js';
import * as Tally from './tally.js';

/** @import { Draft, Move } from './moves.js' */
/** @import { Company } from './rules.js' */
/** @import { SavedGame } from './saved.js' */
/** @import { Seat } from './seat.js' */

export class Sitting {
  /**
   * @param {Seat} seat
   * @param {URLSearchParams} link
   * @param {() => void} changed
   */
  constructor(seat, link, changed) {
    this.seat = seat;
    this.link = Carried.without(link);
    this.carried = Carried.from(link);
    this.changed = changed;
    this.place = Address.roomOf(link);
    const { log, hidden, isHost } = Saved.load(seat, this.place.token);
    this.log = log;
    this.hidden = hidden;
    this.isHost = isHost;
    this.now = Referee.replay(seat.match, log);
    this.isSaved = true;
    this.isClosed = false;
    /** Whether the room has been seen to be at this game. */
    this.isAbreast = false;
    /** Whether this is a big screen for everyone to look at. */
    this.isDisplay = false;
    /** @type {Room | undefined} */
    this.room = undefined;
    this.onStorage = (/** @type {StorageEvent} */ { key }) => (key?.startsWith(Saved.PREFIX) ? this.add([]) : undefined);
  }

  /** @returns {Company} */
  get company() {
    const { sides } = declaredMode(this.seat.mode.name);
    return { isLive: Boolean(this.room), sides: this.room?.sides.filter((side) => sides.includes(side)) || [] };
  }

  /** The group's tally, with this game if it is over. */
  get tally() {
    const { seat, now } = this;
    return Tally.after(this.log, now.outcome ? seat.rules.result(seat, now) : undefined);
  }

  begin() {
    const { token, round } = this.place;
    window.addEventListener('storage', this.onStorage);
    if (token) this.connect();
    this.add(this.carried, true);
    if (this.isClosed) return;
    Address.settle(this.link);
    this.holdDealer();
    if (token && !round && !this.isHost && !Moves.isPlayed(this.log)) Crossed.leaveWord(token);
    Saved.forgetUnplayed();
  }

  /** A seat whose address has the id needs nothing else until the next game. */
  holdDealer() {
    const { id, dealer } = this.seat;
    if (dealer && (!id || this.room)) Held.keep(Address.inRoom(dealer, this.place));
  }

  close() {
    this.isClosed = true;
    window.removeEventListener('storage', this.onStorage);
    this.room?.leave();
  }

  /**
   * The log with some new moves at its end.
   * @param {Draft[]} drafts
   */
  logWith(drafts) {
    return drafts.reduce((/** @type {Move[]} */ log, draft) => [...log, Moves.next(log, draft)], this.log);
  }

  /** @param {Draft[]} drafts */
  play(...drafts) {
    this.add(this.logWith(drafts));
  }

  /** @param {boolean} hidden */
  hide(hidden) {
    this.hidden = hidden;
    this.add([], true);
  }

  /**
   * Takes in some moves, and any that another tab has saved. The storage is never written without being read first.
   * @param {Move[]} moves
   * @param {boolean} [mustSave]
   */
  add(moves, mustSave = false) {
    if (this.isClosed) return;
    const { seat, place: { token } } = this;
    const movedTo = hasServer() && !token && Saved.movedTo(seat);
    if (movedTo) return this.leaveFor(Carried.inLink(Address.inRoom(this.link, Address.roomOf(movedTo)), moves));
    const stored = Saved.load(seat, token).log;
    let news = [...stored, ...moves];
    // An answer can end the game, and then the key is owed as well.
    do {
      this.log = Moves.merged(this.log, news);
      this.now = Referee.replay(seat.match, this.log);
      news = seat.rules.replies(seat, this.now);
    } while (Moves.merged(this.log, news).length > this.log.length);
    if (mustSave || this.log.length > stored.length) this.isSaved = Saved.save(seat, token, this.record(this.link));
    this.room?.send();
    this.changed();
  }

  /**
   * @param {URLSearchParams} link
   * @returns {SavedGame}
   */
  record(link) {
    return { log: this.log, hidden: this.hidden, isOver: Boolean(this.now.outcome), isHost: this.isHost, link: Job.encode(link) };
  }

  /** Gives the game a room, if there is a server and it has none. */
  goLive() {
    if (this.room || !hasServer()) return;
    this.link = Address.inNewRoom(this.link);
    this.place = Address.roomOf(this.link);
    this.isHost = true;
    Address.settle(this.link);
    Saved.move(this.seat, '', this.place.token, this.record(this.link));
    this.connect();
    this.holdDealer();
    this.add([]);
  }

  connect() {
    const { seat } = this;
    if (!this.log.some(({ type }) => type === 'board')) this.log = Moves.merged(this.log, Moves.ofBoard(seat.boardLink));
    const overtaken = (/** @type {number} */ round) => {
      if (!this.isAbreast) Lobby.offerWayBack(Address.withoutRoom(this.link));
      this.moveOn(round, this.isAbreast);
    };
    this.room = new Room({ ...this.place, side: seat.side, log: () => this.log, heard: (moves) => this.hear(moves), overtaken });
  }

  /** @param {Move[]} moves */
  hear(moves) {
    if (this.room?.status === 'connected') this.isAbreast = true;
    this.add(moves);
    const wayBack = !Moves.isPlayed(this.log) && Crossed.wayBack(this.place.token, this.log);
    if (wayBack) this.leaveFor(wayBack);
  }

  /** @param {URLSearchParams} link */
  leaveFor(link) {
    this.close();
    Address.replace(link);
  }

  /**
   * Goes on to a later game, with the tally and the timer. This game stays on the phone, and no longer has the room.
   * @param {number} round
   * @param {boolean} isExpected If it is not, the player sees no key of that game before choosing to.
   */
  moveOn(round = this.place.round + 1, isExpected = true) {
    const { seat, place: { token }, now: { seconds } } = this;
    const held = seat.dealer && Address.inRoom(seat.dealer, this.place);
    const later = held && (token ? Next.later(held, round - this.place.round) : Next.game(held));
    const game = later && Job.changed(later, { id: Id.real(later.get('id') || '') });
    const place = game ? Address.roomOf(game) : { token, round };
    if (game) Held.keep(game);
    const keepsSeat = game && isExpected && !seat.rules.swapsSeats && Modes.of(game) === seat.mode;
    const timer = seconds ? Moves.merged([{ type: 'timer', seconds, time: 0, by: 'timer' }]) : [];
    // A big screen keeps its seat if it started the game, or if nobody plays at it.
    const staysOnBoard = this.isDisplay && (seat.dealer || !this.log.some(({ by }) => by === Moves.author));
    const lobby = Job.changed(Address.lobby(place), staysOnBoard && token ? { mode: seat.mode.name, side: seat.side } : {});
    const link = Carried.inLink(keepsSeat ? Job.changed(game, { side: seat.side }) : lobby, [...this.tally, ...timer]);
    this.close();
    if (!token) return Address.go(link);
    Saved.move(seat, token, '', { ...this.record(Address.withoutRoom(this.link)), isHost: false });
    Address.replace(link);
  }
}
