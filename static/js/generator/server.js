// The two things that only a server can do.

const Server = (() => {
  /**
   * @param {string} url
   * @param {RequestInit} request
   */
  async function ask(url, request) {
    const response = await fetch(url, request).catch(() => {
      throw new Problem('the server cannot be reached', 'Check the connection. Print works without it.');
    });
    if (response.ok) return response;
    const problem = await response.json().catch(() => ({}));
    throw new Error(problem.detail || `The server answered ${response.status}. Try again.`);
  }

  return {
    /**
     * @param {Blob} file
     * @param {string} column
     * @returns {Promise<Reading>}
     */
    async readWorkbook(file, column) {
      if (DATA.maxGames === null) {
        throw new Problem('this page cannot open a workbook or a document by itself', 'Copy the column of words, and paste it here.');
      }
      const response = await ask(`words.json?${new URLSearchParams({ column })}`, { method: 'POST', body: file });
      /** @type {{ words: string[], notes: string[], note_kinds: Note['kind'][] }} */
      const read = await response.json();
      return { words: read.words, notes: read.notes.map((text, index) => ({ kind: read.note_kinds[index], text })) };
    },

    /** @param {URLSearchParams} state */
    async download(state) {
      const query = new URLSearchParams([...state].filter(([name]) => name !== 'words' && DATA.options.some((field) => field.name === name)));
      const body = new FormData();
      body.set('words', state.get('words') || '');
      const id = state.get('id') || '';
      const response = await ask(`games/${encodeURIComponent(id)}.pdf?${query}`, state.has('words') ? { method: 'POST', body } : {});
      const href = URL.createObjectURL(await response.blob());
      Dom.make('a', { href, download: `cluepad-${id}.pdf` }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60000);
    },
  };
})();
