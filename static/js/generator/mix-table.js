// The mix, as a table of roles with running totals.

const MixTable = (() => {
  /** @type {Record<string, { rows: string[][], presets: Record<string, string> }>} */
  const GAMES = {
    coop: {
      rows: [
        ['Target for both', ''], ['Target and neutral', 'each'], ['Target and black', 'each'],
        ['Neutral for both', ''], ['Neutral and black', 'each'], ['Black for both', ''],
      ],
      presets: { 'First game': '3,3,0,6,0,1', Easy: '4,4,0,12,0,1', Standard: DATA.mixes.coop, Hard: '2,5,2,3,2,2' },
    },
    teams: {
      rows: [['Agents of the starting team', ''], ['Agents of the other team', ''], ['Bystanders', ''], ['Assassins', '']],
      presets: { 'First game': '6,5,5,0', Easy: '7,6,11,1', Standard: DATA.mixes.teams, Hard: '10,9,3,3' },
    },
  };
  const body = Dom.get('mix-rows');
  const boxes = () => /** @type {HTMLInputElement[]} */ (Dom.all('input', body));
  let shownMode = '';

  /**
   * Sets the hidden control that holds the mix, as if a person had.
   * @param {string} mix
   */
  function choose(mix) {
    const control = Dom.input('mix');
    control.value = mix === DATA.mixes[shownMode] ? '' : mix;
    control.dispatchEvent(new Event('input', { bubbles: true }));
  }

  /** @param {string} mode */
  function lay(mode) {
    shownMode = mode;
    const row = (/** @type {string[]} */ [label, each], /** @type {number} */ index) => {
      const box = Dom.make('input', { id: `mix-${index}`, type: 'number', min: '0', max: String(DATA.limits.board[1]) });
      const name = Dom.make('label', { htmlFor: box.id }, label, Dom.make('small', {}, each && ' (each way)'));
      return Dom.make('tr', {}, Dom.make('th', { scope: 'row' }, name), Dom.make('td', {}, box), Dom.make('td'));
    };
    body.replaceChildren(...GAMES[mode].rows.map(row));
    const preset = (/** @type {string[]} */ [name, mix]) => Dom.make('button', { type: 'button', value: mix, onclick: () => choose(mix) }, name);
    Dom.get('presets').replaceChildren(...Object.entries(GAMES[mode].presets).map(preset));
  }

  body.addEventListener('input', () => choose(boxes().map((box) => box.value || 0).join()));
  Dom.get('mix-reset').onclick = () => choose(DATA.mixes[shownMode]);

  return {
    /** @param {URLSearchParams} state */
    show(state) {
      const mode = Job.modeOf(state);
      if (mode !== shownMode) lay(mode);
      const given = (state.get('mix') || DATA.mixes[mode]).split(',');
      const mix = GAMES[mode].rows.map((_, index) => Number(given[index]) || 0);
      boxes().forEach((box, index) => {
        if ((Number(box.value) || 0) !== mix[index] || box !== document.activeElement) box.value = String(mix[index]);
        Dom.all('td:last-child', body)[index].textContent = String(mix[index] * (GAMES[mode].rows[index][1] ? 2 : 1));
      });
      Dom.all('button', Dom.get('presets')).forEach((button) => button.setAttribute('aria-pressed', String(button.getAttribute('value') === mix.join())));
      const onKey = (/** @type {string} */ role) => Mix.groups(mix).reduce((sum, { roles, count }) => sum + (roles[0] === role ? count : 0), 0);
      const key = `${Mix.targets(mix)} to find. Each key has ${counted(onKey('target'), 'target')}, ${onKey('neutral')} neutral and ${onKey('black')} black.`;
      Dom.get('mix-totals').textContent = `${counted(Mix.board(mix), 'word')}, ${mode === 'coop' ? key : `${mix[0]} against ${mix[1]}.`}`;
    },
  };
})();
