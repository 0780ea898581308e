// The team game on the play page. The guessers have neither id nor key, so each pick carries its word's role.

import * as Job from '../../job/job.js';
import * as Teams from '../../mode/teams.js';
import * as Pictures from '../../pictures.js';
import * as Linked from '../../words/linked.js';
import * as WordList from '../../words/list.js';
import * as Read from '../../words/read.js';
import * as Split from '../../words/split.js';
import * as Address from '../address.js';
import * as Carried from '../carried.js';
import * as Held from '../held.js';
import * as Lobby from '../lobby.js';
import * as Moves from '../moves.js';
import * as Referee from '../referee.js';
import * as Seats from '../seat.js';
import * as GameTable from '../table.js';
import * as Tiles from '../tiles.js';

/** @import { CheckedJob, Game, Variant } from '../../job/job.js' */
/** @import { TeamsSettings } from '../../mode/teams.js' */
/** @import { MatchRules, Standing } from '../referee.js' */
/** @import { Choice, Company, Opening, PlayMode, Question, TableRules } from '../rules.js' */
/** @import { Seat, SeatBoard, SeatCard } from '../seat.js' */

/** @typedef {{ boardLink: URLSearchParams, dealer?: URLSearchParams, roles?: string }} Dealt */

const { TEAMS, other } = Teams;
const ROLES = [...TEAMS, 'bystander', 'assassin'];
const CHECK_LENGTH = 3;
/** The letter that stands for each of those roles in a link. */
const ROLE_LETTERS = 'rbnx';

/** @param {Company} company */
const hasSpymaster = ({ sides }) => sides.some((side) => TEAMS.includes(side));

/** @type {MatchRules} */
const matchRules = {
  givers: TEAMS,
  roles: ROLES,
  hasWordsLeft: (_match, now, giver) => now.left[giver] > 0,
  nextTurn: (_match, now) => Referee.startTurn(now, other(Referee.turn(now).giver)),

  judge(now, { word, giver, role }) {
    now.settled.set(word, role);
    if (role === 'assassin') now.outcome = other(giver);
    if (TEAMS.includes(role)) {
      now.left[role]--;
      if (!now.left[role]) now.outcome = role;
    }
    return role === giver;
  },
};

/** @type {(seat: Seat, now: Standing, card: SeatCard, company: Company) => Question} */
function question(seat, now, card, company) {
  const { t } = seat;
  const move = { turn: now.turns.length - 1, giver: Referee.turn(now).giver, word: card.name };
  /** @type {(value: string, label: Choice['label'], role: string) => Choice} */
  const pick = (value, label, role) => ({ value, label, role, drafts: [{ type: 'pick', ...move, role }] });
  /** @type {(value: string, label: string) => Choice} */
  const ask = (value, label) => ({ value, label: [label], drafts: [{ type: 'ask', ...move }] });
  if (card.role) return { text: '', choices: [pick('pick', [t.play_guessers_picked], card.role)], isHarmless: !company.isLive };
  if (hasSpymaster(company)) return { text: '', choices: [ask('pick', t.play_we_pick)], isHarmless: false };
  const answers = ROLES.map((role) => pick(role, [Tiles.mark(seat, role), t[`play_${role}`]], role));
  return { text: t.play_ask_spymaster, choices: now.last?.type === 'ask' ? answers : [...answers, ask('later', t.play_ask_later)], isHarmless: false };
}

/** @type {PlayMode['rulebook']} */
const rulebook = (t) => [
  [t.rules_teams_lead],
  [t.rules_setup, t.play_rules_teams],
  [t.rules_turn, t.rules_teams_turn, t.rules_teams_ours, t.rules_teams_theirs, t.rules_teams_bystander, t.rules_teams_assassin, t.rules_teams_limit],
  [t.rules_example, t.rules_teams_example],
  [t.rules_clue, t.rules_clue_text],
  [t.rules_end, t.rules_teams_end],
];

