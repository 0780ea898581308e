// What a message has around its words. It follows `src/words/chat.rs`.

import { countOf, howMany } from '../base/collections.js';
import { DATA } from '../base/data.js';
import { quoted } from '../base/problem.js';
import { Note } from './notes.js';
import * as Signs from './signs.js';
import * as Split from './split.js';

/** @import { Notes, Snippet } from './notes.js' */

/** A greeting or a sign-off has at most this many lines, or this many parts between commas. */
const EDGE = 3;
/** A line with this many separators is a running list. */
const RUNNING = 2;
/** This many lines with a label each are flash cards. */
const MOST_LABELLED_LINES = 20;
const SEPARATOR = new RegExp(`[${Split.COMMAS}${Split.SEMICOLONS}]`, 'g');

const cuts = (/** @type {string} */ text) => howMany(text, SEPARATOR);
const wordCount = (/** @type {string} */ text) => howMany(text, /\P{White_Space}+/gu);
const greets = (/** @type {string} */ text) => Signs.pattern(DATA.signs.greeting).test(text);
const isProse = (/** @type {string} */ text) => wordCount(text) >= 3 * cuts(text) || (cuts(text) < EDGE && greets(text));

/**
 * Where the running list in `text` starts and ends.
 * @param {string} text
 */
function listIn(text) {
  let [start, tries] = [0, 0];
  for (const found of text.matchAll(new RegExp(DATA.signs.sentence_end, 'gu'))) {
    if (tries++ === MOST_LABELLED_LINES) break;
    const [stop, end] = [found[1] ?? found[2], (found.index ?? 0) + found[0].length];
    const [before, after] = [text.slice(0, end - stop.length), text.slice(end)];
    if (cuts(after) >= RUNNING && cuts(before) <= EDGE && isProse(before)) start = end;
    else if (cuts(before.slice(start)) >= EDGE && cuts(after) < EDGE && !/^[:：]/.test(stop)) return [start, before.length];
  }
  return [start, text.length];
}

/**
 * Strips the time and the sender that a chat program puts before each message.
 * @param {Snippet[]} lines
 * @param {Notes} notes
 */
export function withoutStamps(lines, notes) {
  const stamp = Signs.pattern(DATA.signs.stamp);
  if (!lines.slice(0, EDGE).some(({ text }) => text.includes(':') && stamp.test(text))) return lines;
  notes.say(Note.of('stamps'));
  return lines.map(({ line, text }) => ({ line, text: Split.trim(text.replace(stamp, '')) })).filter(({ text }) => text);
}

/**
 * Drops the lines of greeting before a list and of sign-off after it, unless the list is of such phrases itself.
 * @param {Snippet[]} lines
 * @param {Notes} notes
 */
export function withoutGreetings(lines, notes) {
  const isRunning = lines.some(({ text }) => cuts(text) > RUNNING);
  // "Thank you - danke" is a card like the others.
  const gloss = Split.GLOSSES.find((each) => lines[Math.floor(lines.length / 2)]?.text.includes(each));
  /** @param {Snippet} line */
  function isTalk({ text }) {
    if (!isRunning && gloss && text.includes(gloss)) return false;
    const isMarked = isRunning || wordCount(text) >= 3 || /[!,.！]$/.test(text);
    const isSentence = wordCount(text) >= 5 && /[.!?]$/.test(text);
    return cuts(text) <= RUNNING && (isSentence || (isMarked && greets(text))) && isProse(text);
  }
  const leading = (/** @type {Snippet[]} */ edge) => [...edge.map(isTalk), false].indexOf(false);
  const before = leading(lines.slice(0, EDGE));
  let after = leading(lines.slice(-EDGE).reverse());
  // The sender's name may stand under the sign-off.
  const [signOff, name] = lines.slice(-2);
  if (name && !after && isTalk(signOff) && !cuts(name.text) && !/^\p{Lowercase}/u.test(name.text)) after = 2;
  if (before + after === 0 || before + after >= lines.length) return lines;
  // One short phrase such as "Good luck!" may be an entry, unless it stands apart.
  const [edge, beside] = before ? lines : [name, signOff];
  const isShort = wordCount(edge.text) < 3 && !edge.text.endsWith(',');
  if (before + after === 1 && !isRunning && isShort && Math.abs(edge.line - beside.line) === 1) return lines;
  const body = lines.slice(before, lines.length - after);
  if (countOf(body, (line) => isTalk(line) || greets(line.text)) * 10 > body.length) return lines;
  for (const { line } of [...lines.slice(0, before), ...lines.slice(lines.length - after)]) notes.skip(line, 'greeting');
  return body;
}

/**
 * Strips what stands before and after a running list on its own line: "Hi all, the words: cat, dog, owl. Thanks!"
 * @param {Snippet[]} lines
 * @param {Notes} notes
 */
export function stripLabels(lines, notes) {
  for (const snippet of lines.length < MOST_LABELLED_LINES ? lines : []) {
    const { line, text } = snippet;
    const [start, end] = listIn(text);
    for (const label of [Split.trimEnd(text.slice(0, start), /[:： ]/), text.slice(end).replace(/^[.!。 ]+/, '')]) {
      if (label) notes.say(Note.of('label', { line, text: quoted(label) }));
    }
    if (end - start < text.length) snippet.text = Split.trim(text.slice(start, end));
  }
}
