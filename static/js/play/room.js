// A phone's connection to a room. It listens for the others' moves, and sends whatever of its own log the room lacks.

import { Problem } from '../base/problem.js';
import * as Language from '../locale/language.js';
import * as Moves from './moves.js';
import * as Tabs from './tabs.js';

/** @import { Strings } from '../base/collections.js' */
/** @import { Place } from './address.js' */
/** @import { Move } from './moves.js' */

/** @typedef {{ cursor: string, round: number, whole: boolean, messages: string[], seats: string[], time: number }} News */
/**
 * @typedef {object} RoomMember
 * @property {string} token
 * @property {number} round
 * @property {string} side
 * @property {() => Move[]} log
 * @property {(moves: Move[]) => void} heard It is also called with no moves, when only the connection has changed.
 * @property {(round: number) => void} overtaken The room is at a later game.
 */

/** The server answers within 15 s. */
const PATIENCE_MILLISECONDS = 20000;
/** A tab that may not wait for news asks this often. */
const POLL_MILLISECONDS = 2000;

/**
 * Asks the server. A refusal is thrown as a `Problem`, and any other failure as it came.
 * @param {Strings} query
 * @param {RequestInit} request
 */
async function ask(query, request = {}, stopper = new AbortController()) {
  const timer = setTimeout(() => stopper.abort(), PATIENCE_MILLISECONDS);
  try {
    const response = await fetch(`room?${new URLSearchParams(query)}`, { ...request, cache: 'no-store', signal: stopper.signal });
    const text = await response.text();
    if (!response.ok) throw Problem.from(JSON.parse(text).detail);
    return text;
  } finally {
    clearTimeout(timer);
  }
}

export class Room {
  /** @param {RoomMember} member */
  constructor(member) {
    this.member = member;
    /** @type {'connecting' | 'connected' | 'offline'} */
    this.status = 'connecting';
    /** Why the server turned this phone or its moves away, in the server's words. */
    this.refusals = { listen: '', send: '' };
    /** The sides of the other phones. */
    this.sides = /** @type {string[]} */ ([]);
    /** What the room is known to hold. */
    this.held = { round: member.round, messages: /** @type {Set<string>} */ (new Set()) };
    this.cursor = '';
    this.isSending = false;
    this.hasLeft = false;
    /** Ends whatever the listening loop is waiting for. */
    this.interrupt = () => {};
    this.seenAt = Date.now();
    /** The tabs that share a seat share this name too. */
    this.name = Tabs.browserName() + member.side;
    this.seatName = member.token + member.side;
    /** A seat is named with its round, so that one from the last game is not taken for one in this. */
    this.suffix = member.round ? `_${member.round}` : '';
    this.isWaiting = false;
    // A phone that slept, or changed its network, may be waiting on a connection that is dead.
    const wake = () => {
      this.seenAt = Date.now();
      if (document.hidden) return;
      Tabs.claim(this.seatName);
      this.interrupt();
    };
    const giveWay = (/** @type {Event} */ event) => {
      if (event instanceof StorageEvent && event.key === Tabs.KEY && this.isWaiting && !Tabs.mayWait(this.seatName)) this.interrupt();
    };
    const focus = () => (this.isWaiting ? undefined : wake());
    this.listeners = Object.entries({ visibilitychange: wake, online: wake, focus, storage: giveWay, pagehide: Tabs.release });
    for (const [type, listener] of this.listeners) window.addEventListener(type, listener);
    Tabs.claim(this.seatName);
    this.listen();
  }

  leave() {
    this.hasLeft = true;
    for (const [type, listener] of this.listeners) window.removeEventListener(type, listener);
    Tabs.release();
    this.interrupt();
  }

  /**
   * The game that the room `token` is at, counted from 0, if anyone plays there.
   * @param {string} token
   */
  static async find(token) {
    /** @type {News} */
    const { round, messages, seats } = JSON.parse(await ask({ token, member: `${Tabs.browserName()}none`, seat: 'none' }));
    return messages.length || seats.some((seat) => seat !== 'none') ? round : undefined;
  }