/** @type {TableRules} */
const rules = {
  rulebook,

  tap(seat, now, card, company) {
    const { giver } = Referee.turn(now);
    const isWaiting = now.last?.type === 'ask' && hasSpymaster(company);
    if (isWaiting || !Referee.canPick(seat.match, now, card.name, giver)) return { text: '', choices: [], isHarmless: false };
    return question(seat, now, card, company);
  },

  replies(seat, { last, outcome, turns, counted }) {
    if (!last || !seat.keyRoles.length) return [];
    const roleOf = (/** @type {string} */ word) => Seats.card(seat, word).role;
    // The key decides, whatever the guessers answered for themselves. A pick of saved format 1 stands as it was recorded.
    const slip = turns.flatMap(({ picks }) => picks).find(({ word, role }) => role !== roleOf(word));
    const slipped = counted.find(({ type, word, turn }) => type === 'pick' && word === slip?.word && turn !== undefined);
    if (slip && slipped) return [Moves.reply(slipped, { type: 'role', word: slip.word, role: roleOf(slip.word) })];
    const { turn, giver, word = '' } = last;
    if (last.type === 'ask') return [Moves.reply(last, { type: 'pick', turn, giver, word, role: roleOf(word) })];
    return outcome ? [Moves.reply(last, { type: 'key', values: Object.fromEntries(seat.cards.map(({ name, role }) => [name, role])) })] : [];
  },

  invitations(seat, link, company) {
    const { dealer, roles, check } = seat;
    const place = Address.roomOf(link);
    const board = Address.inRoom(/** @type {URLSearchParams} */ (seat.boardLink), place);
    // A room holds the board, so its code can be one that scans from across a classroom.
    const short = Address.inRoom(new URLSearchParams({ mode: Teams.NAME, side: 'guessers', lang: seat.lang }), place);
    const guessers = { side: 'guessers', link: board, code: place.token ? short : board, hasKey: false };
    if (!roles) {
      const movesOnly = new URLSearchParams({ mode: Teams.NAME, seat: check });
      return [guessers, { side: Address.SPYMASTERS, link: movesOnly, code: movesOnly, hasKey: false }];
    }
    const forTeam = (/** @type {string} */ side) => {
      if (dealer) return Address.invitation(Address.inRoom(dealer, place), side, check);
      return { side, link: Address.withKey(board, side, roles), code: Address.withKey(board, side, roles), hasKey: true };
    };
    // A screen that everyone sees offers a key only for a seat that is empty.
    const teams = TEAMS.includes(seat.side) ? [other(seat.side)] : TEAMS.filter((team) => !company.sides.includes(team));
    return [guessers, ...teams.map(forTeam)];
  },

  choosesFirst: false,
  swapsSeats: true,
  mayPass: true,
  pickerName: () => '',
  giverName: ({ mode, t }, giver) => mode.sideName(t, giver),
  giverInLog: (seat, giver) => Tiles.mark(seat, giver),
  marksGrid: () => true,

  announcement({ t }, now) {
    if (now.outcome) return t[`play_${now.outcome}_wins`];
    return now.last?.type === 'ask' ? t.play_asked : t[`play_${Referee.turn(now).giver}_turn`];
  },

  counts: ({ t }, now) => TEAMS.map((team) => ({ label: t[team], value: now.left[team], role: team })),
  breakdown: () => [],
  result: (_seat, now) => Object.fromEntries(TEAMS.map((team) => [team, Number(now.outcome === team)])),
};

/** @type {(variant: Variant<TeamsSettings>, board: SeatBoard, first: string, links: Dealt) => Seat} */
function take(variant, board, first, links) {
  const { mix: [starters, others], turns } = variant.settings;
  const shared = { rules: matchRules, first, toFind: { [first]: starters, [other(first)]: others }, keys: {} };
  // The names of saved games have a place for a mistake limit, which this game leaves empty.
  return Seats.take(variant, board, shared, { rules, limits: [turns, undefined], ...links });
}

/**
 * The guessers' link for a game. It holds the board, and no id from which to deal the key.
 * @type {(job: CheckedJob<TeamsSettings>, game: Game) => URLSearchParams}
 */
