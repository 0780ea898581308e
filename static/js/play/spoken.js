// Joining a room by its code, which a friend has said aloud.

import { hasServer } from '../base/data.js';
import * as Dom from '../base/dom.js';
import { Problem } from '../base/problem.js';
import * as Lookup from '../job/lookup.js';
import * as Language from '../locale/language.js';
import * as Address from './address.js';
import { Room } from './room.js';
import * as Saved from './saved.js';

const box = Dom.input('spoken');

/** @param {string} text */
const codeIn = (text) => Lookup.inCheckDigits(text).replace(/[\s\p{P}]/gu, '');

/**
 * Goes to the room whose code is in `input`, and says whether there is one. A phone that has a seat there returns to it.
 * @param {HTMLInputElement} input
 */
async function join(input) {
  const token = codeIn(input.value);
  const round = await Room.find(token);
  if (round === undefined || token !== codeIn(input.value)) return false;
  input.value = '';
  Address.go(Saved.linkIn(token) || Address.inRoom(new URLSearchParams(), { token, round }));
  return true;
}

Dom.get('joining').hidden = !hasServer();
Dom.get('joining').onsubmit = (event) => {
  event.preventDefault();
  box.dispatchEvent(new Event('input'));
};
box.oninput = async () => {
  const typed = box.value;
  Dom.say('spoken-problem', '');
  if (codeIn(typed).length < Address.CODE_LENGTH) return;
  let problem = Language.say('play_code_unknown');
  try {
    if (Address.isCode(codeIn(typed)) && await join(box)) return;
  } catch (error) {
    problem = error instanceof Problem ? Language.explain(error) : Language.say('problem_no_server');
  }
  if (typed !== box.value) return;
  Dom.say('spoken-problem', problem);
  Dom.get('joining').scrollIntoView({ block: 'nearest' });
};
// A code in the box for the id would else deal some other game.
Dom.input('start-id').addEventListener('input', () => {
  const input = Dom.input('start-id');
  if (hasServer() && /^\s*\w{4}[ -]?\w{4}\s*$/.test(input.value) && Address.isCode(codeIn(input.value))) join(input).catch(() => {});
});
