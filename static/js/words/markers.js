// Bullets, numbering and quotes around words.

const Markers = (() => {
  const MARKER =
    /^(?:[•◦▪▫‣⁃·●○■□◆◇►▶➢➤→✓✔☐☑・\uf0b7\uf0a7]|[-*+–—>#]\p{White_Space}|[a-zA-Z]\)|[a-z]\. |[(（]?\p{N}+(?: - |[.):、．）])(?!\p{N}))\p{White_Space}*/u;
  /** Each with the tenths of the snippets that must have it. */
  const STYLES = /** @type {const} */ ([
    [MARKER, 5],
    [/^[-*](?![-*])/, 9],
    [/^\p{N}+ \p{White_Space}*/u, 9],
  ]);
  const QUOTES = ['" "', '\' \'', '“ ”', '‘ ’', '„ “', '„ ”', '« »', '» «', '「 」', '** **'].map((pair) => pair.split(' '));

  return {
    /**
     * Strips bullets and numbering if most snippets have them. A line with none is then no part of the list.
     * @param {Snippet[]} snippets
     * @param {Notes} notes
     */
    stripped(snippets, notes) {
      const [marker] =
        STYLES.find(([pattern, tenths]) => {
          const marked = countOf(snippets, (snippet) => pattern.test(snippet.text));
          return marked >= 2 && marked * 10 >= snippets.length * tenths;
        }) || [];
      if (!marker) return snippets;
      const marked = new Set(snippets.filter(({ text }) => marker.test(text)).map(({ line }) => line));
      for (const snippet of snippets) {
        if (!marked.has(snippet.line)) notes.skip(snippet.line, 'unmarked');
        else if (marker.test(snippet.text)) snippet.text = snippet.text.replace(marker, '').replace(/^\[[ xX]\] /, '');
      }
      notes.say(Note.markers());
      return snippets.filter(({ line }) => marked.has(line));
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
