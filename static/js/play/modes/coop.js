// The cooperative game on the play page.

import * as Job from '../../job/job.js';
import * as Coop from '../../mode/coop.js';
import * as Address from '../address.js';
import * as Referee from '../referee.js';
import * as Seats from '../seat.js';
import * as GameTable from '../table.js';

/** @import { CheckedJob } from '../../job/job.js' */
/** @import { CoopSettings } from '../../mode/coop.js' */
/** @import { Draft } from '../moves.js' */
/** @import { Match, MatchRules, Standing } from '../referee.js' */
/** @import { Choice, PlayMode, TableRules } from '../rules.js' */
/** @import { Seat } from '../seat.js' */

/** The score, as the rules state it. */
const POINTS = { found: 2, unusedTurn: 10, mistake: -5, suddenDeath: -10, eachAfterTrap: -10 };
const SIDES = ['a', 'b'];
/** A room holds the game's link for those who join by its code, unless a list makes it longer than this. */
const LONGEST_IN_ROOM = 16000;

/** @param {string} side */
const other = (side) => (side === 'a' ? 'b' : 'a');

/** @param {number} number */
const signed = (number) => String(number).replace('-', '−');

/** @type {MatchRules['hasWordsLeft']} */
const hasWordsLeft = ({ keys }, now, giver) => [...keys[giver]].some(([word, role]) => role === 'target' && !now.settled.has(word));

/**
 * The turns that are left, counting the one under way.
 * @type {(match: Match<CoopSettings>, now: Standing) => number}
 */
function turnsLeft({ settings }, now) {
  const penalty = Math.max(0, now.mistakes.length - (settings.mistakes ?? Infinity));
  return Math.max(0, settings.turns - (now.turns.length - 1) - penalty);
}

/**
 * The turns that a finished game did not need.
 * @type {(match: Match<CoopSettings>, now: Standing) => number}
 */
const unusedTurns = (match, now) => (now.suddenDeath ? 0 : turnsLeft(match, now) - 1);

/** @type {MatchRules} */
const matchRules = {
  givers: SIDES,
  roles: Coop.ROLES,
  hasWordsLeft,

  judge(now, guess) {
    const { word, role } = guess;
    // A neutral word may still be a target the other way round.
    if (role === 'neutral') now.mistakes.push(guess);
    else now.settled.set(word, role);
    if (role !== 'target') {
      if (role === 'black' || now.suddenDeath) now.outcome = 'lost';
      return false;
    }
    now.left.target--;
    if (!now.left.target) now.outcome = 'won';
    return true;
  },

  nextTurn(match, now) {
    const { giver } = Referee.turn(now);
    Referee.startTurn(now, hasWordsLeft(match, now, other(giver)) ? other(giver) : giver);
    now.suddenDeath = !turnsLeft(match, now);
  },
};

/**
 * The parts of a finished game's score.
 * @type {(seat: Seat, now: Standing) => { label: string, count: number, each: number }[]}
 */
function scoreParts({ match, t }, now) {
  const unused = { label: t.play_score_unused, count: unusedTurns(match, now), each: POINTS.unusedTurn };
  const mistakes = { label: t.play_mistakes, count: now.mistakes.length, each: POINTS.mistake };
  if ([...now.settled.values()].includes('black')) {
    return [{ label: t.play_score_not_found, count: now.left.target }, unused, mistakes].map((part) => ({ ...part, each: POINTS.eachAfterTrap }));
  }
  const found = { label: t.play_score_found, count: match.toFind.target - now.left.target, each: POINTS.found };
  return [found, now.suddenDeath ? { label: t.play_sudden, count: 1, each: POINTS.suddenDeath } : unused, mistakes];
}

/** @type {(seat: Seat, now: Standing) => number} */
const score = (seat, now) => scoreParts(seat, now).reduce((sum, { count, each }) => sum + count * each, 0);

/**
 * The moves that record a pick for a clue of `giver`, if there can be such a pick. Where this phone may be wrong about whose
 * clue it is, they first put that right.
 * @type {(match: Match, now: Standing, word: string, giver: string, isUnsure: boolean) => Draft[]}
 */
function pickFor(match, now, word, giver, isUnsure) {
  const turn = now.turns.length - 1;
  if (Referee.canPick(match, now, word, giver)) return [{ type: 'pick', turn, giver, word }];
  const supposed = { ...now, turns: [{ giver, picks: [] }] };
  if (!isUnsure || !hasWordsLeft(match, now, giver) || !Referee.canPick(match, supposed, word, giver)) return [];
  if (Referee.turn(now).picks.length) return [{ type: 'end', turn }, { type: 'pick', turn: turn + 1, giver, word }];
  return [{ type: 'giver', turn, giver }, { type: 'pick', turn, giver, word }];
}

