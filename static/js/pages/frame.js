// A puzzle in a blog's frame.

import * as Dom from '../base/dom.js';
import { ROOT } from '../base/load.js';
import * as Language from '../locale/language.js';
import * as Framed from '../play/puzzle/framed.js';
import * as Saved from '../play/saved.js';
import { greetWordPress } from '../widgets/wordpress.js';

const frame = ROOT.href + location.search;

// A frame's storage is its own, so only the frame itself can lead back to yesterday's puzzle.
Language.onChange(() => {
  document.body.dataset.state = 'puzzle';
  const id = 'isToday' in Dom.get('main').dataset ? Saved.leftIn(frame).find((each) => each < Framed.PUZZLE.id && /^\d{4}-\d\d-\d\d$/.test(each)) : undefined;
  Framed.offerToResume(id, `../${id}/embed.html${location.search}`);
});
greetWordPress();
Framed.start({ frame });
