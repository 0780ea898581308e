// Bullets, numbering and quotes around words.

const Markers = (() => {
  const MARKER =
    /^(?:[•◦▪▫‣⁃·●○■□◆◇►▶➢➤→✓✔☐☑・\uf0b7\uf0a7]|[-*+–—>#]\p{White_Space}|[a-zA-Z]\)|[a-z]\. |[(（]?\p{N}+(?: - |[.):、．）])(?!\p{N}))\p{White_Space}*/u;
  /** Each with the tenths of the entries that must have it. */
  const STYLES = /** @type {const} */ ([
    [MARKER, 5],
    [/^[-*](?![-*])/, 9],
    [/^\p{N}+ \p{White_Space}*/u, 9],
  ]);
  const QUOTES = ['" "', '\' \'', '“ ”', '‘ ’', '„ “', '„ ”', '« »', '» «', '「 」', '** **'].map((pair) => pair.split(' '));

  return {
    /**
     * Strips bullets and numbering if most entries have them. A line with none is then no part of the list.
     * @param {Entry[]} entries
     * @param {Notes} notes
     */
    stripped(entries, notes) {
      const [marker] =
        STYLES.find(([pattern, tenths]) => {
          const marked = countOf(entries, (entry) => pattern.test(entry.text));
          return marked >= 2 && marked * 10 >= entries.length * tenths;
        }) || [];
      if (!marker) return entries;
      const marked = new Set(entries.filter(({ text }) => marker.test(text)).map(({ line }) => line));
      for (const entry of entries) {
        if (!marked.has(entry.line)) notes.skip(entry.line, 'it lacks the bullet or number that the others have');
        else if (marker.test(entry.text)) entry.text = entry.text.replace(marker, '').replace(/^\[[ xX]\] /, '');
      }
      notes.say('left out the bullets or numbers before the words');
      return entries.filter(({ line }) => marked.has(line));
    },

    /**
     * The text inside a pair of quotes that wraps all of it.
     * @param {string} text
     */
    unquote(text) {
      for (const [open, close] of QUOTES) {
        const inner = text.slice(open.length, -close.length);
        if (open + inner + close === text && (close === '\'' || !inner.includes(close))) return inner;
      }
      return text;
    },
  };
})();
