// The puzzle for one on the play page. `play/puzzle/` has what it shares with a blog's frame.

PlayModes.register('solo', {
  onlySide: 'puzzle',

  rulebook: (t) => [
    [t.rules_solo_lead],
    [t.puzzle, t.rules_solo_aim, t.rules_solo_tip],
    [t.rules_example, t.rules_solo_example],
    [t.rules_solo_levels, t.rules_solo_levels_text],
  ],

  async open(link) {
    const opening = await PuzzleTaps.opening(link);
    Dom.get('puzzle-help').onclick = () => Help.open(link, opening.t, false);
    Dom.get('puzzle-next').onclick = () => Address.go(Next.puzzle(link));
    return opening;
  },
});
