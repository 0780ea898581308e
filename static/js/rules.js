// The labelled pictures on the rules page. Each item of a legend names the part of the sheet that it explains.

Dom.all('figure[data-sheet]').forEach(async (figure) => {
  const [job] = await Promise.all([Job.resolve(new URLSearchParams(figure.dataset.sheet)), Fit.fonts()]);
  const [holder] = Dom.all('.picture', figure);
  Miniature.show(holder, Sheets.of(job), [0]);
  const miniature = /** @type {HTMLElement} */ (holder.firstElementChild);
  const whole = miniature.getBoundingClientRect();
  Dom.all('[data-part]', figure).forEach((item, index) => {
    const part = Dom.all(item.dataset.part || '', miniature)[0].getBoundingClientRect();
    const pin = Dom.make('b', { className: 'pin' }, String(index + 1));
    const onLeft = part.left - whole.left < whole.width / 2;
    pin.style.left = `${(100 * ((onLeft ? part.left : part.right) - whole.left)) / whole.width + (onLeft ? -2.6 : 2.6)}%`;
    pin.style.top = `${(100 * (part.top + part.height / 2 - whole.top)) / whole.height}%`;
    miniature.append(pin);
  });
});
