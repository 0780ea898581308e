// What the printer calls in its kept tab.

const Tab = (() => {
  /** What a slot takes from its surroundings, and so must carry along when it stands alone. Each costs time on every page. */
  const INHERITED = ['color', 'font-size', 'font-weight'];
  const leaves = /** @type {HTMLElement} */ (document.getElementById('leaves'));
  /** Whether a slot that stands alone keeps its ancestors, as elements with no box, so that any selector still finds it. */
  let keepsAncestors = false;

  /** @param {Element} slot */
  function ancestors(slot) {
    const found = [];
    for (let parent = slot.parentElement; keepsAncestors && parent && !parent.matches('.leaf'); parent = parent.parentElement) {
      const copy = /** @type {Element} */ (parent.cloneNode(false));
      copy.toggleAttribute('data-boxless');
      found.unshift(copy);
    }
    return found;
  }

  /**
   * Waits for the pictures in `text`, which even as `data:` URLs would not be there when the page is printed.
   * @param {string} text
   */
  function pictures(text) {
    const urls = new Set(text.includes('data:image/') ? text.match(/data:image\/[\w+]+;base64,[\w+/=]+/g) : []);
    return Promise.all(Array.from(urls, (src) => Object.assign(new Image(), { src }).decode().catch(() => {})));
  }

  /**
   * An empty copy of `slot` that stands in the same place with nothing around it.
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
    return copy;
  }

  /** @param {Element} element */
  function openingTag(element) {
    return /** @type {Element} */ (element.cloneNode(false)).outerHTML.replace(/<\/[^<]*$/, '');
  }

  /** @param {Element} element */
  const closingTag = (element) => `</${element.localName}>`;

  const stylesReady = pictures(document.head.textContent || '');

  return {
    keepAncestors() {
      keepsAncestors = true;
    },

    /**
     * Replaces the pages. Returns, as JSON, the first text that cannot be printed.
     * @param {string} html
     */
    async show(html) {
      leaves.innerHTML = html;
      await Promise.all([stylesReady, pictures(html)]);
      return JSON.stringify(Fit.all(leaves)[0] || null);
    },

    /** For each page, as JSON, the markup to put before, between and after its slots' contents to print them alone. */
    wrappers() {
      const wrap = (/** @type {Element} */ leaf) => {
        const place = leaf.getBoundingClientRect();
        const parts = [openingTag(leaf)];
        for (const slot of leaf.querySelectorAll('sheet-slot')) {
          const around = [...ancestors(slot), freed(/** @type {HTMLElement} */ (slot), place)];
          parts.push(parts.pop() + around.map(openingTag).join(''), around.reverse().map(closingTag).join(''));
        }
        parts.push(parts.pop() + closingTag(leaf));
        return parts;
      };
      return JSON.stringify(Array.from(leaves.querySelectorAll(':scope > .leaf'), wrap));
    },
  };
})();
