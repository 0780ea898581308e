// The play page: it opens the game and side that the address names, or the first screen.

import { declaredMode } from '../base/data.js';
import * as Dom from '../base/dom.js';
import { Problem } from '../base/problem.js';
import * as Job from '../job/job.js';
import * as Packs from '../job/packs.js';
import * as Language from '../locale/language.js';
import * as Modes from '../mode/modes.js';
import * as Address from '../play/address.js';
import * as Dialog from '../play/dialog.js';
import * as Lobby from '../play/lobby.js';
import * as PlayModes from '../play/modes/modes.js';
import * as Saved from '../play/saved.js';
import '../play/spoken.js';
import * as Start from '../play/start.js';
import { ignoreSecondTaps } from '../widgets/double-taps.js';

/** @import { Opening } from '../play/rules.js' */

let openings = 0;
let leave = () => {};

/** @param {string} view */
function reveal(view) {
  for (const part of Dom.all('#first-screen, #lobby, #game, #puzzle')) part.hidden = part.id !== view;
  document.body.dataset.state = view;
  window.scrollTo(0, 0);
}

/** @param {URLSearchParams} link */
const withId = (link) => Job.changed(link, { id: Job.realId(link.get('id') || 'random', link) });

/** @type {(link: URLSearchParams, problem: string) => void} */
function showStart(link, problem) {
  Start.show(link, problem);
  reveal('first-screen');
}

/**
 * The seat that this phone already has at the game for which a link brings only moves, with those moves.
 * @param {URLSearchParams} link
 */
function ownSeat(link) {
  const mode = Modes.of(link);
  const own = Saved.linkTo(link.get('seat') || '', declaredMode(mode.name).sides.filter((side) => !mode.hidesId(side)));
  if (!own) throw new Problem('no_seat');
  return Job.changed(own, { moves: link.get('moves') || '' });
}

/**
 * Gets ready what a link leads to, unless that is the first screen.
 * @type {(link: URLSearchParams) => Promise<Opening | undefined>}
 */
async function openingOf(link) {
  if (link.has('seat')) return openingOf(ownSeat(link));
  const side = PlayModes.of(link).onlySide || Job.variant(link).options.side;
  const hasSide = !['all', 'host'].includes(side);
  if (!hasSide && (link.has('seats') || Address.roomOf(link).token)) return Lobby.opening(link, (game, seat) => PlayModes.of(game).open(game, seat));
  if (!link.has('id') && !link.has('board') && !(hasSide && Modes.of(link).hidesId(side))) throw Address.cutShort();
  if (!hasSide) return undefined;
  const game = await PlayModes.of(link).open(link, side);
  return Lobby.warning(link, game) || game;
}

async function open() {
  const opening = ++openings;
  Dialog.close();
  leave();
  leave = () => {};
  const given = Address.current();
  const opened = Job.encode(given) ? Packs.opened(given) : Job.forVisitor(given);
  let link = PlayModes.mended(opened === given || given.has('side') ? opened : Job.forPlay(opened));
  // An invitation is for one game, so it is never given an id that it lacks.
  const isInvitation = ['board', 'room', 'check', 'moves', 'seats'].some((name) => link.has(name));
  if (!isInvitation) link = withId(link);
  Address.settle(link);
  await Language.followIfRead(Job.language(link));
  if (opening !== openings) return;
  try {
    const game = await openingOf(link);
    if (opening !== openings) return;
    if (!game) return showStart(link, '');
    Address.settle(game.link);
    reveal(game.view);
    const left = game.show();
    // Showing a game can lead straight on to another address.
    if (opening === openings) leave = left;
    else left();
  } catch (error) {
    if (opening !== openings) return;
    // A link that names no game leaves nothing to try again.
    const kept = link.has('id') ? link : new URLSearchParams([...link].filter(([name]) => ['mode', 'lang'].includes(name)));
    // Few options have a field here, so the one at fault is named.
    const { field } = Problem.from(error);
    const message = Language.explain(error);
    showStart(withId(kept), ['', 'id', 'list', 'words'].includes(field) ? message : `${field}: ${message}`);
  }
}

Language.onChange((isChosen) => {
  if (!isChosen) return;
  Dialog.close();
  Address.replace(Address.current());
});
ignoreSecondTaps();
window.addEventListener('hashchange', open);
open();
