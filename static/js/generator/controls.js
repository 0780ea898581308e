// The controls. Each is named as its option, and takes its choices, bounds and default from the program.

const Controls = (() => {
  /** @type {Record<string, string>} */
  const NAMES = {
    a4: 'A4', a5: 'A5', 'half-letter': 'Half letter', page: 'One sheet a page', 'two-up': 'Two a page, to cut apart',
    booklet: 'Folded booklets', all: 'Everyone', game: 'By game', side: 'By side',
    title: 'First letter', upper: 'ALL CAPITALS', 'as-is': 'As given', color: 'Colour', mono: 'Black and white', saver: 'Ink saver',
  };
  const panel = /** @type {HTMLFormElement} */ (Dom.get('options'));

  /** @param {string} name */
  const control = (name) => /** @type {HTMLInputElement & HTMLSelectElement} */ (panel.elements.namedItem(name));
  /** @type {(value: string, names?: Strings) => HTMLOptionElement} */
  const choice = (value, names = NAMES) => new Option(names[value] || value[0].toUpperCase() + value.slice(1), value);

  for (const field of DATA.options) {
    const element = control(field.name);
    if (element instanceof RadioNodeList) continue;
    element.title = field.help;
    if (field.name === 'lang') element.append(...(field.values || []).map((code) => new Option(DATA.locales[code].name, code)));
    else if (field.kind === 'choice') element.append(...(field.values || []).map((value) => choice(value)));
    else if (field.kind === 'number') Object.assign(element, { min: field.least, max: field.most });
    else if (field.longest) element.maxLength = field.longest;
  }
  control('list').append(...DATA.lists.map((list) => new Option(`${list.title} (${list.words})`, list.name)));

  return {
    element: panel,

    /**
     * Shows `state`, but leaves alone the box that is being typed in.
     * @param {URLSearchParams} state
     * @param {EventTarget | null} [typedIn]
     */
    show(state, typedIn) {
      const mode = Modes.of(state);
      const hasOwnWords = Boolean(state.get('words'));
      for (const name of Modes.all().flatMap((each) => each.options)) {
        const label = control(name).closest('label');
        if (label) label.hidden = !mode.options.includes(name);
      }
      control('side').replaceChildren(choice('all'), ...Modes.declared(mode.name).sides.map((side) => choice(side, mode.sideLabels)));
      const lists = control('list');
      lists.options[0].hidden = lists.options[0].disabled = !hasOwnWords;
      const merged = state.get('list');
      if (merged && !Array.from(lists.options).some(({ value }) => value === merged)) lists.append(new Option(merged, merged));
      for (const { name, kind, default: standard } of [...DATA.options, { name: 'id', kind: 'text', default: '' }]) {
        const value = state.get(name) ?? (name === 'list' && hasOwnWords ? '' : standard || '');
        if (control(name) === typedIn || name === 'words') continue;
        if (kind === 'flag') control(name).checked = value.toLowerCase() === 'true';
        else control(name).value = kind === 'choice' ? value.toLowerCase() : value;
      }
    },

    /**
     * Puts a control's value into `state`. A default is left out, to keep links short.
     * @param {HTMLInputElement} element
     * @param {URLSearchParams} state
     */
    take({ name, type, checked, value }, state) {
      const text = type === 'checkbox' ? String(checked) : value;
      const standard = name === 'list' && state.has('words') ? '' : defaultOf(name);
      if (name !== 'id' && (!text || text === standard)) state.delete(name);
      else state.set(name, name === 'id' ? Id.real(text.trim()) : text);
      if (name !== 'mode') return;
      for (const other of ['side', ...Modes.all().flatMap((mode) => mode.resets)]) state.delete(other);
    },
  };
})();
