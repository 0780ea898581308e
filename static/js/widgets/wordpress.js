// WordPress puts a frame from oEmbed into a sandbox, and gives it a secret in its fragment. It shows the frame once that
// has told its height. The sandbox opens no tab, so WordPress is asked to follow the frame's links.

import * as Dom from '../base/dom.js';

export function greetWordPress() {
  const secret = location.hash.match(/secret=(\w+)/)?.[1];
  if (!secret || window.parent === window) return;
  /** @type {(message: string, value: string | number) => void} */
  const tell = (message, value) => window.parent.postMessage({ message, value, secret }, '*');
  const tellHeight = () => tell('height', Number(Dom.get('still').dataset.height));
  tellHeight();
  window.addEventListener('message', ({ data }) => data?.message === 'ready' && tellHeight());
  for (const link of Dom.all('a[target=_blank]')) {
    link.onclick = (event) => {
      event.preventDefault();
      tell('link', /** @type {HTMLAnchorElement} */ (link).href);
    };
  }
}
