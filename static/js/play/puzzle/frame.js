// A puzzle in a blog's frame. Until it is dealt, and if it cannot be, the frame shows its words and clues.

PuzzleTaps.opening(new URLSearchParams(Dom.get('still').dataset.puzzle)).then(({ lang, t, show }) => {
  Dom.translate(Dom.get('puzzle'), lang, t);
  [Dom.get('still').hidden, Dom.get('puzzle').hidden] = [true, false];
  show();
  document.body.dataset.state = 'puzzle';
});
