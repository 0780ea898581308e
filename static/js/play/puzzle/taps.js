// What a solver's taps do, on the play page and in a blog's frame alike.

const PuzzleTaps = (() => {
  /** @type {Puzzle & { link: URLSearchParams, savedAs: string }} */
  let puzzle;
  let log = /** @type {Step[]} */ ([]);
  let chosen = 0;

  const states = () => Solving.replay(puzzle.game, log);
  const draw = () => PuzzleView.draw(puzzle, states(), chosen);

  /** Goes on to the next clue that is open, unless the chosen one still is. */
  function moveOn() {
    const open = states().flatMap(({ status }, index) => (status === 'open' ? [index] : []));
    chosen = open.find((index) => index >= chosen) ?? open[0] ?? -1;
    draw();
  }

  /** @type {(type: Step['type'], word?: string) => void} */
  function play(type, word) {
    const { game, t, link, savedAs } = puzzle;
    const step = { type, clue: chosen, word };
    if (!Solving.isAllowed(game, states(), step)) return;
    log.push(step);
    moveOn();
    const isSaved = Saved.savePuzzle(savedAs, { log, isOver: chosen < 0, link: Job.encode(link), title: [t.puzzle, Id.text(game.id)] });
    Dom.say('puzzle-unsaved', isSaved ? '' : t.play_unsaved);
    if (chosen !== step.clue && chosen >= 0 && type === 'check') Dom.get('puzzle-advice').prepend(`${t.play_puzzle_right} `);
  }

  /** A few lines that spoil nothing. A link with a user's table in it would hold the answers, and is left out. */
  function result() {
    const { job, game, t, link } = puzzle;
    const address = job.own ? [] : [new URL(`play.html#${Job.encode(link)}`, ROOT).href];
    const heading = `${job.options.title || 'Cluepad'} ${Id.text(game.id)} · ${t[`level_${job.settings.level}`]}`;
    return [heading, Solving.squares(states()), `${t.play_mistakes}: ${Solving.mistakes(states())}`, ...address].join('\n');
  }

  function load() {
    log = Saved.loadPuzzle(puzzle.savedAs);
    moveOn();
  }

  Dom.onButton('puzzle-board', (word) => play('pick', word));
  Dom.onButton('puzzle-clues', (index) => {
    chosen = Number(index);
    draw();
  });
  Dom.get('puzzle-check').onclick = () => play('check');
  Dom.get('puzzle-reveal').onclick = () => play('reveal');
  Dom.get('puzzle-copy').onclick = () => Dom.copy(Dom.get('puzzle-copy'), result(), puzzle.t.play_copied);

  return {
    /** @type {(link: URLSearchParams) => Promise<Opening>} */
    async opening(link) {
      const job = await Job.resolve(link);
      const [game, t] = [Job.deal(job, 0), job.mode.strings(job.settings, Language.code())];
      const show = () => {
        puzzle = { job, game, t, link, savedAs: `puzzle:${game.id.series}-${game.id.number}:${game.check}` };
        chosen = 0;
        PuzzleView.lay(puzzle);
        load();
        // The same puzzle may be open in a frame and in a tab.
        window.addEventListener('storage', load);
        return () => window.removeEventListener('storage', load);
      };
      return { link, t, view: 'puzzle', show };
    },
  };
})();
