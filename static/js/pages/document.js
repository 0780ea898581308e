// Fits a self-contained file when it opens, and on a narrow screen scales its pages to the width.

import * as Fit from '../base/fit.js';

// Some hosts answer the address of a game's page with its sheets, which hold every key.
if (location.protocol !== 'file:' && /\/games\/[^/.]+\/?$/.test(location.pathname)) location.replace(location.pathname.replace(/\/?$/, '/game.html'));

Fit.roundFontSizes();
Fit.allFonts().then(() => {
  const leaves = document.body.querySelector('main') || document.body;
  const [misfit] = Fit.all(leaves);
  if (misfit) {
    const t = { too_small: leaves.dataset.tooSmall, no_font: leaves.dataset.noFont };
    const warning = Object.assign(document.createElement('p'), { className: 'misfit', dir: 'auto', textContent: Fit.explain(misfit, t) });
    document.body.prepend(warning);
  }
  Object.assign(document.getElementById('print-sheets') || {}, { hidden: false, onclick: () => window.print() });
  const scale = () => {
    const ratio = document.documentElement.clientWidth / (/** @type {HTMLElement | null} */ (document.querySelector('.leaf'))?.offsetWidth || 1);
    document.body.classList.toggle('narrowed', ratio < 1);
    // Setting the property restyles every sheet.
    if (ratio < 1) document.body.style.setProperty('--narrowed', String(ratio));
  };
  window.addEventListener('resize', scale);
  scale();
});
