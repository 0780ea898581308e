// What the printer calls in its kept tab.

const Tab = (() => {
  /** What a slot takes from its surroundings, and so must carry along when it stands alone. Each costs time on every page. */
  const INHERITED = ['color', 'font-size', 'font-weight'];
  const leaves = /** @type {HTMLElement} */ (document.getElementById('leaves'));

  /**
   * The opening tag of a copy of `slot` that stands in the same place with nothing around it.
   * @param {HTMLElement} slot
   * @param {DOMRect} leaf
   */
  function freed(slot, leaf) {
    const { left, top, width, height } = slot.getBoundingClientRect();
    const style = getComputedStyle(slot);
    const copy = /** @type {HTMLElement} */ (document.createElement('div'));
    copy.className = `freed ${slot.className}`;
    copy.lang = slot.closest('[lang]')?.getAttribute('lang') || '';
    copy.style.cssText = `left:${left - leaf.left}px;top:${top - leaf.top}px;width:${width}px;height:${height}px`;
    for (const name of INHERITED) copy.style.setProperty(name, style.getPropertyValue(name));
    return openingTag(copy);
  }

  /** @param {Element} element */
  function openingTag(element) {
    return /** @type {Element} */ (element.cloneNode(false)).outerHTML.replace(/<\/[^<]*$/, '');
  }

  return {
    /**
     * Replaces the pages. Returns, as JSON, the first text that cannot be printed.
     * @param {string} html
     */
    show(html) {
      leaves.innerHTML = html;
      return JSON.stringify(Fit.all(leaves)[0] || null);
    },

    /** For each page, as JSON, the markup to put before, between and after its slots' contents to print them alone. */
    wrappers() {
      const wrap = (/** @type {Element} */ leaf) => {
        const place = leaf.getBoundingClientRect();
        const slots = Array.from(leaf.querySelectorAll('sheet-slot'), (slot) => freed(/** @type {HTMLElement} */ (slot), place));
        return [...slots, `</${leaf.localName}>`].map((tag, index) => (index ? '</div>' : openingTag(leaf)) + tag);
      };
      return JSON.stringify(Array.from(leaves.querySelectorAll(':scope > .leaf'), wrap));
    },
  };
})();
