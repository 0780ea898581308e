// Draws a puzzle: its clues, its board, and how it stands.

/** @typedef {{ job: CheckedJob<SoloSettings>, game: Game, t: Strings }} Puzzle */

const PuzzleView = (() => {
  /** If a clue has more characters than this, the buttons have only numbers. The chosen clue always shows in full. */
  const LONGEST_ON_BUTTON = 16;
  const [root, clueButtons, board] = ['puzzle', 'puzzle-clues', 'puzzle-board'].map(Dom.get);

  const fit = () => Fit.again(root, Tile.SMALLEST_WHOLE);

  /** @type {(puzzle: Puzzle, states: ClueState[], chosen: number) => string} */
  function advice({ game, t }, states, chosen) {
    const [{ picks, misses, status }, { answers }] = [states[chosen], game.clues[chosen]];
    if (status !== 'open') return status === 'solved' ? t.play_puzzle_right : '';
    if (misses.includes(Solving.nameOf(picks))) return `${t.play_puzzle_wrong} \u2066${countOf(picks, (pick) => answers.includes(pick))} / ${answers.length}\u2069`;
    return picks.length === answers.length ? t.play_puzzle_full : t.play_puzzle_pick;
  }

  /** @type {(puzzle: Puzzle, states: ClueState[], chosen: number) => void} */
  function drawButtons({ game }, states, chosen) {
    for (const [index, button] of Dom.all('button', clueButtons).entries()) {
      const { picks, status } = states[index];
      button.className = status;
      button.setAttribute('aria-pressed', String(index === chosen));
      Dom.all('small', button)[0].textContent = game.clues[index].answers.map((_, at) => (at < picks.length ? '●' : '○')).join('');
    }
    for (const [at, button] of Dom.all('.tile', board).entries()) {
      const { key, face } = game.cards[at];
      const owner = states.findIndex(({ picks }) => picks.includes(key));
      const status = states[owner]?.status || '';
      button.className = `tile ${status}`;
      button.dataset.clue = owner < 0 ? '' : String(owner + 1);
      button.setAttribute('aria-pressed', String(owner >= 0 && owner === chosen));
      button.setAttribute('aria-disabled', String(owner >= 0 && status !== 'open'));
      button.setAttribute('aria-label', [face.word, face.gloss, game.clues[owner]?.face.word].filter(Boolean).join(', '));
    }
  }

  // Fitting changes sizes, which an observer must not do before the next frame.
  new ResizeObserver(() => requestAnimationFrame(fit)).observe(board);
  Fit.fonts().then(fit);

  return {
    /** @param {Puzzle} puzzle */
    lay({ job, game, t }) {
      const areBrief = game.clues.every(({ face }) => Array.from(face.word).length <= LONGEST_ON_BUTTON);
      const button = (/** @type {PrintedClue} */ clue, /** @type {number} */ index) => {
        const label = [Dom.make('b', {}, String(index + 1)), ...(areBrief ? [Tile.face(clue, job.wordsLang)] : []), Dom.make('small')];
        const made = Dom.make('button', { type: 'button', value: String(index) }, ...label);
        made.setAttribute('aria-label', `${clue.face.word} (${clue.answers.length})`);
        return made;
      };
      root.className = [job.options.large === 'true' && 'large', job.glossed && 'glossed', !areBrief && 'wordy'].filter(Boolean).join(' ');
      Dom.get('puzzle-name').replaceChildren(`${job.options.title || t.puzzle} `, Dom.make('bdi', { dir: 'ltr' }, Id.text(game.id)));
      Dom.get('puzzle-code').textContent = game.check;
      Dom.get('puzzle-list').textContent = Page.listName(job, t.own_words);
      Dom.get('puzzle-level').textContent = t[`level_${job.settings.level}`];
      Dom.say('puzzle-credit', Page.credit(job));
      clueButtons.replaceChildren(...game.clues.map(button));
      board.replaceChildren(...game.cards.map((card) => Tile.make(card, card.key, job.wordsLang)));
    },

    /**
     * Once the puzzle is over, no clue is `chosen`, and that is -1.
     * @type {(puzzle: Puzzle, states: ClueState[], chosen: number) => void}
     */
    draw(puzzle, states, chosen) {
      const { job, game, t } = puzzle;
      const [clue, isOver] = [game.clues[chosen], states.every(({ status }) => status !== 'open')];
      drawButtons(puzzle, states, chosen);
      Dom.get('puzzle-mistakes').textContent = String(Solving.mistakes(states));
      Dom.get('puzzle-clue').replaceChildren(...(clue ? [Tile.face(clue, job.wordsLang), ` (${clue.answers.length})`] : [t.play_puzzle_solved]));
      Dom.get('puzzle-advice').textContent = clue ? advice(puzzle, states, chosen) : Solving.squares(states);
      const isMissed = clue && states[chosen].misses.includes(Solving.nameOf(states[chosen].picks));
      Dom.get('puzzle-prompt').dataset.mood = isOver ? 'over' : isMissed ? 'missed' : '';
      Object.assign(Dom.get('puzzle-check'), { hidden: isOver, disabled: isMissed || !Solving.isAllowed(game, states, { type: 'check', clue: chosen }) });
      Dom.get('puzzle-reveal').hidden = !Solving.isAllowed(game, states, { type: 'reveal', clue: chosen });
      for (const button of Dom.all('[data-when-over]', root)) button.hidden = !isOver;
      fit();
    },
  };
})();
