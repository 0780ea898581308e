// Draws a seat's game. Buttons are made once and then updated, so that the keyboard's focus stays put.

const View = (() => {
  /**
   * @param {Seat} seat
   * @param {string} role
   */
  function mark(seat, role) {
    const svg = /** @type {Element} */ (/** @type {HTMLTemplateElement} */ (Dom.get('mark')).content.children[0].cloneNode(true));
    svg.setAttribute('class', `mark ${role}`);
    svg.lastElementChild?.setAttribute('href', `#symbol-${Page.mark(seat.options, role).symbol}`);
    return svg;
  }

  /**
   * @param {Strings} t
   * @param {string} side
   */
  const sideName = (t, side) => t[`play_side_${side}`] || t[`${side}_spymaster`] || t.guessers;

  /**
   * @param {Seat} seat
   * @param {string} giver
   */
  const giverName = ({ mode, side, t }, giver) => (mode === 'teams' ? t[`${giver}_spymaster`] : giver === side ? t.you : t.partner);

  /**
   * @param {Seat} seat
   * @param {Seat['cards'][number]} card
   */
  const tile = (seat, { key, word }) => Dom.make('button', { type: 'button', className: 'tile', value: key }, Dom.make('bdi', { lang: seat.wordsLang }, word));

  /**
   * The key as lists. A hidden key is not in the page at all.
   * @param {Seat} seat
   */
  function keyLists(seat) {
    const { t, side } = seat;
    const roles = seat.mode === 'coop' ? ['target', 'neutral', 'black'] : [side, Referee.OTHER[side], 'bystander', 'assassin'];
    return roles.flatMap((role) => {
      const tiles = seat.cards.filter((card) => card.role === role).map((card) => tile(seat, card));
      const heading = Dom.make('h3', {}, mark(seat, role), t[role]);
      return tiles.length ? Dom.make('section', { className: `role is-${role}` }, heading, Dom.make('div', { className: 'tiles' }, ...tiles)) : [];
    });
  }

  /**
   * A mistake shows in the grid of whoever guessed, and in the key of whoever gave the clue.
   * @param {Seat} seat
   * @param {Standing} now
   * @param {HTMLElement} button
   * @param {boolean} inKey
   * @param {boolean} hidden
   */
  function update(seat, now, button, inKey, hidden) {
    const { t } = seat;
    const word = button.getAttribute('value') || '';
    const settled = now.settled.get(word) || '';
    const missed = !settled && now.mistakes.some((move) => move.word === word && (move.giver === seat.side) === inKey);
    // The grid shows a player's key only while that key counts: their black word may be one that they must pick.
    const counts = seat.mode === 'teams' || (now.turns[now.turns.length - 1].giver === seat.side && !now.suddenDeath && !now.outcome);
    const own = counts && !inKey && !hidden ? seat.cards.find((card) => card.key === word)?.role : '';
    const role = settled || (own === 'neutral' ? '' : own);
    button.className = ['tile', role && `is-${role}`, settled && 'settled', missed && 'missed'].filter(Boolean).join(' ');
    button.querySelector('svg')?.remove();
    if (role) button.prepend(mark(seat, role));
    const notes = [role && t[`play_${role}`], settled && t.play_found, missed && t[inKey ? 'play_partner_missed' : 'play_you_missed']];
    button.setAttribute('aria-label', [button.textContent, ...notes].filter(Boolean).join(', '));
    button.setAttribute('aria-disabled', String(Boolean(settled || now.outcome)));
  }

  /**
   * @param {Seat} seat
   * @param {Standing} now
   */
  function announcement({ t, mode, side }, now) {
    const { giver } = now.turns[now.turns.length - 1];
    if (mode === 'teams') return t[now.outcome ? `play_${now.outcome}_wins` : `play_${giver}_turn`];
    if (now.outcome) return `${t[`play_${now.outcome}`]} ${t.score}: ${String(now.score).replace('-', '−')}`;
    if (now.suddenDeath) return t.play_sudden_death;
    if (now.mineFound) return t.play_yours_found;
    return giver === side ? t.play_you_give : t.play_you_guess;
  }

  /**
   * @param {Seat} seat
   * @param {Standing} now
   * @param {SavedGame} saved
   */
  function log(seat, now, saved) {
    const done = now.turns.slice(0, now.outcome && !now.suddenDeath ? undefined : -1);
    const row = (/** @type {Turn} */ turn, /** @type {number} */ index) => {
      const { clue = '', number = '' } = saved.clues[index] || {};
      const left = /^\d+$/.test(number) ? Math.max(0, Number(number) - turn.found) : '';
      const who = seat.mode === 'teams' ? mark(seat, turn.giver) : giverName(seat, turn.giver);
      const cells = [who, clue, number, String(turn.found), turn.missed ? '×' : '', String(left)];
      const made = cells.map((cell) => Dom.make('td', {}, cell));
      made[0].setAttribute('aria-label', giverName(seat, turn.giver));
      return Dom.make('tr', {}, ...made);
    };
    Dom.get('log').hidden = !done.length;
    Dom.get('log-rows').replaceChildren(...done.map(row));
  }

  return {
    mark,
    sideName,

    /**
     * Puts the page into a language.
     * @param {string} lang
     * @param {Strings} t
     */
    translate(lang, t) {
      Object.assign(Dom.get('play'), { lang, dir: t.direction });
      Dom.all('[data-t]').forEach((element) => (element.textContent = t[element.dataset.t || '']));
    },

    /** @param {Seat} [seat] Without one, the last game is cleared away. */
    lay(seat) {
      Dom.get('board').replaceChildren(...(seat ? seat.cards.map((card) => tile(seat, card)) : []));
      Dom.get('key-lists').replaceChildren();
      if (!seat) return;
      const { t, side } = seat;
      Dom.get('game').className = `side-${side} mode-${seat.mode}`;
      Dom.get('seat-name').textContent = sideName(t, side);
      Dom.get('seat-id').textContent = seat.id && `${t.game} ${seat.id} · `;
      Dom.get('seat-check').textContent = seat.check;
      Dom.all('#key, #hide, #next, #change').forEach((part) => (part.hidden = side === 'guessers'));
      const givers = seat.mode === 'coop' ? [side, Referee.OTHER[side]] : ['red', 'blue'];
      Dom.get('givers').replaceChildren(...givers.map((value) => Dom.make('button', { type: 'button', value }, giverName(seat, value))));
    },

    /**
     * @param {Seat} seat
     * @param {Standing} now
     * @param {SavedGame} saved
     */
    draw(seat, now, saved) {
      const { t } = seat;
      const turn = now.turns[now.turns.length - 1];
      const lists = Dom.get('key-lists');
      if (saved.hidden || seat.side === 'guessers') lists.replaceChildren();
      else if (!lists.firstChild) lists.append(...keyLists(seat));
      Dom.all('#board .tile').forEach((button) => update(seat, now, button, false, saved.hidden));
      Dom.all('.tile', lists).forEach((button) => update(seat, now, button, true, saved.hidden));
      const limit = seat.mistakes === undefined ? '' : ` / ${seat.mistakes}`;
      const counts =
        seat.mode === 'coop'
          ? [[t.play_words_left, now.left.target], [t.play_turns_left, now.turnsLeft], [t.play_mistakes, now.mistakes.length + limit]]
          : [[t.red, now.left.red], [t.blue, now.left.blue]];
      const count = (/** @type {(string | number)[]} */ [name, value]) =>
        Dom.make('div', {}, Dom.make('dt', {}, String(name)), Dom.make('dd', { dir: 'ltr' }, String(value)));
      Dom.get('counts').replaceChildren(...counts.map(count));
      const status = Dom.get('status');
      if (status.textContent !== announcement(seat, now)) status.textContent = announcement(seat, now);
      status.dataset.mood = now.outcome || (now.suddenDeath ? 'sudden' : '');
      Dom.get('turn').hidden = Boolean(now.outcome) || now.suddenDeath;
      for (const button of Dom.all('#givers button')) {
        button.setAttribute('aria-pressed', String(button.getAttribute('value') === turn.giver));
        button.toggleAttribute('disabled', turn.picks > 0);
      }
      const { clue = '', number = '' } = saved.clues[now.turns.length - 1] || {};
      [Dom.input('clue').value, Dom.input('number').value] = [clue, number];
      Dom.input('end').disabled = !turn.picks || Dom.get('turn').hidden;
      Dom.input('undo').disabled = !saved.moves.length;
      Dom.get('next').classList.toggle('primary', Boolean(now.outcome));
      Dom.get('hide').textContent = saved.hidden ? t.play_show_key : t.play_hide_key;
      log(seat, now, saved);
    },
  };
})();
