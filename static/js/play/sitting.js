// One seat's game while it is open. Its log is kept in step with the storage, other tabs and the room.

import { hasServer } from '../base/data.js';
import * as Job from '../job/job.js';
import * as Address from './address.js';
import * as Moves from './moves.js';
import * as Next from './next.js';
import * as Referee from './referee.js';
import { Room } from './room.js';
import * as Saved from './saved.js';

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
    this.link = link;
    this.changed = changed;
    this.place = Address.roomOf(link);
    const { log, hidden } = Saved.load(seat, this.place.token);
    this.log = log;
    this.hidden = hidden;
    this.now = Referee.replay(seat.match, log);
    this.isSaved = true;
    this.isClosed = false;
    /** @type {Room | undefined} */
    this.room = undefined;
    this.onStorage = () => this.add([]);
  }

  /** @returns {Company} */
  get company() {
    return { isLive: Boolean(this.room), sides: this.room?.sides || [] };
  }

  begin() {
    window.addEventListener('storage', this.onStorage);
    if (this.place.token) this.connect();
    this.add([], true);
    Saved.forgetUnplayed();
  }

  close() {
    this.isClosed = true;
    window.removeEventListener('storage', this.onStorage);
    this.room?.leave();
  }

  /** @param {Draft} draft */
  play(draft) {
    this.add([Moves.next(this.log, draft)]);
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
    if (movedTo) {
      this.close();
      return Address.replace(Address.inRoom(this.link, Address.roomOf(movedTo)));
    }
    const stored = Saved.load(seat, token).log;
    let news = [...stored, ...moves];
    // An answer can end the game, and then the key is owed as well.
    do {
      this.log = Moves.merged(this.log, news);
      this.now = Referee.replay(seat.match, this.log);
      news = this.room ? seat.rules.replies(seat, this.now) : [];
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
    return { log: this.log, hidden: this.hidden, isOver: Boolean(this.now.outcome), link: Job.encode(link) };
  }

  /** Gives the game a room, if there is a server and it has none. */
  goLive() {
    if (this.room || !hasServer()) return;
    this.link = Address.inNewRoom(this.link);
    this.place = Address.roomOf(this.link);
    Address.settle(this.link);
    Saved.move(this.seat, '', this.place.token, this.record(this.link));
    this.connect();
    this.add([]);
  }

  connect() {
    const { seat } = this;
    if (seat.boardLink && !this.log.some(({ type }) => type === 'board')) {
      this.log = Moves.merged(this.log, [{ type: 'board', values: Object.fromEntries(seat.boardLink), time: 0, by: 'board' }]);
    }
    this.room = new Room({
      ...this.place,
      side: seat.side,
      log: () => this.log,
      heard: (moves) => this.add(moves),
      overtaken: (round, moves) => {
        const { token } = this.place;
        const link = seat.id ? Next.later(this.link, round - this.place.round) : Sitting.boardIn(moves, { token, round });
        if (link) this.moveOn(link);
      },
    });
  }

  /**
   * The link to the board that a room holds, for a player with no id.
   * @type {(moves: Move[], place: { token: string, round: number }) => URLSearchParams | undefined}
   */
  static boardIn(moves, place) {
    const values = moves.find(({ type }) => type === 'board')?.values;
    return values?.board ? Address.inRoom(new URLSearchParams(values), place) : undefined;
  }

  /**
   * Goes on to a later game. This one stays on the phone, and no longer has the room.
   * @param {URLSearchParams} link
   */
  moveOn(link) {
    this.close();
    if (!this.room) return Address.go(link);
    Saved.move(this.seat, this.place.token, '', this.record(Address.withoutRoom(this.link)));
    Address.replace(link);
  }
}
