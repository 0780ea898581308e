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
    const now = standing();
    const card = seat.cards.find(({ key }) => key === word);
    if (!card || now.outcome || now.settled.has(word)) return;
    /** @param {Answer} answer */
    const pick = ({ role, giver }) => {
      Dialog.close();
      change(() => saved.moves.push({ type: 'pick', word, role, giver }));
    };
    const meaning = seat.rules.tap(seat, now, card);
    if (!meaning) return;
    if ('choices' in meaning) {
      const buttons = meaning.choices.map((choice) => Dom.make('button', { type: 'button', value: choice.value, onclick: () => pick(choice) }, ...choice.label));
      Dialog.open(card.face.word, meaning.text, buttons);
    } else {
      pick(meaning);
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
    /** @type {(link: URLSearchParams, taken: Seat) => Opening} */
    opening(link, taken) {
      const show = () => {
        [seat, saved] = [taken, Saved.load(taken)];
        View.lay(seat);
        View.draw(seat, standing(), saved);
      };
      return { link, lang: taken.lang, t: taken.t, show };
    },
  };
})();
