// The mix, as a table of roles with running totals.

import { DATA } from '../base/data.js';
import * as Dom from '../base/dom.js';
import * as Language from '../locale/language.js';
import * as Mix from '../mode/mix.js';
import * as Modes from '../mode/modes.js';

/** @import { MixEditor } from '../mode/rules.js' */

const body = Dom.get('mix-rows');
const boxes = () => /** @type {HTMLInputElement[]} */ (Dom.all('input', body));
let shownMode = '';

/**
 * Sets the hidden control that holds the mix, as if a person had.
 * @param {string} mix
 */
export function choose(mix) {
  const control = Dom.input('mix');
  control.value = mix === Mix.standard(shownMode) ? '' : mix;
  control.dispatchEvent(new Event('input', { bubbles: true }));
}

/** @param {MixEditor} editor */
function lay({ rows, presets }) {
  body.replaceChildren();
  for (const [index, { label, eachWay }] of rows.entries()) {
    const box = Dom.make('input', { id: `mix-${index}`, type: 'number', min: '0', max: String(DATA.limits.board[1]) });
    const name = Dom.make('label', { htmlFor: box.id }, Language.label(Dom.make('span'), label));
    if (eachWay) name.append(' ', Language.label(Dom.make('small'), 'mix_each_way'));
    body.append(Dom.make('tr', {}, Dom.make('th', { scope: 'row' }, name), Dom.make('td', {}, box), Dom.make('td')));
  }
  const preset = (/** @type {string[]} */ [name, mix]) => Language.label(Dom.make('button', { type: 'button', value: mix, onclick: () => choose(mix) }), name);
  Dom.get('presets').replaceChildren(...Object.entries(presets).map(preset));
}

body.addEventListener('input', () => choose(boxes().map((box) => box.value || 0).join()));
Dom.get('mix-reset').onclick = () => choose(Mix.standard(shownMode));

/** @param {URLSearchParams} state */
export function show(state) {
  const { name, mixEditor: editor } = Modes.of(state);
  Dom.get('mix-editor').hidden = !editor;
  if (!editor) return;
  if (name !== shownMode) lay(editor);
  shownMode = name;
  const given = (state.get('mix') || Mix.standard(name)).split(',');
  const mix = editor.rows.map((_, index) => Number(given[index]) || 0);
  const totals = Dom.all('td:last-child', body);
  for (const [index, box] of boxes().entries()) {
    // The box that is being typed in keeps its text, which may be empty for the moment.
    if ((Number(box.value) || 0) !== mix[index] || box !== document.activeElement) box.value = String(mix[index]);
    totals[index].textContent = String(mix[index] * (editor.rows[index].eachWay ? 2 : 1));
  }
  for (const button of Dom.all('button', Dom.get('presets'))) {
    button.setAttribute('aria-pressed', String(button.getAttribute('value') === mix.join()));
  }
  Dom.get('mix-totals').textContent = editor.summary(mix);
}
