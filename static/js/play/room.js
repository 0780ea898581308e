// A phone's connection to a room. It listens for the others' moves, and sends whatever of its own log the room lacks.

import { Problem } from '../base/problem.js';
import * as Language from '../locale/language.js';
import * as Moves from './moves.js';

/** @import { Strings } from '../base/collections.js' */
/** @import { Move } from './moves.js' */

/** @typedef {{ cursor: string, round: number, whole: boolean, messages: string[], seats: string[], time: number }} News */
/**
 * @typedef {object} RoomMember
 * @property {string} token
 * @property {number} round
 * @property {string} side
 * @property {() => Move[]} log
 * @property {(moves: Move[]) => void} heard It is also called with no moves, when only the connection has changed.
 * @property {(round: number, moves: Move[]) => void} overtaken The room is at a later game, and holds these moves.
 */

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
    // A phone that slept, or changed its network, may be waiting on a connection that is dead.
    this.wake = () => {
      this.seenAt = Date.now();
      if (!document.hidden) this.interrupt();
    };
    document.addEventListener('visibilitychange', this.wake);
    window.addEventListener('online', this.wake);
    this.listen();
  }

  leave() {
    this.hasLeft = true;
    document.removeEventListener('visibilitychange', this.wake);
    window.removeEventListener('online', this.wake);
    this.interrupt();
  }

  /**
   * Asks the server. A refusal is thrown as a `Problem`, and any other failure as it came.
   * @param {Strings} query
   * @param {RequestInit} request
   * @param {AbortController} stopper
   */
  async ask(query, request, stopper) {
    // The server answers within 15 s.
    const PATIENCE_MILLISECONDS = 20000;
    const timer = setTimeout(() => stopper.abort(), PATIENCE_MILLISECONDS);
    try {
      const address = `room?${new URLSearchParams({ token: this.member.token, ...query })}`;
      const response = await fetch(address, { ...request, cache: 'no-store', signal: stopper.signal });
      const text = await response.text();
      if (!response.ok) throw Problem.from(JSON.parse(text).detail);
      return text;
    } finally {
      clearTimeout(timer);
    }
  }

  /** @param {number} [milliseconds] Without them, it waits until it is interrupted. */
  pause(milliseconds) {
    return new Promise((resolve) => {
      this.interrupt = () => resolve(undefined);
      if (milliseconds) setTimeout(resolve, milliseconds);
    });
  }

  async listen() {
    // A browser gives one site only a few connections, so a forgotten tab lets go of its own.
    const FORGOTTEN_MILLISECONDS = 30 * 60000;
    const RETRY_MILLISECONDS = { first: 250, longest: 3000 };
    let retry = RETRY_MILLISECONDS.first;
    while (!this.hasLeft) {
      if (document.hidden && Date.now() - this.seenAt > FORGOTTEN_MILLISECONDS) {
        await this.pause();
        continue;
      }
      const news = await this.news();
      if (this.hasLeft) return;
      if (news) {
        retry = RETRY_MILLISECONDS.first;
        this.take(news);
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
      return JSON.parse(await this.ask({ member: Moves.author, seat: this.member.side, after: this.cursor }, {}, stopper));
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
    Object.assign(this, { cursor, sides: seats, status: 'connected' });
    this.refusals.listen = '';
    Moves.setClock(time);
    if (whole) this.held = { round, messages: new Set() };
    for (const message of messages) this.held.messages.add(message);
    if (round > this.member.round) return this.member.overtaken(round, Room.moves([...this.held.messages]));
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
    const messages = this.member.log().map((move) => JSON.stringify(move)).filter((text) => held.round < round || !held.messages.has(text));
    if (held.round === round && !messages.length) return;
    this.isSending = true;
    const before = this.refusals.send;
    try {
      await this.ask({}, { method: 'POST', body: JSON.stringify({ round, messages }) }, new AbortController());
      if (held.round < round) held.messages.clear();
      held.round = round;
      for (const message of messages) held.messages.add(message);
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
