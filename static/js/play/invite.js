// The links that bring the other players in.

import * as Dom from '../base/dom.js';
import * as Address from './address.js';
import * as Dialog from './dialog.js';
import * as Qr from './qr.js';

/** @import { Invitation } from './rules.js' */
/** @import { Seat } from './seat.js' */
/** @import { Sitting } from './sitting.js' */

const isLocal = () => location.protocol === 'file:' || /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);

/** @type {(seat: Seat, invitation: Invitation) => HTMLElement[]} */
function ways({ t, mode }, { side, link, code, hasKey }) {
  const url = Address.whole(link);
  const box = Dom.make('input', { value: url, readOnly: true, dir: 'ltr', onfocus: () => box.select() });
  box.setAttribute('aria-label', mode.sideName(t, side));
  const copy = Dom.make('button', { type: 'button', className: 'primary', onclick: () => Dom.copy(copy, url, t.play_copied) }, t.play_copy);
  // Closing the phone's own sheet without sending is no fault.
  const share = Dom.make('button', { type: 'button', hidden: !navigator.share, onclick: () => navigator.share({ url }).catch(() => {}) }, t.play_share);
  const picture = Dom.make('div', { className: 'code' }, ...Qr.picture(Address.whole(code)));
  const actions = Dom.make('div', { className: 'actions' }, copy, share);
  return [Dom.make('p', {}, hasKey ? t.play_link_key : t.play_link_safe), picture, box, actions];
}

/** @param {Sitting} sitting */
export function open(sitting) {
  sitting.goLive();
  const { seat, link, company } = sitting;
  const { t } = seat;
  const invitations = seat.rules.invitations(seat, link, company);
  const part = (/** @type {Invitation} */ invitation) => {
    const { side, hasKey } = invitation;
    const name = seat.mode.sideName(t, side);
    const className = `invitation side-${side}`;
    // Beside a link that anyone may see, one that holds a key stays folded away.
    if (!hasKey || invitations.length === 1) return Dom.make('section', { className }, Dom.make('h3', {}, name), ...ways(seat, invitation));
    const [warning, ...rest] = ways(seat, invitation);
    return Dom.make('details', { className: `${className} secret` }, Dom.make('summary', {}, Dom.make('h3', {}, name), warning), ...rest);
  };
  const local = isLocal() ? [Dom.make('p', { className: 'aside' }, t.play_link_local)] : [];
  Dialog.open(t.play_invite, t.play_invite_text, [...invitations.map(part), ...local]);
}
