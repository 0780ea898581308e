// Fills the blank sheets that `src/html/blank.rs` renders, so that the markup exists once.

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
   * Copies of `blank` with the tokens replaced: none, one, or one for each item.
   * @param {Node} blank
   * @param {Scope} scope
   * @returns {Node[]}
   */
  function filled(blank, scope) {
    /** @type {(text: string, values: Scope) => string} */
    const replaced = (text, values) => text.replace(/⟦([\w.]+)⟧/g, (_, path) => lookUp(values, path) ?? '');
    if (!(blank instanceof Element)) return blank instanceof Text ? [new Text(replaced(blank.data, scope))] : [];
    const [condition, each] = [blank.getAttribute('data-if'), blank.getAttribute('data-each')];
    if (condition && !lookUp(scope, condition)) return [];
    /** @type {Scope[]} */
    const scopes = each ? (lookUp(scope, each) || []).map((/** @type {unknown} */ item) => ({ ...scope, [each]: item })) : [scope];
    return scopes.map((values) => {
      const copy = /** @type {Element} */ (document.importNode(blank, false));
      for (const { name, value } of blank.attributes) {
        if (value.includes('⟦')) copy.setAttribute(name, replaced(value, values));
      }
      copy.append(...Array.from(blank.childNodes).flatMap((child) => filled(child, values)));
      return copy;
    });
  }

  /**
   * @param {string} kind
   * @param {Scope} scope
   */
  function make(kind, scope) {
    const { content } = /** @type {HTMLTemplateElement} */ (document.getElementById(`blank-${kind}`));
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
      const leaf = (/** @type {number} */ index) => {
        const element = make('leaf', { t, sheet });
        element.append(...plan[index].map((spot) => Page.at(job, t, spot)).map((page) => make(page.kind, { t, sheet, page })));
        return element;
      };
      return { count: plan.length, width: sheet.width, height: sheet.height, leaf };
    },
  };
})();
