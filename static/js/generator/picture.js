// The sheet as a picture: what a PNG shows, and which files the buttons SVG and PNG fetch.

import { declaredMode } from '../base/data.js';
import * as Dom from '../base/dom.js';
import * as Job from '../job/job.js';

/** A link's default is the preview. Someone who presses PNG here wants the sheet, unless she chooses otherwise. */
const USUAL = 'sheet';
const menu = /** @type {HTMLSelectElement} */ (Dom.get('picture'));

/** @param {URLSearchParams} state */
const chosen = (state) => state.get('picture')?.trim().toLowerCase() || USUAL;

/** @param {URLSearchParams} state */
export function show(state) {
  menu.value = chosen(state);
}

/** @param {(edit: (state: URLSearchParams) => void) => void} change */
export function listen(change) {
  menu.addEventListener('input', (event) => {
    // The panel would take the preview for the default, and leave it out of the state.
    event.stopPropagation();
    change((state) => (menu.value === USUAL ? state.delete('picture') : state.set('picture', menu.value)));
  });
}

/**
 * The sides that have different pictures. A puzzle comes without its answers, and every side has the same cards.
 * @param {URLSearchParams} state
 */
function sidesOf(state) {
  const variant = Job.variant(state);
  const { options, mode, sides } = variant;
  if (options.side !== 'all') return sides;
  if (options.layout === 'keys') return Job.keyedSides(variant);
  return options.layout === 'cards' || declaredMode(mode.name).answers ? sides.slice(0, 1) : sides;
}

/**
 * The state of each file to fetch. A picture shows one side, so a game for several gives a file for each.
 * @param {URLSearchParams} state
 * @param {'svg' | 'png'} ending
 */
export function files(state, ending) {
  if (ending === 'png' && chosen(state) !== 'sheet') return [state];
  return sidesOf(state).map((side) => Job.changed(state, { side, picture: 'sheet' }));
}
