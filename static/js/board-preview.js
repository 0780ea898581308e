// Keeps each word of a game's page or frame whole in its card.

for (const board of document.querySelectorAll('.board-preview')) {
  const fit = () => Fit.again(/** @type {HTMLElement} */ (board));
  Fit.fonts().then(() => new ResizeObserver(fit).observe(board));
}
