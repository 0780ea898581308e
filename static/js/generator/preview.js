// The sheets: a few on the screen, and all of them for the printer.

const Preview = (() => {
  /** @type {ReturnType<typeof Sheets.of> | undefined} */
  let sheets;
  let [first, perView, hidden] = [0, 2, false];

  const explain = (/** @type {Misfit} */ misfit) => Fit.explain(misfit, { too_small: Language.say('too_small'), no_font: Language.say('no_font') });

  /** Only the leaves in view exist, so a pack of any length follows at once. */
  function draw() {
    if (!sheets) return;
    const { count } = sheets;
    first = Math.max(0, Math.min(first, Math.floor((count - 1) / perView) * perView));
    const shown = range(Math.min(perView, count - first)).map((index) => first + index);
    const [misfit] = Miniature.show(Dom.get('sheets'), sheets, hidden ? [] : shown);
    Dom.say('misfit', misfit ? explain(misfit) : '');
    Dom.get('covered').hidden = !hidden;
    Dom.get('skipping').hidden = hidden;
    Dom.get('pager').hidden = hidden || count <= perView;
    Dom.get('place').textContent = Language.say('generator_place', { shown: `${shown.length > 1 ? `${first + 1}–` : ''}${first + shown.length}`, count });
    Dom.input('earlier').disabled = first === 0;
    Dom.input('later').disabled = first + perView >= count;
  }

  /** Lays out every leaf for the printer, unless that is done. Returns what cannot be printed. */
  function prepare() {
    const paper = Dom.get('paper');
    if (!sheets || paper.firstChild) return [];
    for (const index of range(sheets.count)) paper.append(sheets.leaf(index));
    return Fit.all(paper);
  }

  const clear = () => Dom.get('paper').replaceChildren();
  const turn = (/** @type {number} */ views) => () => {
    first += views * perView;
    draw();
  };
  Dom.get('earlier').onclick = turn(-1);
  Dom.get('later').onclick = turn(1);
  window.addEventListener('beforeprint', prepare);

  return {
    /**
     * Calls `listener` with the key of any word that is pressed on a sheet.
     * @param {(key: string) => void} listener
     */
    onWord(listener) {
      Dom.get('sheets').onclick = ({ target }) => {
        const face = /** @type {Element} */ (target).closest('.card, .word')?.querySelector('bdi, .art');
        const key = face && sheets?.keyOf(face.getAttribute('aria-label') || face.textContent || '');
        if (key) listener(key);
      };
    },

    print() {
      clear();
      const [misfit] = prepare();
      if (misfit) Dom.say('misfit', explain(misfit));
      else window.print();
    },

    /**
     * @param {CheckedJob} job
     * @param {boolean} hide
     */
    show(job, hide) {
      const { layout } = job.options;
      [sheets, hidden] = [Sheets.of(job), hide];
      perView = layout === 'page' ? Math.max(2, job.sides.length) : 2;
      // A puzzle's answers are not shown until their page is turned to.
      if (job.supply.book) perView = 1;
      clear();
      Dom.get('page-size').textContent = `@page { size: ${sheets.width}mm ${sheets.height}mm; margin: 0 }`;
      Dom.get('sheets').dataset.across = String(perView);
      Dom.get('advice').textContent = `${Language.say('generator_pages', { count: sheets.count })} ${Language.say(`advice_${layout}`)}`;
      draw();
    },
  };
})();
