// Draws all that stands around the words: who is here, how the game stands, and the buttons.

import { countOf } from '../base/collections.js';
import { DATA, declaredMode, hasServer } from '../base/data.js';
import * as Dom from '../base/dom.js';
import * as Fit from '../base/fit.js';
import * as Language from '../locale/language.js';
import * as Pictures from '../pictures.js';
import * as Address from './address.js';
import * as Claims from './claims.js';
import * as TurnClock from './clock.js';
import * as Moves from './moves.js';
import * as Qr from './qr.js';
import * as Referee from './referee.js';
import * as Seats from './seat.js';
import * as Tally from './tally.js';
import * as Tiles from './tiles.js';
import * as TurnLog from './turn-log.js';

/** @import { Count } from './rules.js' */
/** @import { Seat } from './seat.js' */
/** @import { Sitting } from './sitting.js' */

/** This follows `play.css`. */
const BIG_SCREEN = '(min-width: 900px) and (min-height: 500px)';
/** The link that the code on the big screen holds. */
let coded = '';

/** @type {(id: string, counts: Count[]) => void} */
function drawCounts(id, counts) {
  const count = (/** @type {Count} */ { label, value, role }) =>
    Dom.make('div', { className: role ? `side-${role}` : '' }, Dom.make('dt', {}, label), Dom.make('dd', { dir: 'ltr' }, String(value)));
  Dom.get(id).replaceChildren(...counts.map(count));
  Dom.get(id).hidden = !counts.length;
}

/**
 * A screen reader says a live text again whenever it is set, so it is set only when it differs.
 * @type {(element: Element, text: string) => void}
 */
