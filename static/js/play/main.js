// The play page: which game and side the link names, and the links that lead on from it.

(() => {
  let state = new URLSearchParams();
  /** @type {Strings} */
  let t = {};
  let openings = 0;

  /** @param {Record<string, string>} changes */
  const changed = (changes) => Job.changed(state, changes);

  /** @param {URLSearchParams} next */
  const go = (next) => (location.hash = Job.encode(next));

  /** @param {URLSearchParams} next */
  function settle(next) {
    state = next;
    history.replaceState(null, '', `#${Job.encode(state)}`);
  }

  /** @param {string} view */
  function reveal(view) {
    Dom.all('#start, #game').forEach((part) => (part.hidden = part.id !== view));
    document.body.dataset.state = view;
  }

  /** @param {string} [problem] */
  function showStart(problem = '') {
    const mode = Modes.of(state).name;
    const list = state.get('list') || (state.has('words') ? '' : defaultOf('list'));
    const lang = Locale.closest(state.get('lang') || DATA.lists.find(({ name }) => name === list.split(',')[0])?.lang || 'en');
    t = Locale.strings(lang, {});
    View.translate(lang, t);
    View.lay();
    const choices = DATA.lists.map(({ name, title }) => new Option(title, name));
    if (state.has('words')) choices.unshift(new Option(t.own_words, ''));
    if (!choices.some(({ value }) => value === list)) choices.unshift(new Option(list, list));
    Dom.get('start-list').replaceChildren(...choices);
    [Dom.input('start-id').value, Dom.input('start-mode').value, Dom.input('start-list').value] = [state.get('id') || '', mode, list];
    const choose = (/** @type {string} */ side) => () => go(changed({ side, id: Dom.input('start-id').value.trim() }));
    const button = (/** @type {string} */ side) =>
      Dom.make('button', { type: 'button', value: side, className: `side-${side}`, onclick: choose(side) }, Modes.of(state).sideName(t, side));
    Dom.get('sides').replaceChildren(...Modes.declared(mode).sides.map(button));
    Dom.say('problem', problem);
    reveal('start');
  }

  async function open() {
    const opening = ++openings;
    Dialog.close();
    state = new URLSearchParams(location.hash.slice(1));
    // A link that holds its board has no id, and must not be given one.
    if (!state.has('board')) settle(changed({ id: Id.real(state.get('id') || 'random') }));
    try {
      const { side } = Job.variant(state).options;
      if (['all', 'host'].includes(side)) return showStart();
      const game = await PlayModes.of(state).open(state, side);
      if (opening !== openings) return;
      settle(game.link);
      t = game.t;
      View.translate(game.lang, t);
      game.show();
      reveal('game');
      window.scrollTo(0, 0);
    } catch (error) {
      state.delete('board');
      showStart(Problem.text(error));
    }
  }

  async function invite() {
    const play = PlayModes.of(state);
    const links = await play.invitations(state, Job.variant(state).options.side);
    const part = (/** @type {URLSearchParams} */ link) => {
      const value = new URL(`#${Job.encode(link)}`, location.href).href;
      const box = Dom.make('input', { value, readOnly: true, dir: 'ltr', onfocus: () => box.select() });
      const copy = Dom.make('button', { type: 'button', className: 'primary', onclick: () => Dom.copy(copy, value, t.play_copied) }, t.play_copy);
      return Dom.make('div', { className: 'invitation' }, Dom.make('label', {}, Modes.of(state).sideName(t, link.get('side') || ''), box), copy);
    };
    Dialog.open(t.play_invite, t.play_invite_text, links.map(part));
  }

  Dom.get('start').onsubmit = (event) => event.preventDefault();
  Dom.get('start').onchange = ({ target }) => {
    if (target === Dom.get('start-id')) return;
    const [id, mode, list] = ['id', 'mode', 'list'].map((name) => Dom.input(`start-${name}`).value.trim());
    const mix = target === Dom.get('start-mode') ? '' : state.get('mix') || '';
    // A picture's name belongs to its list.
    const gloss = target === Dom.get('start-list') && !state.has('words') ? '' : state.get('gloss') || '';
    settle(changed({ id, mix, side: '', mode: mode === defaultOf('mode') ? '' : mode, list, gloss }));
    showStart();
  };
  Dom.get('invite').onclick = invite;
  Dom.get('change').onclick = () => go(changed({ side: '' }));
  Dom.get('next').onclick = () => {
    const id = Id.parse(state.get('id') || '');
    go(changed({ id: id.number < Id.LAST_NUMBER ? Id.text(Id.after(id, 1)) : 'random' }));
  };
  window.addEventListener('hashchange', open);
  open();
})();
