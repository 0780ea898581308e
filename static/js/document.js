// Fits a self-contained file when it opens, and on a narrow screen scales its pages to the width.

// Some hosts answer the address of a game's page with its sheets, which hold every key.
if (location.protocol !== 'file:' && /\/games\/[^/.]+\/?$/.test(location.pathname)) location.replace(location.pathname.replace(/\/?$/, '/game.html'));

Fit.fonts().then(() => {
  const [misfit] = Fit.all(document.body.querySelector('main') || document.body);
  if (misfit) {
    const warning = Object.assign(document.createElement('p'), { className: 'misfit', textContent: Fit.explain(misfit) });
    document.body.prepend(warning);
  }
  Object.assign(document.getElementById('print-sheets') || {}, { hidden: false, onclick: () => window.print() });
  const scale = () => {
    const ratio = document.documentElement.clientWidth / (/** @type {HTMLElement | null} */ (document.querySelector('.leaf'))?.offsetWidth || 1);
    document.body.classList.toggle('narrowed', ratio < 1);
    document.body.style.setProperty('--narrowed', String(ratio));
  };
  window.addEventListener('resize', scale);
  scale();
});
