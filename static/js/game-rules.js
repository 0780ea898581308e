// The rules on a game's page are in the game's language. The rules page has them in any other.

Language.onChange(() => {
  const [link, isTranslated] = [Dom.get('to-rules'), Language.code() !== Dom.get('rules').lang];
  Dom.get('rules').hidden = isTranslated;
  link.setAttribute('href', (isTranslated && link.dataset.translated) || '#rules');
});
