// A built site knows its packs, so the id on one of their sheets opens that game and not the standard one.

/**
 * @typedef {object} SitePack
 * @property {string} name
 * @property {string} start
 * @property {number} games
 * @property {number} step How far apart its ids are.
 * @property {string | null} link The generator's state for its first game, unless its words are too many for a link.
 */

const Packs = (() => {
  /** The options that decide which game an id gives. */
  const DECIDING = ['mode', 'level', 'list', 'words', 'own', 'skip', 'mix', 'first'];
  /** The state that a typed id last brought in. */
  let adopted = /** @type {URLSearchParams | undefined} */ (undefined);

  /** @type {(one: URLSearchParams, other: URLSearchParams) => boolean} */
  const areAlike = (one, other) => DECIDING.every((name) => (one.get(name) || defaultOf(name)) === (other.get(name) || defaultOf(name)));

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
  function find(state) {
    let id;
    try {
      id = Id.parse(state.get('id') || '');
    } catch {
      return undefined;
    }
    for (const pack of DATA.packs) {
      const steps = distance(pack, id);
      if (!(steps >= 0 && steps < pack.games * pack.step && steps % pack.step === 0)) continue;
      const game = pack.link === null ? undefined : Job.changed(new URLSearchParams(pack.link), { id: state.get('id') || '' });
      const page = `games/${encodeURIComponent(Id.text(Id.after(Id.parse(pack.start), steps)))}/game.html`;
      return { name: pack.name, page, game, isOpen: Boolean(game && areAlike(game, state)) };
    }
    return undefined;
  }

  /** @param {URLSearchParams} state */
  const isBare = (state) => [...state.keys()].join() === 'id';

  return {
    find,

    /**
     * The state once its id has been typed. Choices that differ from the `usual` ones are the visitor's, and stay.
     * @type {(state: URLSearchParams, usual: URLSearchParams) => URLSearchParams}
     */
    typed(state, usual) {
      const found = find(state);
      const wasAdopted = adopted && areAlike(adopted, state);
      if (found?.isOpen || !(wasAdopted || areAlike(usual, state))) return state;
      adopted = found?.game && new URLSearchParams(found.game);
      return found?.game || (wasAdopted ? Job.changed(usual, { id: state.get('id') || '' }) : state);
    },

    /**
     * A link with an id and nothing else means the pack's game.
     * @param {URLSearchParams} link
     * @returns {URLSearchParams}
     */
    opened: (link) => (isBare(link) ? Packs.typed(link, link) : link),

    /**
     * A link that cannot be taken for a pack's game unless it is one.
     * @param {URLSearchParams} link
     */
    pinned: (link) => (isBare(link) && find(link)?.isOpen === false ? Job.changed(link, { list: defaultOf('list') }) : link),
  };
})();
