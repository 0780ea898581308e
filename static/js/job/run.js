// Runs of values, one for each game of a pack, as in `easy*30,medium*40,hard*30`. It follows `src/options/run.rs`.

import { DATA } from '../base/data.js';
import { Problem } from '../base/problem.js';

/** @import { Field } from '../base/data.js' */

export const MOST_GAMES = 10000;
/** What splits names, and the values of a run, on any keyboard. */
export const COMMAS = /[,，、،\n]/;
const FIELDS = DATA.options.filter(({ also }) => also === 'run');
export const NAMES = FIELDS.map(({ name }) => name);

/**
 * The values of a run, each as it was typed.
 * @type {(field: Field, text: string) => string[]}
 */
export function values({ name, values: choices }, text) {
  /** @type {string[]} */
  let all = [];
  for (const part of text.split(COMMAS)) {
    const [value, count = '1', ...more] = part.split('*').map((each) => each.trim());
    if (more.length || !/^\d+$/.test(count) || !Number(count) || all.length + Number(count) > MOST_GAMES) {
      throw new Problem('run', { example: choices ? `${choices[0]}*3,${choices[1]}*2` : '9*3,8*2' }).at(name);
    }
    all = all.concat(Array(Number(count)).fill(value));
  }
  return all;
}

/**
 * The shortest text for a run with these values.
 * @param {string[]} all
 */
export function text(all) {
  const starts = all.flatMap((value, index) => (value === all[index - 1] ? [] : index));
  if (starts.length === 1) return all[0];
  const counts = starts.map((start, index) => (starts[index + 1] ?? all.length) - start);
  return starts.map((start, index) => all[start] + (counts[index] > 1 ? `*${counts[index]}` : '')).join();
}

/** @type {(link: URLSearchParams, change: (all: string[]) => string[]) => URLSearchParams} */
function changed(link, change) {
  const next = new URLSearchParams(link);
  for (const field of FIELDS.filter(({ name }) => link.get(name))) next.set(field.name, text(change(values(field, link.get(field.name) || ''))));
  return next;
}

/**
 * The link with its runs as they go on `steps` games later.
 * @type {(link: URLSearchParams, steps: number) => URLSearchParams}
 */
export const after = (link, steps) => changed(link, (all) => all.map((_, index) => all[(index + steps) % all.length]));

/**
 * The link with the values of the game at `index` alone.
 * @type {(link: URLSearchParams, index: number) => URLSearchParams}
 */
export const at = (link, index) => changed(link, (all) => [all[index % all.length]]);
