// Whatever stops the game from being made, each message at its field.

import * as Dom from '../base/dom.js';
import { Problem } from '../base/problem.js';
import * as Job from '../job/job.js';
import * as Language from '../locale/language.js';
import * as Controls from './controls.js';

let shown = /** @type {Problem[]} */ ([]);

/**
 * The control to mend a field in, if it has one.
 * @param {string} field
 * @returns {HTMLElement | undefined}
 */
function controlOf(field) {
  if (field === 'mix') return Dom.all('#mix-editor:not([hidden]) #mix-rows input')[0];
  // A value that a menu does not have stands in the box for typing one.
  return field ? Dom.all(`[data-sets="${field}"]`)[0] || Dom.all(`[name="${field}"]`, Controls.element)[0] : undefined;
}

/**
 * The paragraph for a field's message. Unless the page has one, it is made below the control.
 * @param {string} field
 * @param {HTMLElement} control
 */
function placeOf(field, control) {
  const id = `${field}-problem`;
  if (!document.getElementById(id)) {
    const place = Dom.make('p', { id, className: 'alert whole', hidden: true });
    place.setAttribute('role', 'alert');
    (control.closest('fieldset') || control.closest('label') || control).after(place);
  }
  return Dom.get(id);
}

/**
 * @param {string} field
 * @param {string} text Empty text clears the message.
 */
function mark(field, text) {
  const control = controlOf(field);
  if (!control) return;
  const place = placeOf(field, control);
  const isNew = text && place.hidden;
  if (place.textContent !== text) Dom.say(place.id, text);
  control.setAttribute('aria-describedby', place.id);
  if (field !== 'mix') control.setAttribute('aria-invalid', String(Boolean(text)));
  if (text) control.closest('label')?.removeAttribute('hidden');
  if (!isNew) return;
  control.closest('details')?.setAttribute('open', '');
  if (place.parentElement?.contains(document.activeElement)) place.scrollIntoView({ block: 'nearest' });
}

/** Takes her to the first field that needs mending. */
export function reveal() {
  const { field } = shown.find((problem) => controlOf(problem.field)) || { field: 'id' };
  const control = controlOf(field);
  if (!control) return;
  control.closest('details')?.setAttribute('open', '');
  control.focus({ preventScroll: true });
  placeOf(field, control).scrollIntoView({ block: 'center' });
}

Dom.get('reveal').onclick = reveal;

/**
 * Everything that is wrong with `state`. A job stops at its first problem, so the other fields are tried without that one.
 * @param {URLSearchParams} state
 * @param {unknown} error What the job threw.
 */
export function of(state, error) {
  const problems = [Problem.from(error)];
  const rest = new URLSearchParams(state);
  for (let { field } = problems[0]; rest.has(field);) {
    rest.delete(field);
    try {
      Job.variant(rest);
    } catch (next) {
      problems.push(Problem.from(next));
      field = Problem.from(next).field;
    }
  }
  return problems;
}

/**
 * @param {Problem[]} problems
 * @param {boolean} isAsking Whether the box for the id waits for an answer.
 */
export function show(problems, isAsking) {
  for (const field of new Set([...shown, ...problems].map((problem) => problem.field))) {
    const problem = problems.find((each) => each.field === field);
    mark(field, problem ? Language.explain(problem) : '');
  }
  shown = problems;
  const homeless = problems.filter(({ field }) => !controlOf(field));
  Dom.say('problem', homeless.map(Language.explain).join(' '));
  Dom.get('blocked').hidden = homeless.length === problems.length && !isAsking;
}
