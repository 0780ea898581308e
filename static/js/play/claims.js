// How a phone with no id gets a spymaster's key. It asks in the room, and a player whose phone has the key agrees. The
// key is then encrypted for the phone that asked, since every guesser can read the room.

import { strFromU8, strToU8 } from 'fflate';
import nacl from 'tweetnacl';

import * as Dom from '../base/dom.js';
import * as Language from '../locale/language.js';
import * as Base64 from './base64.js';

/** @import { Draft, Move } from './moves.js' */

/** @typedef {{ roles?: string, log: Move[], seats: string[], play: (draft: Draft) => void, nameOf: (side: string) => string }} KeyHolder */

/** Each pair of keys encrypts one message, so its nonce need not vary. */
const NONCE = new Uint8Array(nacl.box.nonceLength);
const NUMBERS = 100;
const banner = Dom.get('claim');

/** What the room is told of a phone that waits for the key of `side`. */
export const seatFor = (/** @type {string} */ side) => `asks-${side}`;

/**
 * A number that both phones show, so that a key goes to the right one of two that ask.
 * @param {Draft} claim
 */
export const numberOf = ({ values }) => `#${Array.from(values?.key || '').reduce((sum, letter) => sum + letter.charCodeAt(0), 0) % NUMBERS}`;

/** @type {(log: Move[], claim: Draft) => Move[]} */
const answersTo = (log, claim) => log.filter(({ type, of }) => type === 'grant' && of === claim.values?.key);

/**
 * A request for the key of `side`, with a function that finds the answer in a log: the roles, or empty text for a refusal.
 * @param {string} side
 */
export function make(side) {
  const { publicKey, secretKey } = nacl.box.keyPair();
  /** @type {Draft} */
  const draft = { type: 'claim', giver: side, values: { key: Base64.encode(publicKey) } };
  const opened = (/** @type {Move} */ { values }) => values && nacl.box.open(Base64.decode(values.box), NONCE, Base64.decode(values.key), secretKey);
  /** @param {Move[]} log */
  const answer = (log) => {
    const answers = answersTo(log, draft);
    return answers.length ? strFromU8(answers.map(opened).find(Boolean) || new Uint8Array()) : undefined;
  };
  return { side, draft, answer };
}

/** @type {(claim: Move, roles: string) => Draft} */
function grant({ values }, roles) {
  const { publicKey, secretKey } = nacl.box.keyPair();
  const box = nacl.box(strToU8(roles), NONCE, Base64.decode(values?.key || ''), secretKey);
  return { type: 'grant', of: values?.key, values: { key: Base64.encode(publicKey), box: Base64.encode(box) } };
}

/**
 * Shows the newest request of a phone that is still waiting, if this phone has the key.
 * @param {KeyHolder} [holder]
 */
export function draw(holder) {
  const isOpen = (/** @type {Move} */ move) => move.type === 'claim' && holder?.seats.includes(seatFor(move.giver || '')) && !answersTo(holder.log, move).length;
  const claim = holder?.log.filter(isOpen).pop();
  const roles = holder?.roles;
  banner.hidden = !claim || !roles;
  if (!claim || !roles) return;
  const side = claim.giver || '';
  const taken = holder.seats.includes(side) ? ` (${Language.say('play_taken')})` : '';
  Dom.get('claim-text').textContent = `${Language.say('play_claim', { side: holder.nameOf(side) })} ${numberOf(claim)}${taken}`;
  Dom.get('claim-give').onclick = () => holder.play(grant(claim, roles));
  Dom.get('claim-refuse').onclick = () => holder.play({ type: 'grant', of: claim.values?.key });
}
