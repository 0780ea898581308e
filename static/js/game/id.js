// A game's id: a series and a number.

import { Problem, quoted } from '../base/problem.js';

/** @typedef {{ series: string, number: number, width: number }} GameId `width` is how many digits the number was written with. */

/** A number has at most nine digits. */
export const LAST_NUMBER = 999999999;
export const DAY_MILLISECONDS = 86400000;

/**
 * @param {string} text
 * @returns {GameId}
 */
export function parse(text) {
  const id = text.normalize('NFC').toLowerCase().normalize('NFC');
  const parts = id.split('-');
  if (!parts.every((part) => /^[\p{L}\p{Nd}][\p{L}\p{Nd}\p{M}]*$/u.test(part))) throw new Problem('id', { text: quoted(text) }).at('id');
  const digits = /^\d{1,9}$/.test(parts[parts.length - 1]) ? parts.pop() : '';
  const series = parts.join('-');
  if (new TextEncoder().encode(series).length > 32) throw new Problem('long_id').at('id');
  return { series, number: digits ? Number(digits) : 1, width: digits ? digits.length : 0 };
}

/**
 * Today's date in a time zone, or nothing if there is no such zone.
 * @param {string} zone
 */
export function today(zone) {
  try {
    const parts = new Intl.DateTimeFormat('en-US', { timeZone: zone.trim().replace(/ /g, '_'), year: 'numeric', month: '2-digit', day: '2-digit' }).formatToParts();
    return ['year', 'month', 'day'].map((name) => parts.find(({ type }) => type === name)?.value).join('-');
  } catch {
    return undefined;
  }
}

/**
 * `text`, or the real id that `random` or `today` stands for just now.
 * @param {string} text
 * @param {string | null} [zone]
 */
export function real(text, zone) {
  if (/^random$/i.test(text)) return `${100000 + Math.floor(Math.random() * 900000)}-1`;
  return (/^today$/i.test(text) && (today(zone || 'UTC') || today('UTC'))) || text;
}

/**
 * `text` with the digits of any script as 0 to 9. Unicode has each script's digits in a row from zero, and where two
 * such rows touch, each is ten long.
 * @param {string} text
 */
export const inPlainDigits = (text) => text.replace(/\p{Nd}/gu, (digit) => {
  let before = 0;
  while (/\p{Nd}/u.test(String.fromCodePoint((digit.codePointAt(0) || 0) - before - 1))) before++;
  return String(before % 10);
});

/**
 * The id `steps` games on. A date counts on by the calendar.
 * @param {GameId} id
 * @param {number} steps
 * @returns {GameId}
 */
export function after(id, steps) {
  const first = day(id);
  if (first !== undefined) {
    const date = new Date((first + steps) * DAY_MILLISECONDS);
    if (date.getUTCFullYear() > 9999) throw new Problem('last_id').at('id');
    return { ...parse(date.toISOString().slice(0, 10)), width: id.width };
  }
  if (id.number + steps > LAST_NUMBER) throw new Problem('last_id').at('id');
  return { ...id, number: id.number + steps, width: Math.max(id.width, steps ? 1 : 0) };
}

/**
 * How many days after 1970-01-01 an id such as 2026-12-25 is, or nothing if it is no real date.
 * @param {GameId} id
 */
export function day({ series, number }) {
  const date = new Date(`${series}-${String(number).padStart(2, '0')}T00:00Z`);
  return /^\d{4}-\d\d$/.test(series) && date.getUTCDate() === number ? date.getTime() / DAY_MILLISECONDS : undefined;
}

/** @param {GameId} id */
export const text = ({ series, number, width }) => [series, width ? String(number).padStart(width, '0') : ''].filter(Boolean).join('-');
