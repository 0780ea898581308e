// The first screen: games to continue, and the choice of a game and a side. It shows no word of any key.

const Start = (() => {
  /** How much of the words that were read is shown back. */
  const SHOWN_CHARACTERS = 300;
  let link = new URLSearchParams();
  /** @type {Strings} */
  let t = {};

  /**
   * Any change makes it another game, which is not the one in the link's room.
   * @param {Strings} changes
   */
  function change(changes) {
    link = Job.changed(Address.withoutRoom(link), { ...changes, check: '' });
    Address.settle(Packs.pinned(link));
  }

  /** @param {string} side */
  function choose(side) {
    const id = Dom.input('start-id').value.trim();
    if (id !== link.get('id')) change({ id });
    const pack = Packs.find(link);
    // A pack whose words no link can hold is played from its sheets.
    if (pack && !pack.game && !link.has('list') && !link.has('words')) return location.assign(pack.page);
    Address.go(Job.changed(link, { side }));
  }

  function drawUnfinished() {
    const item = (/** @type {SavedRecord} */ { title: [side, name], link: fragment }) =>
      Dom.make('a', { className: 'button', href: `#${fragment}` }, Dom.make('bdi', {}, side), Dom.make('bdi', { dir: 'ltr' }, name));
    const games = Saved.unfinished();
    Dom.get('unfinished').hidden = !games.length;
    Dom.get('unfinished-games').replaceChildren(...games.map(item));
  }

  function drawLists() {
    const list = Sources.listNames(link).join();
    const choices = ListMenu.entries((title) => title);
    if (link.has('words')) choices.unshift(new Option(t.own_words, ''));
    if (list && !DATA.lists.some(({ name }) => name === list)) choices.unshift(new Option(list, list));
    Dom.get('start-list').replaceChildren(...choices);
    Dom.input('start-list').value = list;
  }

  /** @param {string} problem */
  function draw(problem) {
    const mode = Modes.of(link);
    t = Locale.strings(Language.code(), {});
    drawUnfinished();
    drawLists();
    if (Dom.input('start-id').value.trim() !== link.get('id')) Dom.input('start-id').value = link.get('id') || '';
    Dom.input('start-mode').value = mode.name;
    const button = (/** @type {string} */ side) =>
      Dom.make('button', { type: 'button', value: side, className: `side-${side}`, onclick: () => choose(side) }, mode.sideName(t, side));
    const { onlySide } = PlayModes.of(link);
    Dom.get('sides').replaceChildren(...(onlySide ? [onlySide] : Modes.declared(mode.name).sides).map(button));
    // A puzzle has no side to choose, and plain words make none.
    for (const part of Dom.all('#start > [data-t="play_choose_text"], #own')) part.hidden = Boolean(onlySide);
    Language.label(Dom.all('#start h1')[0], onlySide ? `play_${mode.name}` : 'play_choose');
    Dom.get('start-level-field').hidden = !mode.options.includes('level');
    Dom.input('start-level').value = link.get('level') || defaultOf('level');
    const pack = Packs.find(link);
    Dom.say('start-pack', pack?.isOpen ? `✓ ${pack.name}` : '');
    Dom.say('problem', problem);
  }

  /** Draws the screen again, in the language of a game that may have changed. */
  const redraw = () => Language.follow(Job.language(link)).then(() => draw(''));

  /** Takes the words in the box. A few are all put on the board, and the chosen list fills the rest. */
  function takeWords() {
    const text = Dom.input('start-words').value;
    const { mode, settings } = Job.variant(link);
    const { words, notes } = text.trim() ? Read.merge([Read.file(new TextEncoder().encode(text), {})]) : Read.merge([]);
    const areFew = words.length < mode.boardSize(settings);
    const lang = Language.code();
    // A list that is no longer needed leaves its language behind.
    if (!areFew) change({ list: '', lang: link.get('lang') || (lang === 'en' ? '' : lang) });
    change({ words: Split.joinTyped(words), own: areFew && words.length ? String(words.length) : '', gloss: '', clues: '' });
    drawLists();
    const all = words.join(' · ');
    const shown = all.length > SHOWN_CHARACTERS ? `${Array.from(all).slice(0, SHOWN_CHARACTERS).join('')}…` : all;
    Dom.say('words-read', words.length ? `${t.play_own_count} ${words.length}\n${shown}` : '');
    return [...Doubts.of(words).warnings.map(({ text }) => text), ...notes.map(Note.text)].map(sentence).join('\n');
  }

  Dom.get('start').onsubmit = (event) => event.preventDefault();
  Dom.get('start-id').oninput = () => {
    const typed = Job.changed(link, { id: Dom.input('start-id').value.trim() });
    const followed = Packs.typed(typed, Job.forVisitor(new URLSearchParams()));
    if (followed !== typed) {
      link = Job.forPlay(followed);
      Dom.input('start-words').value = link.get('words') || '';
    }
    if (followed === typed && !Packs.find(typed) && !Packs.find(link)) return;
    change({ id: Dom.input('start-id').value.trim() });
    redraw();
  };
  Dom.get('start-words').oninput = () => {
    try {
      Dom.say('words-notes', takeWords());
    } catch (error) {
      Dom.say('words-notes', Problem.text(error));
    }
  };
  Dom.get('start-mode').onchange = () => {
    const mode = Dom.input('start-mode').value;
    change({ id: Dom.input('start-id').value.trim(), mix: '', side: '', mode: mode === defaultOf('mode') ? '' : mode });
    redraw();
  };
  Dom.get('start-level').onchange = () => change({ level: Dom.input('start-level').value });
  Dom.get('start-list').onchange = () => {
    const list = Dom.input('start-list').value;
    // A picture's name belongs to its list.
    const gloss = link.has('words') ? link.get('gloss') || '' : '';
    change({ id: Dom.input('start-id').value.trim(), side: '', list, gloss, own: list ? link.get('own') || '' : '' });
    redraw();
  };
  Dom.get('start-help').onclick = () => {
    // The rules have the standard game's numbers while the link's own make no game.
    const variantOf = () => {
      try {
        return Job.variant(link);
      } catch {
        return Job.variant(new URLSearchParams({ mode: Modes.of(link).name }));
      }
    };
    const { mode, settings } = variantOf();
    Help.open(link, mode.strings(settings, Language.code()), true);
  };

  return {
    /** @type {(given: URLSearchParams, problem: string) => void} */
    show(given, problem) {
      link = given;
      Dom.input('start-words').value = link.get('words') || '';
      for (const id of ['words-read', 'words-notes']) Dom.say(id, '');
      draw(problem);
    },
  };
})();
