// A puzzle in a blog's frame. Until it is dealt, and if it cannot be, the frame shows its words and clues.

Language.follow().then(async () => {
  const { show } = await PuzzleTaps.opening(new URLSearchParams(Dom.get('still').dataset.puzzle));
  [Dom.get('still').hidden, Dom.get('puzzle').hidden] = [true, false];
  show();
  document.body.dataset.state = 'puzzle';
});
