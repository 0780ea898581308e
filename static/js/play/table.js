// What a player's taps do.

import * as Dom from '../base/dom.js';
import * as Job from '../job/job.js';
import * as Address from './address.js';
import * as TurnClock from './clock.js';
import * as Dialog from './dialog.js';
import * as Help from './help.js';
import * as Invite from './invite.js';
import * as Menu from './menu.js';
import * as Referee from './referee.js';
import * as Seats from './seat.js';
import { Sitting } from './sitting.js';
import * as View from './view.js';

/** @import { Draft } from './moves.js' */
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

const turnIndex = () => sitting.now.turns.length - 1;
const moment = () => JSON.stringify(sitting.now.last || '');

function giveClue() {
  if (!typing) return;
  const { turn, timer } = typing;
  clearTimeout(timer);
  typing = undefined;
  sitting.play({ type: 'clue', turn, clue: Dom.input('clue').value, number: Dom.input('number').value });
}

/** @param {Draft[]} drafts */
function play(...drafts) {
  giveClue();
  sitting.play(...drafts);
}

function draw() {
  if (askedAfter !== undefined && askedAfter !== moment()) Dialog.close();
  if (typing && typing.turn !== turnIndex()) return giveClue();
  View.draw(sitting, Boolean(typing));
}

/**
 * Asks a question, which is withdrawn if another phone moves first.
 * @type {(title: string, text: string, buttons: HTMLElement[]) => void}
 */
function ask(title, text, buttons) {
  Dialog.open(title, text, buttons, () => (askedAfter = undefined));
  askedAfter = moment();
}

/** @param {string} word The card's name. */
function tap(word) {
  const { seat, now, company } = sitting;
  const { t } = seat;
  const card = Seats.card(seat, word);
  const { text, choices, isHarmless } = seat.rules.tap(seat, now, card, company);
  // A guess gets no warning, which would give its role away. Its one confirmation comes whatever the word is.
  const choose = (/** @type {Choice} */ { label, drafts, role }) => {
    if (!role || !Referee.replay(seat.match, sitting.logWith(drafts)).outcome) return play(...drafts);
    ask(card.face.word, `${t[`play_${role}`]} · ${t.play_ends_game}`, [Dialog.button('yes', label, () => play(...drafts), true)]);
  };
  if (!choices.length) return;
  if (isHarmless) return choose(choices[0]);
  const isExpected = (/** @type {Choice} */ choice) => choices.length === 1 || choices.some((other) => other.drafts.length > choice.drafts.length);
  ask(card.face.word, text, choices.map((choice) => Dialog.button(choice.value, choice.label, () => choose(choice), isExpected(choice))));
}

function endTurn() {
  const { seat: { t, rules }, now } = sitting;
  const pass = !Referee.turn(now).picks.length;
  const end = () => play({ type: 'end', turn: turnIndex(), pass });
  // The press may have been meant for the turn before, which has just ended.
  if (pass && !TurnClock.isUp(now)) ask(rules.announcement(sitting.seat, now, sitting.company), t.play_pass_text, [Dialog.button('yes', [t.play_end_turn], end, true)]);
  else end();
}

const next = () => sitting.moveOn();

Dom.onButton('board', tap);
Dom.onButton('key-lists', tap);
Dom.onButton('givers', (giver) => play({ type: 'giver', turn: turnIndex(), giver }));
Dom.get('end').onclick = endTurn;
Dom.get('undo').onclick = () => {
  if (sitting.now.last) play(Referee.undoOf(sitting.now.last));
};
Dom.get('hide').onclick = () => sitting.hide(!sitting.hidden);
Dom.get('next').onclick = next;
const invite = () => {
  giveClue();
  Invite.open(sitting);
};
Dom.get('invite').onclick = invite;
Dom.get('more').onclick = () => Menu.open(sitting, { play, next, invite });
Dom.get('help').onclick = () => {
  const { t, rules, keyRoles } = sitting.seat;
  Help.open(t, rules.rulebook(t), Help.stepsOnPhones(t, keyRoles.length > 0));
};
// Half a clue is not shown to the others, as its giver may think better of it.
Dom.get('turn').oninput = () => {
  View.fitClue();
  clearTimeout(typing?.timer);
  typing = { turn: turnIndex(), timer: Dom.input('number').value ? setTimeout(giveClue, TYPING_MILLISECONDS) : 0 };
};
Dom.get('turn').onchange = giveClue;
// The box wraps a long clue, but a clue has one line.
Dom.get('clue').onkeydown = (event) => {
  if (event.key !== 'Enter' || event.isComposing) return;
  event.preventDefault();
  Dom.get('number').focus();
};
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
    // Whoever scans the code on a big screen must come into a room.
    const watch = () => {
      own.isDisplay = View.showsCode();
      if (own.isDisplay && !own.isClosed) own.goLive();
    };
    window.addEventListener('resize', watch);
    watch();
    return () => {
      giveClue();
      window.removeEventListener('resize', watch);
      own.close();
      View.clear();
    };
  };
  return { link, seat, view: 'game', show };
}
