// A built site knows its packs, so the id on one of their sheets opens that game and not the standard one.

import { DATA, defaultOf } from '../base/data.js';
import * as Id from '../game/id.js';
import * as Job from './job.js';
import * as Run from './run.js';
import * as Sources from './source.js';

/** @import { SitePack } from '../base/data.js' */
/** @import { GameId } from '../game/id.js' */

/** @type {(pack: SitePack, id: GameId) => number} */
function distance(pack, id) {
  const start = Id.parse(pack.start);
  const firstDay = Id.day(start);
  if (firstDay !== undefined) return (Id.day(id) ?? NaN) - firstDay;
  return id.series === start.series ? id.number - start.number : NaN;
}

/**
 * The pack that has the id in `state`, that game's page, and its state if a link can hold it.
 * @param {URLSearchParams} state
 */
export function find(state) {
  let id;
  try {
    id = Id.parse(state.get('id') || '');
  } catch {
    return undefined;
  }
  for (const pack of DATA.packs) {
    const steps = distance(pack, id);
    if (!(steps >= 0 && steps < pack.games * pack.step && steps % pack.step === 0)) continue;
    const index = steps / pack.step;
    const link = pack.link === null ? undefined : Run.at(new URLSearchParams(pack.link), index);
    const game = link && Job.changed(link, { id: state.get('id') || '', title: (link.get('title') || '').replace(/\{n\}/g, String(pack.place + index + 1)) });
    const page = `games/${encodeURIComponent(Id.text(Id.after(Id.parse(pack.start), steps)))}/game.html`;
    return { ...pack, page, game, isOpen: Boolean(game && Job.dealAlike(game, state)) };
  }
  return undefined;
}

/** @param {URLSearchParams} state */
const isBare = (state) => [...state.keys()].join() === 'id';

/**
 * A link with an id and nothing else means the pack's game. So does one that was printed before its list changed.
 * @param {URLSearchParams} link
 * @returns {URLSearchParams}
 */
export function opened(link) {
  const { game, isOpen, printedList } = find(link) || {};
  if (!game || isOpen) return link;
  if (isBare(link)) return game;
  return printedList && printedList === Sources.listNames(link).join() ? Job.changed(link, { list: game.get('list') || '' }) : link;
}

/**
 * A link that cannot be taken for a pack's game unless it is one.
 * @param {URLSearchParams} link
 */
export const pinned = (link) => (isBare(link) && find(link)?.isOpen === false ? Job.changed(link, { list: defaultOf('list') }) : link);