/** @type {TableRules['giverName']} */
const giverName = ({ side, t }, giver) => (giver === side ? t.you : t.partner);

/** @type {PlayMode['rulebook']} */
const rulebook = (t) => [
  [`${t.rules_coop_lead} ${t.goal}`],
  [t.rules_turn, t.rules_coop_turn, t.play_rules_target, t.play_rules_neutral, t.rules_coop_black, t.rules_coop_crossed, t.rules_coop_mistakes],
  [t.rules_example, t.rules_coop_example],
  [t.rules_clue, t.rules_clue_text],
  [t.rules_end, t.rules_coop_end],
  [t.score, t.rules_coop_score],
];

/** @type {TableRules} */
const rules = {
  rulebook,

  tap({ t, side, match }, now, card, { sides }) {
    const isUnsure = !sides.includes(other(side)) || (now.turns.length === 1 && !Referee.turn(now).picks.length);
    /** @type {Choice[]} */
    const both = [
      { value: 'pick', label: [t.play_i_pick], drafts: pickFor(match, now, card.name, other(side), isUnsure) },
      { value: 'partner', label: [t.play_partner_picked], drafts: pickFor(match, now, card.name, side, isUnsure), role: card.role },
    ];
    const choices = both.filter(({ drafts }) => drafts.length).sort((a, b) => a.drafts.length - b.drafts.length);
    return { text: choices.length > 1 ? t.play_whose : '', choices, isHarmless: false };
  },

  replies: () => [],
  invitations: ({ side, check }, link) => [Address.invitation(link, other(side), check)],
  choosesFirst: true,
  swapsSeats: false,
  mayPass: false,
  giverName,
  pickerName: (seat, giver) => giverName(seat, other(giver)),
  giverInLog: giverName,

  // The grid shows a player's key only while that key counts: their trap may be one that they must pick.
  marksGrid: ({ side }, now, role) => role !== 'neutral' && Referee.turn(now).giver === side && !now.suddenDeath && !now.outcome,

  announcement(seat, now, company) {
    const { t, side, match } = seat;
    if (now.outcome) return `${t[`play_${now.outcome}`]} ${t.score}: \u2066${signed(score(seat, now))}\u2069`;
    if (now.suddenDeath) return t.play_sudden_death;
    if (!hasWordsLeft(match, now, side)) return t.play_yours_found;
    if (!hasWordsLeft(match, now, other(side))) return t.play_theirs_found;
    if (Referee.turn(now).giver !== side) return t.play_you_guess;
    return company.sides.includes(other(side)) ? t.play_you_give_live : t.play_you_give;
  },

  counts({ t, match }, now) {
    const limit = match.settings.mistakes === undefined ? '' : ` / ${match.settings.mistakes}`;
    return [
      { label: t.play_words_left, value: now.left.target },
      { label: t.play_turns_left, value: (now.outcome ? unusedTurns : turnsLeft)(match, now) },
      { label: t.play_mistakes, value: now.mistakes.length + limit },
    ];
  },

  breakdown: (seat, now) => scoreParts(seat, now).map(({ label, count, each }) => ({ label, value: `${count} × ${signed(each)} = ${signed(count * each)}` })),
  result: (seat, now) => ({ won: Number(now.outcome === 'won'), lost: Number(now.outcome === 'lost'), score: score(seat, now) }),
};

/** @type {PlayMode} */
export const COOP = {
  rulebook,

  async open(link, side) {
    /** @type {CheckedJob<CoopSettings>} */
    const job = await Job.resolve(link);
    const { mix, turns, mistakes } = job.settings;
    const game = Job.deal(job, 0);
    const keyOf = (/** @type {string} */ giver) => new Map(game.cards.map((card) => [Seats.nameOf(card), Coop.roleOf(card, giver)]));
    const shared = { rules: matchRules, first: 'a', toFind: { target: Coop.targets(mix) }, keys: { a: keyOf('a'), b: keyOf('b') } };
    const board = Seats.dealt(job, game, (card) => Coop.roleOf(card, side));
    // In one order, the link is the same on both phones, and their room holds it once.
    const dealer = Address.ofGame(link);
    dealer.sort();
    const boardLink = Job.encode(dealer).length <= LONGEST_IN_ROOM ? dealer : undefined;
    return GameTable.opening(link, Seats.take(job, board, shared, { rules, limits: [turns, mistakes], dealer, boardLink }));
  },
};
