// A game's page. Its code to paste needs the site's address, and without a base URL only the browser knows that.

for (const snippet of Dom.all('.snippet')) {
  const box = /** @type {HTMLTextAreaElement} */ (snippet.querySelector('textarea'));
  const [button] = Dom.all('button', snippet);
  const unknown = Dom.get('snippets').dataset.unknownAddress;
  if (unknown) box.value = box.value.split(`${unknown}/`).join(new URL('../../', location.href).href);
  box.onfocus = () => box.select();
  button.onclick = () => Dom.copy(button, box.value);
}

// The rules on this page are in the game's language. The rules page has them in any other.
Language.onChange(() => {
  const [link, isTranslated] = [Dom.get('to-rules'), Language.code() !== Dom.get('rules').lang];
  Dom.get('rules').hidden = isTranslated;
  link.setAttribute('href', (isTranslated && link.dataset.translated) || '#rules');
});
