// Fits a self-contained file when it opens.

Fit.fonts().then(() => {
  const [misfit] = Fit.all(document.body.querySelector('main') || document.body);
  if (misfit) {
    const warning = Object.assign(document.createElement('p'), { className: 'misfit', textContent: Fit.explain(misfit) });
    document.body.prepend(warning);
  }
});
