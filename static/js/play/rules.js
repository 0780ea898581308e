// What the play page may ask of a mode. Each answers in `play/modes/`.

/** @import { Strings } from '../base/collections.js' */
/** @import { Draft, Move } from './moves.js' */
/** @import { Replay, Standing } from './referee.js' */
/** @import { Seat, SeatCard } from './seat.js' */

/**
 * @typedef {object} PlayMode
 * @property {(link: URLSearchParams, side: string) => Promise<Opening>} open Gets one side's game ready, and shows nothing yet.
 * @property {(t: Strings) => string[][]} rulebook The lead of its rules, and then each part's heading with its paragraphs.
 * @property {string} [onlySide] A mode for one player has no side to choose, and nobody to invite.
 * @property {(link: URLSearchParams) => URLSearchParams} [mended] Puts right a link that can only be one of its own.
 */
/**
 * @typedef {object} Opening
 * @property {URLSearchParams} link What the address becomes.
 * @property {Seat} [seat] The player's place, in a game that has several.
 * @property {string} view The id of the part of the page that it needs.
 * @property {() => () => void} show It returns what to call when the player leaves.
 */
/**
 * @typedef {object} TableRules What the view and the table ask of a mode whose players give each other clues.
 * @property {(seat: Seat, now: Standing, card: SeatCard, company: Company) => Question} tap What a tap on a word may mean.
 * @property {(seat: Seat, now: Replay) => Move[]} replies What this seat owes the other phones just now.
 * @property {(seat: Seat, link: URLSearchParams, company: Company) => Invitation[]} invitations
 * @property {PlayMode['rulebook']} rulebook
 * @property {boolean} choosesFirst Whether the players choose who starts.
 * @property {boolean} swapsSeats Whether the players choose their seats anew for each game.
 * @property {boolean} mayPass Whether a turn may end with no pick.
 * @property {(seat: Seat, giver: string) => string} giverName
 * @property {(seat: Seat, giver: string) => string} pickerName Who picks for a giver's clue, where that could be mistaken.
 * @property {(seat: Seat, giver: string) => Node | string} giverInLog
 * @property {(seat: Seat, now: Standing, role: string) => boolean} marksGrid Whether the grid shows this role of the key just now.
 * @property {(seat: Seat, now: Standing, company: Company) => string} announcement
 * @property {(seat: Seat, now: Standing) => Count[]} counts The numbers above the board.
 * @property {(seat: Seat, now: Standing) => Count[]} breakdown How a finished game's score comes about.
 * @property {(seat: Seat, now: Standing) => Record<string, number>} result What a finished game adds to the group's tally.
 */
/** @typedef {{ label: string, value: string | number, role?: string }} Count */
/** @typedef {{ isLive: boolean, sides: string[] }} Company Whether the game has a room, and the other phones that are in it now. */
/** @typedef {{ value: string, label: (Node | string)[], drafts: Draft[], role?: string }} Choice It has the word's `role` if the player knows that. */
/** @typedef {{ text: string, choices: Choice[], isHarmless: boolean }} Question A harmless tap shows nobody anything new, and is not confirmed. */
/** @typedef {{ side: string, link: URLSearchParams, code: URLSearchParams, hasKey: boolean }} Invitation `code` is its QR code's link. */

export {};