  /** @type {(place: Place, moves: Move[]) => Promise<string>} */
  static post({ token, round }, moves) {
    return ask({ token }, { method: 'POST', body: JSON.stringify({ round, messages: moves.map((move) => JSON.stringify(move)) }) });
  }

  /**
   * Tells the others that this phone now has another seat.
   * @param {string} side
   */
  sit(side) {
    this.member.side = side;
    this.interrupt();
  }

  /** @param {number} [milliseconds] Without them, it waits until it is interrupted. */
  pause(milliseconds) {
    return new Promise((resolve) => {
      this.interrupt = () => resolve(undefined);
      if (milliseconds) setTimeout(resolve, milliseconds);
    });
  }

  async listen() {
    // A forgotten tab leaves its room, which can then be dropped.
    const FORGOTTEN_MILLISECONDS = 30 * 60000;
    const RETRY_MILLISECONDS = { first: 250, longest: 3000 };
    let retry = RETRY_MILLISECONDS.first;
    while (!this.hasLeft) {
      if (document.hidden && Date.now() - this.seenAt > FORGOTTEN_MILLISECONDS) {
        await this.pause();
        continue;
      }
      this.isWaiting = Tabs.mayWait(this.seatName);
      if (this.isWaiting) Tabs.renew(this.seatName);
      const news = await this.news();
      if (this.hasLeft) return;
      if (news) {
        retry = RETRY_MILLISECONDS.first;
        this.take(news);
        if (!this.isWaiting) await this.pause(POLL_MILLISECONDS);
      } else {
        this.member.heard([]);
        await this.pause(retry);
        retry = Math.min(2 * retry, RETRY_MILLISECONDS.longest);
      }
    }
  }

  /** @returns {Promise<News | undefined>} */
  async news() {
    const stopper = new AbortController();
    let isInterrupted = false;
    this.interrupt = () => {
      isInterrupted = true;
      stopper.abort();
    };
    try {
      const { token, side } = this.member;
      return JSON.parse(await ask({ token, member: this.name, seat: side + this.suffix, after: this.isWaiting ? this.cursor : '' }, {}, stopper));
    } catch (error) {
      // With no cursor the next answer comes at once, and says all that the room holds.
      this.cursor = '';
      if (!isInterrupted) Object.assign(this, { status: 'offline', sides: [] });
      this.refusals.listen = error instanceof Problem ? Language.explain(error) : '';
      return undefined;
    }
  }

  /** @param {News} news */
  take({ cursor, round, whole, messages, seats, time }) {
    const sides = seats.map((seat) => seat.split('_')).filter(([, at = 0]) => Number(at) === this.member.round).map(([side]) => side);
    Object.assign(this, { cursor, sides, status: 'connected' });
    this.refusals.listen = '';
    Moves.setClock(time);
    if (whole) this.held = { round, messages: new Set() };
    for (const message of messages) this.held.messages.add(message);
    if (round > this.member.round) return this.member.overtaken(round);
    this.member.heard(round === this.member.round ? Room.moves(messages) : []);
    this.send();
  }

  /** @param {string[]} messages */
  static moves(messages) {
    return Moves.merged(messages.flatMap((message) => {
      try {
        return [JSON.parse(message)];
      } catch {
        return [];
      }
    }));
  }

  async send() {
    const RETRY_MILLISECONDS = 2000;
    const { held, member: { round } } = this;
    if (this.hasLeft || this.isSending || this.status !== 'connected' || held.round > round) return;
    const moves = this.member.log().filter((move) => held.round < round || !held.messages.has(JSON.stringify(move)));
    if (held.round === round && !moves.length) return;
    this.isSending = true;
    const before = this.refusals.send;
    try {
      await Room.post(this.member, moves);
      if (held.round < round) held.messages.clear();
      held.round = round;
      for (const move of moves) held.messages.add(JSON.stringify(move));
      this.refusals.send = '';
    } catch (error) {
      this.refusals.send = error instanceof Problem ? Language.explain(error) : '';
      setTimeout(() => this.send(), RETRY_MILLISECONDS);
      return;
    } finally {
      this.isSending = false;
      if (!this.hasLeft && this.refusals.send !== before) this.member.heard([]);
    }
    this.send();
  }
}
