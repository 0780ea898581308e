// The code to paste on a game's page. Without a base URL, only the browser knows where the site is.

for (const snippet of Dom.all('.snippet')) {
  const box = /** @type {HTMLTextAreaElement} */ (snippet.querySelector('textarea'));
  const [button] = Dom.all('button', snippet);
  const unknown = Dom.get('snippets').dataset.unknownAddress;
  if (unknown) box.value = box.value.split(`${unknown}/`).join(new URL('../../', location.href).href);
  box.onfocus = () => box.select();
  button.onclick = () => Dom.copy(button, box.value, '✓');
}
