// One player's place at a game: the board, and what of the key that player may see.

import * as Id from '../game/id.js';
import * as Sources from '../job/source.js';
import * as Language from '../locale/language.js';
import * as WordList from '../words/list.js';

/** @import { Strings } from '../base/collections.js' */
/** @import { Card } from '../game/deal.js' */
/** @import { CheckedJob, Game, Variant } from '../job/job.js' */
/** @import { Entry } from '../words/list.js' */
/** @import { Match } from './referee.js' */
/** @import { TableRules } from './rules.js' */

/** @typedef {Entry & { name: string, role: string }} SeatCard Its role is empty for a player with no key. */
/**
 * @typedef {object} SeatBoard
 * @property {string} id It is empty for a player who was given only this board, and could deal other keys from it.
 * @property {string} name What stands for this board in the name of a saved game.
 * @property {string} check
 * @property {string} [list] What its words are drawn from, which a player with no id is not told.
 * @property {SeatCard[]} cards
 * @property {string} lang
 * @property {string} wordsLang
 */
/**
 * @typedef {object} SeatTerms
 * @property {TableRules} rules
 * @property {(number | undefined)[]} limits The settings that tell apart the saved games of one board.
 * @property {URLSearchParams} [boardLink] What a room must hold for its newcomers.
 * @property {URLSearchParams} [dealer] The game's link with its id, if this phone has it.
 * @property {string} [roles] The key as a letter for each card, if this phone may hand it on to one that has no id.
 */
/**
 * @template [S=any]
 * @typedef {Variant<S> & SeatBoard & SeatTerms & { match: Match<S>, side: string, keyRoles: string[], t: Strings, savedAs: string }} Seat
 *   `keyRoles` are the lists of the player's key, in order. A player with no key has none.
 */

/**
 * What moves call a card. It follows from the spelling, which is all that a player with no id has.
 * @param {Entry} card
 */
export const nameOf = (card) => WordList.key(card.face.word);

/** @type {(seat: Seat, name: string) => SeatCard} */
export const card = (seat, name) => /** @type {SeatCard} */ (seat.cards.find((card) => card.name === name));

/**
 * The board of a game as one player knows it.
 * @param {CheckedJob} job
 * @param {Game} game
 * @param {(card: Card) => string} roleOf
 * @returns {SeatBoard}
 */
export function dealt(job, { id, check, cards }, roleOf) {
  const { lang, wordsLang } = job;
  const list = Sources.listName(job, Language.say('own_words'));
  const known = cards.map((card) => ({ key: card.key, name: nameOf(card), face: card.face, role: roleOf(card) }));
  return { id: Id.text(id), name: `${id.series}-${id.number}`, check, list, cards: known, lang, wordsLang };
}

/**
 * @param {Variant} variant
 * @param {SeatBoard} board
 * @param {Omit<Match, 'settings' | 'words'>} shared
 * @param {SeatTerms} terms
 * @returns {Seat}
 */
export function take({ mode, options, settings, sides, runs }, board, shared, terms) {
  const { side } = options;
  const savedAs = [side, board.name, board.check, ...terms.limits].join(':');
  const match = { ...shared, settings, words: board.cards.map((card) => card.name) };
  const keyRoles = mode.key(side)?.roles.map(([role]) => role) || [];
  return { mode, options, settings, sides, runs, ...board, ...terms, match, side, keyRoles, t: mode.strings(settings, Language.code()), savedAs };
}