function guessersLink({ settings, options, lang, wordsLang, own, glossed }, { id, cards, check }) {
  const board = Split.joinFaces(cards.map((card) => card.face));
  const link = new URLSearchParams({ mode: Teams.NAME, side: 'guessers', check, mix: settings.mix.join(), first: Teams.starter(settings, id), lang });
  const looks = { large: options.large === 'true' ? 'true' : '', gloss: glossed ? Linked.GLOSS : '', 'words-lang': own && wordsLang !== lang ? wordsLang : '' };
  return Job.changed(link, { ...looks, length: String(Array.from(board).length), board });
}

/**
 * Deals the game of a link with an id.
 * @param {URLSearchParams} link
 */
async function deal(link) {
  /** @type {CheckedJob<TeamsSettings>} */
  const job = await Job.resolve(link);
  const game = Job.deal(job, 0);
  const roles = game.cards.map((card) => ROLE_LETTERS[ROLES.indexOf(Teams.roleOf(card))]).join('');
  return { job, game, dealt: { boardLink: guessersLink(job, game), dealer: Address.ofGame(link), roles } };
}

/**
 * What this phone has dealt for the board of `link`, if it is the phone that started the game.
 * @param {URLSearchParams} link
 */
async function dealtBefore(link) {
  const held = Held.at(Address.roomOf(link));
  const found = held?.get('mode') === Teams.NAME ? await deal(held).catch(() => undefined) : undefined;
  return ['board', 'check'].every((name) => found?.dealt.boardLink.get(name) === link.get(name)) ? found?.dealt : undefined;
}

/**
 * For a link that has the board and no id. One that has lost its end leads to its room, if it has one.
 * @type {(link: URLSearchParams, dealt?: Dealt) => Promise<Opening>}
 */
async function boardOpening(link, dealt) {
  const text = link.get('board') || '';
  const isWhole = text && Array.from(text).length === Number(link.get('length') ?? Array.from(text).length);
  if (!isWhole && !Address.roomOf(link).token) throw Address.cutShort();
  // The moves of an invitation that was cut may be cut too, and the room has them.
  if (!isWhole) return Lobby.opening(link.has('check') ? Job.changed(link, { moves: '', key: '' }) : link, TEAM_GAME.open);
  const variant = Job.variant(link);
  const { mode, options, settings } = variant;
  const { words, glosses } = Read.typed(text, options);
  await Pictures.load(words);
  const key = link.get('key') || '';
  const roles = Array.from(key, (letter) => ROLES[ROLE_LETTERS.indexOf(letter)]).filter(Boolean);
  if (words.length !== mode.boardSize(settings) || (key && roles.length !== words.length)) throw Address.cutShort();
  const lang = options.lang || 'en';
  const check = (link.get('check') || '').slice(0, CHECK_LENGTH);
  // The guessers' saved games of format 1 name a card by its spelling.
  const cards = words.map((word, index) => ({ ...WordList.entry(word, { glosses }), key: word, name: WordList.key(word), role: roles[index] || '' }));
  const board = { id: '', name: words.join(), check, cards, lang, wordsLang: options['words-lang'] || lang };
  const boardLink = Job.changed(Address.withoutRoom(link), { side: 'guessers', key: '', moves: '' });
  return GameTable.opening(link, take(variant, board, options.first === 'blue' ? 'blue' : 'red', dealt || { boardLink, roles: key }));
}

/** @type {PlayMode} */
export const TEAM_GAME = {
  rulebook,

  // A link that holds a board and no key is the guessers', whichever side it has been made to name.
  mended(link) {
    if (!link.has('board')) return link;
    const hasKey = link.get('key') && TEAMS.includes(link.get('side') || '');
    return Job.changed(link, { mode: Teams.NAME, id: '', ...(hasKey ? {} : { side: 'guessers', key: '' }) });
  },

  async open(link, side) {
    if (!link.has('id')) return boardOpening(link, await dealtBefore(link));
    const { job, game, dealt } = await deal(link);
    if (side === 'guessers') return boardOpening(Carried.inLink(Address.inRoom(dealt.boardLink, Address.roomOf(link)), Carried.from(link)), dealt);
    return GameTable.opening(link, take(job, Seats.dealt(job, game, Teams.roleOf), Teams.starter(job.settings, game.id), dealt));
  },
};
