// A question that slides up over the game. Safari 15.0 has no <dialog>.

const Dialog = (() => {
  const veil = Dom.get('veil');
  /** @type {Element | null} */
  let opener = null;

  function close() {
    if (veil.hidden) return;
    veil.hidden = true;
    Dom.get('dialog-body').replaceChildren();
    Dom.get('main').removeAttribute('aria-hidden');
    if (opener instanceof HTMLElement) opener.focus();
  }

  Dom.get('dialog-close').onclick = close;
  veil.onclick = ({ target }) => target === veil && close();
  veil.onkeydown = (event) => {
    if (event.key === 'Escape') close();
    const stops = Dom.all('button, input', veil);
    const [edge, other] = event.shiftKey ? [stops[0], stops[stops.length - 1]] : [stops[stops.length - 1], stops[0]];
    if (event.key === 'Tab' && document.activeElement === edge) {
      event.preventDefault();
      other.focus();
    }
  };

  return {
    close,

    /**
     * @param {string} title
     * @param {string} text
     * @param {Node[]} parts
     */
    open(title, text, parts) {
      opener = document.activeElement;
      Dom.get('dialog-title').textContent = title;
      Dom.get('dialog-text').textContent = text;
      Dom.get('dialog-body').replaceChildren(...parts);
      veil.hidden = false;
      Dom.all('button', veil)[0].focus();
      Dom.get('main').setAttribute('aria-hidden', 'true');
    },
  };
})();
