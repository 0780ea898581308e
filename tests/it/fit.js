// Opens a self-contained sheet and lists what is cut off, too small, too near the edge or on top of something else.

window.inspect = async (url) => {
  const frame = Object.assign(document.createElement('iframe'), { src: url, width: 2400 });
  // It is laid out all the same, and painting it would take a quarter of the time.
  frame.style.visibility = 'hidden';
  await new Promise((resolve) => Object.assign(document.body.appendChild(frame), { onload: resolve }));
  const sheet = frame.contentDocument;
  await Promise.all([...sheet.fonts].map((face) => face.load()));
  await new Promise((resolve) => setTimeout(resolve));
  const faults = $$('.misfit', sheet).map((warning) => warning.textContent);
  const inside = (inner, outer, margin) =>
    inner.left - outer.left >= margin && outer.right - inner.right >= margin && inner.top - outer.top >= margin && outer.bottom - inner.bottom >= margin;
  // Each element is measured once, and into plain numbers, since each reading of a DOMRect is a call into the browser.
  const measured = new Map();
  const box = (element) => {
    if (!measured.has(element)) {
      const { left, top, width, height } = element.getBoundingClientRect();
      measured.set(element, { left, top, width, right: left + width, bottom: top + height });
    }
    return measured.get(element);
  };
  const name = (element) => `${element.className.baseVal ?? element.className} ${element.textContent.slice(0, 40)}`;
  const hasText = (element) => {
    for (let node = element.firstChild; node; node = node.nextSibling) if (node.nodeType === 3 && node.data.trim()) return true;
    return false;
  };
  const sizes = [];
  const margin = Math.min(8, parseFloat(new URLSearchParams(url).get('margin') ?? 8) - 0.5) * 3.7795;
  for (const page of $$('.page', sheet)) {
    const drawn = $$('*', page).filter((element) => !element.ownerSVGElement && box(element).width);
    for (const element of drawn) {
      if (!inside(box(element), box(page), margin) && !element.matches('.half, .fold')) faults.push(`near the edge: ${name(element)}`);
      if (!hasText(element)) continue;
      const size = parseFloat(getComputedStyle(element).fontSize) * 0.75;
      if (size < (page.closest('.layout-book') ? 7 : 6)) faults.push(`${size} pt: ${name(element)}`);
      if (element.closest('.grid')) sizes.push(size);
      for (const cell of ['.fit', '.card', '.box', '.top', '.label', '.row'].map((selector) => element.closest(selector)).filter(Boolean)) {
        if (!inside(box(element), box(cell), -0.6)) faults.push(`outside ${cell.className}: ${name(element)}`);
      }
    }
    const drawnOf = (selector) => $$(selector, page).filter((element) => measured.get(element)?.width);
    const parts = drawnOf('.fit, .badge, .qr, .run, .label h3, .fold, .row i, .picks, .tally > span');
    const blocks = drawnOf('.top, .strip, .card, .box, .label, .row, .score, .foot, .tally');
    for (const group of [parts, blocks]) {
      const boxes = group.map(box);
      boxes.forEach((one, index) => {
        const other = boxes.findIndex((two, at) => at > index && Math.min(one.right, two.right) - Math.max(one.left, two.left) > 0.6 && Math.min(one.bottom, two.bottom) - Math.max(one.top, two.top) > 0.6);
        if (other >= 0) faults.push(`${group[index].className} overlaps ${group[other].className}`);
      });
    }
  }
  const lostHeadings = $$('.heads .dropped', sheet).map((heading) => heading.textContent);
  const found = { faults, lostHeadings, pages: $$('.page', sheet).length, smallest: Math.min(...sizes), dropped: $$('.hint.dropped', sheet).map((hint) => hint.textContent) };
  frame.remove();
  return found;
};
