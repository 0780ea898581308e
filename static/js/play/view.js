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

  /** @param {string} picture */
  function art(picture) {
    const [svg, use] = ['svg', 'use'].map((name) => document.createElementNS('http://www.w3.org/2000/svg', name));
    svg.setAttribute('class', 'art');
    use.setAttribute('href', `#picture-${picture}`);
    svg.append(use);
    return svg;
  }

  /**
   * @param {Seat} seat
   * @param {SeatCard} card
   */
  function tile(seat, { key, face }) {
    const picture = Pictures.use(face.word);
    const shown = picture ? art(picture) : Dom.make('bdi', { lang: seat.wordsLang, className: Pictures.isEmoji(face.word) ? 'emoji' : '' }, face.word);
    const gloss = face.gloss ? [Dom.make('small', { dir: 'auto' }, face.gloss)] : [];
    return Dom.make('button', { type: 'button', className: 'tile', value: key }, shown, ...gloss);
  }

  /**
   * The key as lists. A hidden key is not in the page at all.
   * @param {Seat} seat
   */
  function keyLists(seat) {
    const { t } = seat;
    return seat.rules.keyRoles(seat).flatMap((role) => {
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
    const { role: own, face } = /** @type {SeatCard} */ (seat.cards.find((card) => card.key === word));
    const showsOwn = !inKey && !hidden && seat.rules.marksGrid(seat, now, own);
    const role = settled || (showsOwn ? own : '');
    button.className = ['tile', role && `is-${role}`, settled && 'settled', missed && 'missed'].filter(Boolean).join(' ');
    button.querySelector('.mark')?.remove();
    if (role) button.prepend(mark(seat, role));
    const notes = [role && t[`play_${role}`], settled && t.play_found, missed && t[inKey ? 'play_partner_missed' : 'play_you_missed']];
    button.setAttribute('aria-label', [face.word, face.gloss, ...notes].filter(Boolean).join(', '));
    button.setAttribute('aria-disabled', String(Boolean(settled || now.outcome)));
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
      const who = seat.rules.giverInLog(seat, turn.giver);
      const cells = [who, clue, number, String(turn.found), turn.missed ? '×' : '', String(left)];
      const made = cells.map((cell) => Dom.make('td', {}, cell));
      made[0].setAttribute('aria-label', seat.rules.giverName(seat, turn.giver));
      return Dom.make('tr', {}, ...made);
    };
    Dom.get('log').hidden = !done.length;
    Dom.get('log-rows').replaceChildren(...done.map(row));
  }

  return {
    mark,

    /**
     * The answers to a question about `giver`'s key, one for each of `roles`.
     * @type {(seat: Seat, roles: string[], giver: string) => Question['choices']}
     */
    choices: (seat, roles, giver) => roles.map((role) => ({ role, giver, value: role, label: [mark(seat, role), seat.t[`play_${role}`]] })),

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
      Dom.get('game').className = `side-${side} mode-${seat.mode.name}${seat.options.large === 'true' ? ' large' : ''}`;
      Dom.get('seat-name').textContent = seat.mode.sideName(t, side);
      Dom.get('seat-id').textContent = seat.id && `${t.game} ${seat.id} · `;
      Dom.get('seat-check').textContent = seat.check;
      const hasKey = seat.rules.keyRoles(seat).length > 0;
      for (const part of Dom.all('#key, #hide, #next, #change')) part.hidden = !hasKey;
      const givers = seat.rules.givers(seat);
      Dom.get('givers').replaceChildren(...givers.map((value) => Dom.make('button', { type: 'button', value }, seat.rules.giverName(seat, value))));
    },

    /**
     * @param {Seat} seat
     * @param {Standing} now
     * @param {SavedGame} saved
     */
    draw(seat, now, saved) {
      const { t } = seat;
      const turn = Referee.turn(now);
      const lists = Dom.get('key-lists');
      if (saved.hidden) lists.replaceChildren();
      else if (!lists.firstChild) lists.append(...keyLists(seat));
      Dom.all('#board .tile').forEach((button) => update(seat, now, button, false, saved.hidden));
      Dom.all('.tile', lists).forEach((button) => update(seat, now, button, true, saved.hidden));
      const count = (/** @type {(string | number)[]} */ [name, value]) =>
        Dom.make('div', {}, Dom.make('dt', {}, String(name)), Dom.make('dd', { dir: 'ltr' }, String(value)));
      Dom.get('counts').replaceChildren(...seat.rules.counts(seat, now).map(count));
      const status = Dom.get('status');
      const announcement = seat.rules.announcement(seat, now);
      // A screen reader says the status again whenever it is set.
      if (status.textContent !== announcement) status.textContent = announcement;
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
