// What a player's taps do.

import * as Dom from '../base/dom.js';
import * as Job from '../job/job.js';
import * as Language from '../locale/language.js';
import * as Locale from '../locale/locale.js';
import * as Address from './address.js';
import * as Dialog from './dialog.js';
import * as Help from './help.js';
import * as Invite from './invite.js';
import * as Menu from './menu.js';
import * as Next from './next.js';
import * as Referee from './referee.js';
import { Room } from './room.js';
import * as Seats from './seat.js';
import { Sitting } from './sitting.js';
import * as View from './view.js';

/** @import { Draft } from './moves.js' */
/** @import { RoomMember } from './room.js' */
/** @import { Choice, Opening } from './rules.js' */
/** @import { Seat } from './seat.js' */

/** A clue that has its number goes to the others once the typing has stopped for this long. */
const TYPING_MILLISECONDS = 600;
/** @type {Sitting} */
let sitting;
/** The turn for which a clue is being typed, and the timer that will give it. */
let typing = /** @type {{ turn: number, timer: number } | undefined} */ (undefined);
/** How the game stood when the open question was asked. */
let askedAfter = /** @type {string | undefined} */ (undefined);
/** The timer that the next game takes over. */
let keptSeconds = 0;

const turnIndex = () => sitting.now.turns.length - 1;
const moment = () => JSON.stringify(sitting.now.last || '');

function giveClue() {
  if (!typing) return;
  const { turn, timer } = typing;
  clearTimeout(timer);
  typing = undefined;
  sitting.play({ type: 'clue', turn, clue: Dom.input('clue').value, number: Dom.input('number').value });
}

/** @param {Draft} draft */
function play(draft) {
  giveClue();
  sitting.play(draft);
}

function draw() {
  if (askedAfter !== undefined && askedAfter !== moment()) Dialog.close();
  if (typing && typing.turn !== turnIndex()) return giveClue();
  View.draw(sitting, Boolean(typing));
}

/** @param {string} word The card's name. */
function tap(word) {
  const { seat, now, company } = sitting;
  const [card, turn] = [Seats.card(seat, word), turnIndex()];
  const { text, choices, isHarmless } = seat.rules.tap(seat, now, card, company);
  /** @param {Choice} choice */
  const choose = ({ draft }) => play({ ...draft, turn, word });
  if (!choices.length) return;
  if (isHarmless) return choose(choices[0]);
  const buttons = choices.map((choice) => Dialog.button(choice.value, choice.label, () => choose(choice), choices.length === 1));
  Dialog.open(card.face.word, text, buttons, () => (askedAfter = undefined));
  askedAfter = moment();
}

function next() {
  keptSeconds = sitting.now.seconds;
  sitting.moveOn(Next.game(sitting.link));
}

Dom.onButton('board', tap);
Dom.onButton('key-lists', tap);
Dom.onButton('givers', (giver) => play({ type: 'giver', turn: turnIndex(), giver }));
Dom.get('end').onclick = () => play({ type: 'end', turn: turnIndex(), pass: !Referee.turn(sitting.now).picks.length });
Dom.get('undo').onclick = () => {
  if (sitting.now.last) play({ type: 'undo', of: Referee.nameOf(sitting.now.last) });
};
Dom.get('hide').onclick = () => sitting.hide(!sitting.hidden);
Dom.get('next').onclick = next;
Dom.get('invite').onclick = () => Invite.open(sitting);
Dom.get('more').onclick = () => Menu.open(sitting, { play, next });
Dom.get('help').onclick = () => {
  const { t, rules, keyRoles } = sitting.seat;
  Help.open(t, rules.rulebook(t), Help.stepsOnPhones(t, keyRoles.length > 0));
};
// Half a clue is not shown to the others, as its giver may think better of it.
Dom.get('turn').oninput = () => {
  clearTimeout(typing?.timer);
  typing = { turn: turnIndex(), timer: Dom.input('number').value ? setTimeout(giveClue, TYPING_MILLISECONDS) : 0 };
};
Dom.get('turn').onchange = giveClue;
document.addEventListener('visibilitychange', giveClue);
window.addEventListener('pagehide', giveClue);

/** @type {(link: URLSearchParams, seat: Seat) => Opening} */
export function opening(given, seat) {
  // An invitation's check has done its work once it fits the game that was dealt.
  if (seat.id && (given.get('check') ?? seat.check) !== seat.check) throw Address.cutShort();
  const link = Address.inRoom(seat.id ? Job.changed(given, { check: '' }) : given, Address.roomOf(given));
  const show = () => {
    const own = new Sitting(seat, link, draw);
    sitting = own;
    View.lay(seat);
    own.begin();
    if (keptSeconds) own.play({ type: 'timer', seconds: keptSeconds });
    keptSeconds = 0;
    return () => {
      giveClue();
      own.close();
      View.clear();
    };
  };
  return { link, seat, view: 'game', show };
}

/**
 * For a link that names a room and no board. It leads on once a phone in the room has given the board.
 * @type {(link: URLSearchParams, side: string) => Opening}
 */
export function joining(link, side) {
  const { token } = Address.roomOf(link);
  if (!token) throw Address.cutShort();
  const t = Locale.strings(Language.code(), {});
  const show = () => {
    const heard = () => Dom.say('waiting', room.refusals.listen || (room.status === 'offline' ? t.play_offline : t.play_nobody));
    /** @type {RoomMember['overtaken']} */
    const overtaken = (round, moves) => {
      const found = Sitting.boardIn(moves, { token, round });
      return found ? Address.replace(found) : heard();
    };
    const room = new Room({ token, round: -1, side, log: () => [], heard, overtaken });
    Dom.say('waiting', t.play_connecting);
    return () => room.leave();
  };
  return { link, view: 'waiting', show };
}
