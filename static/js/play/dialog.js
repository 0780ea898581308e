// A question that slides up over the game. Safari 15.0 has no <dialog>.

import * as Dom from '../base/dom.js';
import * as PageHistory from '../base/history.js';

/** The state of the entry that an open dialog has in the history, so that Back closes the dialog and not the game. */
const ENTRY = 'dialog';
const veil = Dom.get('veil');
/** @type {Element | null} */
let opener = null;
let onClose = () => {};

function alignHistory() {
  if (!veil.hidden && history.state !== ENTRY) PageHistory.push(location.hash, ENTRY);
  else if (veil.hidden && history.state === ENTRY) PageHistory.back();
}

export function close() {
  if (veil.hidden) return;
  veil.hidden = true;
  Dom.get('dialog-body').replaceChildren();
  Dom.get('main').removeAttribute('aria-hidden');
  if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
  PageHistory.whenStill(alignHistory);
  onClose();
}

window.addEventListener('popstate', () => (history.state === ENTRY ? PageHistory.whenStill(alignHistory) : close()));

Dom.get('dialog-close').onclick = close;
veil.addEventListener('click', ({ target }) => {
  if (target === veil) close();
});
veil.addEventListener('keydown', (event) => {
  if (event.key === 'Escape') close();
  const stops = Dom.all('button, input, summary', veil);
  const [edge, other] = event.shiftKey ? [stops[0], stops[stops.length - 1]] : [stops[stops.length - 1], stops[0]];
  if (event.key === 'Tab' && document.activeElement === edge) {
    event.preventDefault();
    other.focus();
  }
});

/**
 * A button that closes the dialog, and then acts.
 * @type {(value: string, label: (Node | string)[], act: () => unknown, isPrimary?: boolean) => HTMLElement}
 */
export function button(value, label, act, isPrimary = false) {
  const onclick = () => {
    close();
    act();
  };
  return Dom.make('button', { type: 'button', value, className: isPrimary ? 'primary' : '', onclick }, ...label);
}

/**
 * @param {string} title
 * @param {string} text
 * @param {Node[]} parts
 * @param {() => void} [closed]
 */
export function open(title, text, parts, closed = () => {}) {
  close();
  [opener, onClose] = [document.activeElement, closed];
  Dom.get('dialog-title').textContent = title;
  Dom.get('dialog-text').textContent = text;
  Dom.get('dialog-body').replaceChildren(...parts);
  veil.hidden = false;
  PageHistory.whenStill(alignHistory);
  veil.firstElementChild?.scrollTo(0, 0);
  Dom.all('button, summary', veil)[0].focus({ preventScroll: true });
  Dom.get('main').setAttribute('aria-hidden', 'true');
}
