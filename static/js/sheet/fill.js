// Fills the stencils that `src/html/stencil.rs` renders, so that the markup exists once.

const Sheets = (() => {
  /** @typedef {Record<string, any>} Scope Values by path. Inside a `data-each`, the list's path leads to one item. */

  /**
   * @param {Scope} scope
   * @param {string} path
   * @returns {any}
   */
  function lookUp(scope, path) {
    const dot = path.lastIndexOf('.');
    return path in scope || dot < 0 ? scope[path] : lookUp(scope, path.slice(0, dot))?.[path.slice(dot + 1)];
  }

  /**
   * Copies of `stencil` with the tokens replaced: none, one, or one for each item.
   * @param {Node} stencil
   * @param {Scope} scope
   * @returns {Node[]}
   */
  function filled(stencil, scope) {
    /** @type {(text: string, values: Scope) => string} */
    const replaced = (text, values) => text.replace(/⟦([\w.]+)⟧/g, (_, path) => lookUp(values, path) ?? '');
    if (!(stencil instanceof Element)) return stencil instanceof Text ? [new Text(replaced(stencil.data, scope))] : [];
    const [condition, each] = [stencil.getAttribute('data-if'), stencil.getAttribute('data-each')];
    if (condition && !lookUp(scope, condition)) return [];
    /** @type {Scope[]} */
    const scopes = each ? (lookUp(scope, each) || []).map((/** @type {unknown} */ item) => ({ ...scope, [each]: item })) : [scope];
    return scopes.map((values) => {
      const copy = /** @type {Element} */ (document.importNode(stencil, false));
      for (const { name, value } of stencil.attributes) {
        if (value.includes('⟦')) copy.setAttribute(name, replaced(value, values));
      }
      copy.append(...Array.from(stencil.childNodes).flatMap((child) => filled(child, values)));
      return copy;
    });
  }

  /**
   * @param {string} kind
   * @param {Scope} scope
   */
  function make(kind, scope) {
    const { content } = /** @type {HTMLTemplateElement} */ (document.getElementById(`stencil-${kind}`));
    return /** @type {HTMLElement} */ (filled(content.children[0], scope)[0]);
  }

  return {
    /**
     * A job's leaves, each made when it is asked for.
     * @param {CheckedJob} job
     */
    of(job) {
      const t = Page.strings(job);
      const sheet = Page.style(job, t);
      const plan = Plan.leaves(job);
      /** @type {Map<number, Game>} */
      const games = new Map();
      /** @param {Spot} spot */
      const pageAt = (spot) => {
        if (!spot) return { kind: 'blank' };
        if (spot.game === undefined) return Page.rules(job, t, spot.side);
        // A game is dealt when its first page is needed, and its other pages share that deal.
        const game = games.get(spot.game) || Job.deal(job, spot.game);
        games.set(spot.game, game);
        return Page.sheet(job, t, game, spot.side);
      };
      const leaf = (/** @type {number} */ index) => {
        const element = make('leaf', { t, sheet });
        for (const page of plan[index].map(pageAt)) element.append(make(page.kind, { t, sheet, page }));
        return element;
      };
      return { count: plan.length, width: sheet.width, height: sheet.height, leaf };
    },
  };
})();
