// The team game on the play page. The guessers have neither id nor key, so each pick carries its word's role.

import * as Job from '../../job/job.js';
import * as Teams from '../../mode/teams.js';
import * as Pictures from '../../pictures.js';
import * as Linked from '../../words/linked.js';
import * as WordList from '../../words/list.js';
import * as Read from '../../words/read.js';
import * as Split from '../../words/split.js';
import * as Address from '../address.js';
import * as Moves from '../moves.js';
import * as Referee from '../referee.js';
import * as Seats from '../seat.js';
import * as GameTable from '../table.js';
import * as Tiles from '../tiles.js';

/** @import { CheckedJob, Game, Variant } from '../../job/job.js' */
/** @import { TeamsSettings } from '../../mode/teams.js' */
/** @import { Draft } from '../moves.js' */
/** @import { MatchRules } from '../referee.js' */
/** @import { Choice, Company, PlayMode, Question, TableRules } from '../rules.js' */
/** @import { Seat, SeatBoard, SeatCard } from '../seat.js' */

const { TEAMS, other } = Teams;
const ROLES = [...TEAMS, 'bystander', 'assassin'];
const CHECK_LENGTH = 3;
/** The game that this page turned into a guessers' board. Its spymasters can be invited until both have come. */
let hosted = /** @type {{ link: URLSearchParams, board: string } | undefined} */ (undefined);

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

/** @type {(seat: Seat, card: SeatCard, giver: string, company: Company) => Question} */
function question(seat, card, giver, company) {
  const { t } = seat;
  if (card.role) {
    /** @type {Draft} */
    const draft = { type: 'pick', giver, role: card.role };
    return { text: '', choices: [{ value: 'pick', label: [t.play_guessers_picked], draft }], isHarmless: !company.isLive };
  }
  if (hasSpymaster(company)) return { text: '', choices: [{ value: 'pick', label: [t.play_we_pick], draft: { type: 'ask', giver } }], isHarmless: false };
  /** @type {(role: string) => Choice} */
  const answer = (role) => ({ value: role, label: [Tiles.mark(seat, role), t[`play_${role}`]], draft: { type: 'pick', giver, role } });
  return { text: t.play_ask_spymaster, choices: ROLES.map(answer), isHarmless: false };
}

/** @type {PlayMode['rulebook']} */
const rulebook = (t) => [
  [t.rules_teams_lead],
  [t.rules_setup, t.rules_teams_setup],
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
    return question(seat, card, giver, company);
  },

  replies(seat, { last, outcome }) {
    if (!last || !seat.id) return [];
    const { turn, giver, word = '' } = last;
    if (last.type === 'ask') return [Moves.reply(last, { type: 'pick', turn, giver, word, role: Seats.card(seat, word).role })];
    return outcome ? [Moves.reply(last, { type: 'key', values: Object.fromEntries(seat.cards.map(({ name, role }) => [name, role])) })] : [];
  },

  invitations(seat, link, company) {
    const place = Address.roomOf(link);
    const board = Address.inRoom(/** @type {URLSearchParams} */ (seat.boardLink), place);
    // A room holds the board, so its code can be one that scans from across a classroom.
    const short = Address.inRoom(new URLSearchParams({ mode: Teams.NAME, side: 'guessers', lang: seat.lang }), place);
    const guessers = { side: 'guessers', link: board, code: place.token ? short : board, hasKey: false };
    if (seat.id) return [guessers, Address.invitation(link, other(seat.side), seat.check)];
    if (hosted?.board !== link.get('board') || TEAMS.every((team) => company.sides.includes(team))) hosted = undefined;
    const game = hosted && Address.inRoom(hosted.link, place);
    return [guessers, ...(game ? TEAMS.map((team) => Address.invitation(game, team, seat.check)) : [])];
  },

  choosesFirst: false,
  mayPass: true,
  giverName: ({ mode, t }, giver) => mode.sideName(t, giver),
  giverInLog: (seat, giver) => Tiles.mark(seat, giver),
  marksGrid: () => true,

  announcement({ t }, now) {
    if (now.outcome) return t[`play_${now.outcome}_wins`];
    return now.last?.type === 'ask' ? t.play_asked : t[`play_${Referee.turn(now).giver}_turn`];
  },

  counts: ({ t }, now) => TEAMS.map((team) => ({ label: t[team], value: now.left[team], role: team })),
  breakdown: () => [],
};

/** @type {(variant: Variant<TeamsSettings>, board: SeatBoard, first: string, boardLink: URLSearchParams) => Seat} */
function take(variant, board, first, boardLink) {
  const { mix: [starters, others], turns } = variant.settings;
  const shared = { rules: matchRules, first, toFind: { [first]: starters, [other(first)]: others }, keys: {} };
  // The names of saved games have a place for a mistake limit, which this game leaves empty.
  return Seats.take(variant, board, shared, { rules, limits: [turns, undefined], boardLink });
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
 * A link that has lost its end leads to its room, if it has one.
 * @param {URLSearchParams} link
 */
async function guessersOpening(link) {
  const text = link.get('board') || '';
  const isWhole = text && Array.from(text).length === Number(link.get('length') ?? Array.from(text).length);
  if (!isWhole) return GameTable.joining(link, 'guessers');
  const variant = Job.variant(link);
  const { mode, options, settings } = variant;
  const { words, glosses } = Read.typed(text, options);
  await Pictures.load(words);
  if (words.length !== mode.boardSize(settings)) throw Address.cutShort();
  const lang = options.lang || 'en';
  const check = (link.get('check') || '').slice(0, CHECK_LENGTH);
  // The guessers' saved games of format 1 name a card by its spelling.
  const cards = words.map((word) => ({ ...WordList.entry(word, { glosses }), key: word, name: WordList.key(word), role: '' }));
  const board = { id: '', name: words.join(), check, cards, lang, wordsLang: options['words-lang'] || lang };
  return GameTable.opening(link, take(variant, board, options.first === 'blue' ? 'blue' : 'red', Address.withoutRoom(link)));
}

/** @type {PlayMode} */
export const TEAM_GAME = {
  rulebook,

  // A link that holds a board holds no key, whichever side it has been made to name.
  mended: (link) => (link.has('board') ? Job.changed(link, { mode: Teams.NAME, side: 'guessers', id: '' }) : link),

  async open(link, side) {
    if (!link.has('id')) return guessersOpening(link);
    /** @type {CheckedJob<TeamsSettings>} */
    const job = await Job.resolve(link);
    const game = Job.deal(job, 0);
    const boardLink = guessersLink(job, game);
    if (side !== 'guessers') return GameTable.opening(link, take(job, Seats.dealt(job, game, Teams.roleOf), Teams.starter(job.settings, game.id), boardLink));
    hosted = { link, board: boardLink.get('board') || '' };
    return guessersOpening(Address.inRoom(boardLink, Address.roomOf(link)));
  },
};
