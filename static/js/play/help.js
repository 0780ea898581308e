// How to play on phones, and the game's rules in its language and with its numbers.

const Help = {
  /** @type {(link: URLSearchParams, t: Strings, hasKey: boolean) => void} */
  open(link, t, hasKey) {
    const steps = [t.play_how_invite, ...(hasKey ? [t.play_how_key] : []), t.play_how_clue, t.play_how_pick];
    const phones = PlayModes.of(link).onlySide ? [] : [Dom.make('h3', {}, t.play_how), Dom.make('ol', {}, ...steps.map((step) => Dom.make('li', {}, step)))];
    const [[lead], ...parts] = PlayModes.of(link).rulebook(t);
    const rules = parts.flatMap(([heading, ...texts]) => [Dom.make('h3', {}, heading), ...texts.filter(Boolean).map((text) => Dom.make('p', {}, text))]);
    Dialog.open(t.rules_heading, lead, [Dom.make('div', { className: 'handbook' }, ...phones, ...rules)]);
  },
};
