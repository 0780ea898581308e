// The links that bring the other players in.

import * as Dom from '../base/dom.js';
import * as Address from './address.js';
import * as Carried from './carried.js';
import * as Dialog from './dialog.js';
import * as Moves from './moves.js';
import * as Qr from './qr.js';

/** @import { Invitation } from './rules.js' */
/** @import { Seat } from './seat.js' */
/** @import { Sitting } from './sitting.js' */

const isLocal = () => location.protocol === 'file:' || /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);

/** @type {(seat: Seat, side: string) => string} */
const nameOf = ({ t, mode }, side) => (side === Address.SPYMASTERS ? t.play_spymasters : mode.sideName(t, side));

/** @type {(seat: Seat, invitation: Invitation) => HTMLElement[]} */
function ways(seat, { side, link, code, hasKey }) {
  const { t } = seat;
  const url = Address.whole(link);
  const box = Dom.make('input', { value: url, readOnly: true, dir: 'ltr', onfocus: () => box.select() });
  box.setAttribute('aria-label', nameOf(seat, side));
  const copy = Dom.make('button', { type: 'button', className: 'primary', onclick: () => Dom.copy(copy, url, t.play_copied) }, t.play_copy);
  // Closing the phone's own sheet without sending is no fault.
  const share = Dom.make('button', { type: 'button', hidden: !navigator.share, onclick: () => navigator.share({ url }).catch(() => {}) }, t.play_share);
  const picture = Dom.make('div', { className: 'code' }, ...Qr.picture(Address.whole(code)));
  const actions = Dom.make('div', { className: 'actions' }, copy, share);
  const about = side === Address.SPYMASTERS ? t.play_link_moves : t[hasKey ? 'play_link_key' : 'play_link_safe'];
  return [Dom.make('p', {}, about), picture, box, actions];
}

/** @param {Sitting} sitting */
export function open(sitting) {
  sitting.goLive();
  const { seat, link, company, log, place } = sitting;
  const { t } = seat;
  const isPlayed = Moves.isPlayed(log);
  // Whoever scans a code is here now, and gets the moves from the room if there is one.
  const withMoves = (/** @type {Invitation} */ each) => ({ ...each, link: Carried.inLink(each.link, log), code: place.token ? each.code : Carried.inLink(each.code, log) });
  const invitations = seat.rules.invitations(seat, link, company).filter(({ side }) => isPlayed || side !== Address.SPYMASTERS).map(withMoves);
  const part = (/** @type {Invitation} */ invitation) => {
    const { side, hasKey } = invitation;
    const name = nameOf(seat, side);
    const className = `invitation side-${side}`;
    // Beside a link that anyone may see, one that holds a key stays folded away.
    if (!hasKey || invitations.length === 1) return Dom.make('section', { className }, Dom.make('h3', {}, name), ...ways(seat, invitation));
    const [warning, ...rest] = ways(seat, invitation);
    return Dom.make('details', { className: `${className} secret` }, Dom.make('summary', {}, Dom.make('h3', {}, name), warning), ...rest);
  };
  const local = isLocal() ? [Dom.make('p', { className: 'aside' }, t.play_link_local)] : [];
  const parts = invitations.map(part);
  const hasQr = parts.some((each) => each.querySelector('.code svg'));
  const code = seat.boardLink ? Address.spoken(place) : '';
  const spoken = code ? [Dom.make('p', { className: 'spoken' }, t.play_code_text, Dom.make('b', { dir: 'ltr' }, code))] : [];
  const lead = [hasQr ? t.play_invite_text : t.play_invite_text_plain, isPlayed ? t.play_invite_moves : ''];
  Dialog.open(t.play_invite, lead.join(' ').trim(), [...spoken, ...parts, ...local]);
}
