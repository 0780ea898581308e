// The labelled pictures on the rules page. Each entry of a legend names the part of the sheet that it explains.

Dom.all('figure[data-sheet]').forEach(async (figure) => {
  const [job] = await Promise.all([Job.resolve(new URLSearchParams(figure.dataset.sheet)), Fit.fonts()]);
  const [holder] = Dom.all('.picture', figure);
  Frame.show(holder, Sheets.of(job), [0]);
  const frame = /** @type {HTMLElement} */ (holder.firstElementChild);
  const whole = frame.getBoundingClientRect();
  Dom.all('[data-part]', figure).forEach((entry, index) => {
    const part = Dom.all(entry.dataset.part || '', frame)[0].getBoundingClientRect();
    const pin = Dom.make('b', { className: 'pin' }, String(index + 1));
    const onLeft = part.left - whole.left < whole.width / 2;
    pin.style.left = `${(100 * ((onLeft ? part.left : part.right) - whole.left)) / whole.width + (onLeft ? -2.6 : 2.6)}%`;
    pin.style.top = `${(100 * (part.top + part.height / 2 - whole.top)) / whole.height}%`;
    frame.append(pin);
  });
});
