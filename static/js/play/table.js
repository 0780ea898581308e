// What a player's taps do.

const GameTable = (() => {
  /** @type {Seat} */
  let seat;
  let saved = Saved.fresh();
  const standing = () => Referee.replay(seat, saved.moves);

  function keep() {
    Dom.say('unsaved', Saved.save(seat, saved) ? '' : seat.t.play_unsaved);
  }

  /** @param {() => unknown} edit */
  function change(edit) {
    edit();
    keep();
    View.draw(seat, standing(), saved);
  }

  /**
   * Marks a word by the player's own key where that counts, and otherwise asks what the other key says.
   * @param {string} word The card's key.
   */
  function tap(word) {
    const { t, side, mode } = seat;
    const now = standing();
    if (now.outcome || now.settled.has(word)) return;
    const { giver } = now.turns[now.turns.length - 1];
    const { word: title = '', role: ownRole = '' } = seat.cards.find((card) => card.key === word) || {};
    const isOpen = (/** @type {string} */ key) => !now.mistakes.some((move) => move.word === word && move.giver === key);
    /** @type {(role: string, key: string) => void} */
    const pick = (role, key) => {
      Dialog.close();
      change(() => saved.moves.push({ type: 'pick', word, role, giver: key }));
    };
    /** @type {(roles: string[], key: string) => HTMLElement[]} */
    const answers = (roles, key) =>
      roles.map((role) => Dom.make('button', { type: 'button', value: role, onclick: () => pick(role, key) }, View.mark(seat, role), t[`play_${role}`]));
    const [partner, coopRoles] = [Referee.OTHER[side], ['target', 'neutral', 'black']];
    if (side === 'guessers') {
      Dialog.open(title, t.play_ask_spymaster, answers(['red', 'blue', 'bystander', 'assassin'], giver));
    } else if (now.suddenDeath) {
      const theirs = Dom.make('button', { type: 'button', value: 'partner', onclick: () => pick(ownRole, side) }, t.play_partner_picked);
      Dialog.open(title, t.play_ask_sudden, [...answers(coopRoles, partner), theirs]);
    } else if (isOpen(giver)) {
      if (mode === 'teams' || giver === side) pick(ownRole, giver);
      else Dialog.open(title, t.play_ask_partner, answers(coopRoles, partner));
    }
  }

  /**
   * Calls `act` with the value of any button pressed inside an element.
   * @param {string} id
   * @param {(value: string) => void} act
   */
  function onButton(id, act) {
    Dom.get(id).onclick = ({ target }) => {
      const button = /** @type {Element} */ (target).closest('button');
      if (button) act(button.value);
    };
  }

  onButton('board', tap);
  onButton('key-lists', tap);
  onButton('givers', (giver) => change(() => saved.moves.push({ type: 'giver', giver })));
  Dom.get('end').onclick = () => change(() => saved.moves.push({ type: 'end' }));
  Dom.get('undo').onclick = () => change(() => saved.moves.pop());
  Dom.get('hide').onclick = () => change(() => (saved.hidden = !saved.hidden));
  Dom.get('turn').oninput = () => {
    saved.clues[standing().turns.length - 1] = { clue: Dom.input('clue').value, number: Dom.input('number').value };
    keep();
  };
  Dom.get('restart').onclick = () => {
    const restart = () => {
      Dialog.close();
      change(() => (saved = Saved.fresh()));
    };
    Dialog.open(seat.t.play_restart, '', [Dom.make('button', { type: 'button', onclick: restart }, seat.t.play_restart)]);
  };

  return {
    /** @param {Seat} taken */
    sit(taken) {
      [seat, saved] = [taken, Saved.load(taken)];
      View.lay(seat);
      View.draw(seat, standing(), saved);
    },
  };
})();
