// Shows a leaf on a screen, scaled to the width that it is given.

const Frame = (() => {
  /** @param {Element} frame */
  function scale(frame) {
    const leaf = /** @type {HTMLElement} */ (frame.firstElementChild);
    // Unless it is turned a little, Firefox snaps thin lines to pixels and loses some.
    leaf.style.transform = `scale(${frame.clientWidth / leaf.offsetWidth}) rotate(0.002deg)`;
  }

  const observer = new ResizeObserver((changes) => changes.forEach(({ target }) => (target.isConnected ? scale(target) : observer.unobserve(target))));

  return {
    /**
     * Puts leaves into `holder`, and returns what cannot be printed.
     * @param {HTMLElement} holder
     * @param {ReturnType<typeof Sheets.of>} sheets
     * @param {number[]} indexes
     */
    show(holder, sheets, indexes) {
      const frames = indexes.map((index) => Dom.make('div', { className: 'frame' }, sheets.leaf(index)));
      holder.style.setProperty('--ratio', String(sheets.height / sheets.width));
      holder.replaceChildren(...frames);
      const misfits = Fit.all(holder);
      frames.forEach(scale);
      frames.forEach((frame) => observer.observe(frame));
      return misfits;
    },
  };
})();
