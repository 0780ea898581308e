// The home page of a site with a daily or weekly puzzle: the newest one to solve, and how the reader has fared so far.

import * as Dom from '../base/dom.js';
import * as Framed from '../play/puzzle/framed.js';
import * as Progress from '../play/puzzle/progress.js';
import * as Saved from '../play/saved.js';

/** @type {[string, string][]} The id and the check of each puzzle, the newest first. */
const HISTORY = JSON.parse(Dom.get('history').textContent || '');

function draw() {
  const all = HISTORY.map(([id, check]) => Progress.of(id, check));
  const figures = Progress.statistics(all);
  Dom.get('statistics').hidden = !figures.played;
  for (const [name, figure] of Object.entries(figures)) Dom.get(name).textContent = String(figure);
  const [id, check] = HISTORY[all.indexOf('half_done', 1)] || [];
  const link = id && Saved.loadPuzzle(Progress.savedAs(id, check)).link;
  Framed.offerToResume(id, link ? `play.html#${link}` : `games/${id}/embed.html`);
  Progress.mark();
}

Progress.follow(draw);
Framed.start({ onStep: draw });