function announce(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** @param {Sitting} sitting */
function companyText({ seat: { t, mode }, room }) {
  if (!room) return hasServer() ? t.play_alone_until_invited : t.play_alone;
  if (room.status !== 'connected') return room.refusals.listen || t[`play_${room.status}`];
  if (room.refusals.send) return room.refusals.send;
  const names = declaredMode(mode.name).sides.flatMap((side) => {
    const phones = countOf(room.sides, (each) => each === side);
    return phones ? `${mode.sideName(t, side)}${phones > 1 ? ` ×${phones}` : ''}` : [];
  });
  return names.length ? `${t.play_connected} ${names.join(' · ')}` : t.play_nobody;
}

/** @param {Sitting} sitting */
function drawCompany(sitting) {
  const { seat, room, link, company } = sitting;
  const hasTrouble = room && (room.status === 'offline' || room.refusals.send);
  announce(Dom.get('company'), companyText(sitting));
  Dom.get('company').dataset.state = hasTrouble ? 'trouble' : (company.sides.length ? 'together' : 'alone');
  Dom.get('invite').classList.toggle('primary', !company.sides.length && !sitting.now.last);
  // With nobody to hear them, the moves can only be sent in a link.
  Language.label(Dom.get('invite'), !company.sides.length && Moves.isPlayed(sitting.log) ? 'play_share' : 'play_invite');
  Dom.say('unsaved', sitting.isSaved ? '' : seat.t.play_unsaved);
  // Only a screen with no key on it is for everyone to look at.
  const open = seat.keyRoles.length ? undefined : seat.rules.invitations(seat, link, company).find(({ side }) => side === seat.side);
  const address = open ? Address.whole(open.code) : '';
  if (address !== coded) Dom.get('join-code').replaceChildren(...(address ? Qr.picture(address) : []));
  coded = address;
  Dom.get('join').hidden = !Dom.get('join-code').firstChild;
  Dom.say('join-spoken', Address.spoken(sitting.place));
  const nameOf = (/** @type {string} */ side) => seat.mode.sideName(seat.t, side);
  Claims.draw({ roles: seat.roles, log: sitting.log, seats: room?.sides || [], play: (draft) => sitting.play(draft), nameOf });
}

/** Whether the screen is one that shows a code to join. */
export const showsCode = () => Dom.get('game').matches('.keyless') && matchMedia(BIG_SCREEN).matches;

/** Makes the box for the clue as high as its text needs. */
export function fitClue() {
  const box = Dom.get('clue');
  box.style.height = '';
  box.classList.remove('long');
  box.classList.toggle('long', box.scrollHeight > box.clientHeight);
  box.style.height = `${box.scrollHeight + box.offsetHeight - box.clientHeight}px`;
}

/** @param {Sitting} sitting */
function drawStatus({ seat, now, company }) {
  const status = Dom.get('status');
  const { picks } = now.turns.filter((turn) => turn.picks.length).pop() || Referee.turn(now);
  const latest = now.last?.type === 'pick' ? picks[picks.length - 1] : undefined;
  const parts = latest ? [seat.rules.pickerName(seat, latest.giver), `\u2068${Seats.card(seat, latest.word).face.word}\u2069: ${seat.t[`play_${latest.role}`]}`] : [];
  announce(Dom.get('latest'), parts.filter(Boolean).join(' – '));
  announce(Dom.get('announcement'), seat.rules.announcement(seat, now, company));
  status.dataset.mood = now.outcome || (now.suddenDeath ? 'sudden' : '');
  status.dataset.giver = Referee.turn(now).giver;
  Fit.again(Dom.get('standing'));
}

/** @type {(sitting: Sitting, isTyping: boolean) => void} */
function drawTurn({ seat, now }, isTyping) {
  const turn = Referee.turn(now);
  const hasTurn = !now.outcome && !now.suddenDeath;
  Dom.get('turn').hidden = !hasTurn;
  Dom.get('first').hidden = !seat.rules.choosesFirst || now.turns.length > 1 || turn.picks.length > 0;
  for (const button of Dom.all('#givers button')) button.setAttribute('aria-pressed', String(button.getAttribute('value') === turn.giver));
  const { clue = '', number = '' } = now.clues[now.turns.length - 1] || {};
  if (!isTyping) [Dom.input('clue').value, Dom.input('number').value] = [clue, number];
  fitClue();
  Dom.input('end').disabled = !hasTurn || !(turn.picks.length || seat.rules.mayPass || TurnClock.isUp(now));
}

/** @type {(sitting: Sitting, isTyping: boolean) => void} */
export function draw(sitting, isTyping) {
  const { seat, now, hidden } = sitting;
  drawCompany(sitting);
  drawCounts('counts', seat.rules.counts(seat, now));
  drawCounts('breakdown', now.outcome ? seat.rules.breakdown(seat, now) : []);
  drawStatus(sitting);
  drawTurn(sitting, isTyping);
  TurnClock.draw(sitting, sitting.changed);
  Dom.input('undo').disabled = !now.last;
  Dom.get('hide').textContent = hidden ? seat.t.play_show_key : seat.t.play_hide_key;
  Dom.get('end').hidden = Boolean(now.outcome);
  Dom.get('next').hidden = !now.outcome || !(seat.dealer || sitting.room);
  // A first game needs no tally.
  Dom.say('tally', sitting.log.some(({ type }) => type === 'tally') ? Tally.text(sitting.tally) : '');
  Dom.get('tally').classList.toggle('final', Boolean(now.outcome));
  Tiles.draw(sitting);
  TurnLog.draw(sitting);
}

/** @param {Seat} seat */
export function lay(seat) {
  const { t, side, cards } = seat;
  const hasKey = seat.keyRoles.length > 0;
  const hasPictures = cards.some(({ face }) => Pictures.has(face.word));
  const looks = [!hasKey && 'keyless', seat.options.large === 'true' && 'large'];
  Dom.get('game').className = [`side-${side}`, ...looks].filter(Boolean).join(' ');
  Dom.get('seat-name').textContent = seat.mode.sideName(t, side);
  Dom.get('seat-game').hidden = !seat.id;
  Dom.get('seat-id').textContent = seat.id;
  Dom.get('seat-check').textContent = seat.check;
  Dom.get('seat-from').hidden = !seat.list;
  Dom.get('seat-list').textContent = seat.list || '';
  Dom.say('credit', hasPictures ? DATA.pictures.credit : '');
  for (const part of Dom.all('#key, #hide')) part.hidden = !hasKey;
  const givers = seat.rules.choosesFirst ? [side, ...seat.match.rules.givers.filter((giver) => giver !== side)] : [];
  Dom.get('givers').replaceChildren(...givers.map((value) => Dom.make('button', { type: 'button', value }, seat.rules.giverName(seat, value))));
  Tiles.lay(seat);
}

export function clear() {
  TurnClock.stop();
  Claims.draw();
  Tiles.lay();
}
