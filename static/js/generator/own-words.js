// A user's own words: dropped, picked or pasted.

const OwnWords = (() => {
  const SHOWN_WORDS = 500;
  /** The files in force, kept so that another column can be chosen. */
  let files = /** @type {File[]} */ ([]);
  /** What reading them gave. A link holds only the words. */
  let last = { value: '', notes: /** @type {Note[]} */ ([]) };

  /**
   * @param {File} file
   * @param {string} column
   */
  async function readFile(file, column) {
    try {
      const bytes = new Uint8Array(await file.arrayBuffer());
      return { name: file.name, ...(Decode.isZip(bytes) ? await Server.readWorkbook(file, column) : Read.file(bytes, column)) };
    } catch (error) {
      throw file.name && error instanceof Error ? new Error(`${file.name}: ${error.message}`) : error;
    }
  }

  return {
    /**
     * The state with these files' words in force. It throws, and changes nothing, if they make no game.
     * @param {URLSearchParams} state
     * @param {File[]} [chosen] By default, the files in force.
     */
    async adopt(state, chosen = files) {
      const next = new URLSearchParams(state);
      if (!chosen.length) return next;
      if (chosen.reduce((sum, file) => sum + file.size, 0) > DATA.limits.bytes) throw Refusal.tooManyBytes();
      if (chosen !== files && files.length) next.delete('column');
      const { words, notes } = Read.merge(await Promise.all(chosen.map((file) => readFile(file, next.get('column') || ''))));
      if (!state.has('words')) next.delete('list');
      next.set('words', Split.joinTyped(words));
      await Job.resolve(next).catch((error) => {
        throw new Error(error.message + (notes.length ? ` (Notes: ${notes.map((note) => note.text).join('; ')}.)` : ''));
      });
      [files, last] = [chosen, { value: next.get('words') || '', notes }];
      return next;
    },

    /** @param {CheckedJob} job */
    show({ own, options }) {
      const isLast = options.words === last.value;
      if (!isLast) files = [];
      Dom.get('own').hidden = !own;
      if (!own) return;
      const more = own.words.length - SHOWN_WORDS;
      Dom.get('own-count').textContent = `${counted(own.words.length, 'word')} of your own`;
      Dom.get('own-words').replaceChildren(
        ...own.words.slice(0, SHOWN_WORDS).map((word) => Dom.make('li', { dir: 'auto' }, word)),
        ...(more > 0 ? [Dom.make('li', {}, `… and ${more} more`)] : []),
      );
      const notes = isLast ? last.notes : own.notes;
      Dom.get('own-notes').replaceChildren(...notes.map((note) => Dom.make('li', {}, note.text)));
      const hasColumns = notes.some(({ kind }) => kind === 'one-column' || kind === 'all-columns');
      Dom.get('own-column').hidden = !files.length || !(options.column || hasColumns);
    },

    /**
     * Calls `take` with the files of each drop, pick or paste.
     * @param {(files: File[]) => void} take
     */
    listen(take) {
      const [picker, box] = [Dom.input('files'), Dom.input('pasted')];
      const asFile = (/** @type {string} */ text) => new File([text], '');
      picker.onchange = () => {
        take(Array.from(picker.files || []));
        picker.value = '';
      };
      Dom.get('pick').onclick = () => picker.click();
      Dom.get('use-pasted').onclick = () => take([asFile(box.value)]);
      box.addEventListener('input', (event) => {
        if (/** @type {InputEvent} */ (event).inputType === 'insertFromPaste') take([asFile(box.value)]);
      });
      const hasFiles = (/** @type {DragEvent} */ event) => event.dataTransfer?.types.includes('Files');
      document.addEventListener('dragover', (event) => {
        if (!hasFiles(event)) return;
        event.preventDefault();
        document.body.classList.add('dropping');
      });
      document.addEventListener('dragleave', () => document.body.classList.remove('dropping'));
      document.addEventListener('drop', (event) => {
        if (!hasFiles(event)) return;
        event.preventDefault();
        document.body.classList.remove('dropping');
        take(Array.from(event.dataTransfer?.files || []));
      });
    },
  };
})();
