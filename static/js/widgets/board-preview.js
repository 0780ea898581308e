// The words on a game's page or in its frame.

import * as Dom from '../base/dom.js';
import * as Fit from '../base/fit.js';

/** Keeps each word whole in its card. */
export function fitBoardPreviews() {
  for (const board of Dom.all('.board-preview')) new ResizeObserver(() => Fit.again(board)).observe(board);
}
