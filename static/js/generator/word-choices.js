// The choices about a board's words that no single control holds: the second line, and the words left out.

const WordChoices = (() => {
  const names = Dom.input('picture-names');
  names.append(...DATA.pictures.languages.map((code) => new Option(DATA.locales[code]?.name || code, code)));

  /** @param {URLSearchParams} state */
  const hasPictures = (state) => Sources.listNames(state).includes(DATA.pictures.list) || Split.typed(state.get('words')?.slice(0, 1000) || '').some(({ text }) => Pictures.isEmoji(text));
  /** @param {URLSearchParams} state */
  const language = (state) => (hasPictures(state) && Pictures.language(state.get('gloss') || '')) || '';
  /** @param {URLSearchParams} state */
  const skipped = (state) => Split.typed(state.get('skip') || '').map(({ text }) => text);

  return {
    /**
     * How to read the words of a link.
     * @param {URLSearchParams} state
     * @returns {Hints}
     */
    hints: (state) => ({ column: state.get('column') || '', headings: state.get('headings') || '', gloss: language(state) ? Beside.LINKED_GLOSS : state.get('gloss') || '' }),

    /**
     * Makes `gloss` and `own` agree with the words and the list in `state`.
     * @param {URLSearchParams} state
     */
    settle(state) {
      const gloss = language(state) || (state.get('words')?.includes('\t') && state.has('gloss') ? Beside.LINKED_GLOSS : '');
      if (gloss) state.set('gloss', gloss);
      else state.delete('gloss');
      if (!state.has('words')) state.delete('own');
    },

    /** @param {URLSearchParams} state */
    show(state) {
      /** @type {HTMLElement} */ (names.closest('label')).hidden = !hasPictures(state);
      names.value = language(state);
      Dom.get('own-field').hidden = !state.has('words') || !Sources.listNames(state).length;
      const words = skipped(state);
      Dom.get('skipped').textContent = words.length ? `Left out: ${words.join(', ')}` : 'Press a word to replace it.';
      Dom.get('unskip').hidden = !words.length;
    },

    /** @param {(edit: (state: URLSearchParams) => void) => void} change */
    listen(change) {
      /** @param {(words: string[]) => string[]} edit */
      const changeSkipped = (edit) => change((state) => {
        const value = Sources.skipValue(edit(skipped(state)));
        if (value) state.set('skip', value);
        else state.delete('skip');
      });
      names.onchange = () => change((state) => state.set('gloss', names.value));
      Preview.onWord((key) => changeSkipped((words) => [...words, key]));
      Dom.get('unskip').onclick = () => changeSkipped((words) => words.slice(0, -1));
    },
  };
})();
