// The modules that tests hold to the program's results, as a second copy beside the page's own. Importing the play
// page's needs its markup, so those load only when they are asked for.

import { DATA } from '../../../static/js/base/data.js';
import { Problem } from '../../../static/js/base/problem.js';
import * as Deal from '../../../static/js/game/deal.js';
import * as Draw from '../../../static/js/game/draw.js';
import * as Id from '../../../static/js/game/id.js';
import * as Job from '../../../static/js/job/job.js';
import * as Language from '../../../static/js/locale/language.js';
import * as Locale from '../../../static/js/locale/locale.js';
import * as Modes from '../../../static/js/mode/modes.js';
import * as Sheets from '../../../static/js/sheet/fill.js';
import * as Decode from '../../../static/js/words/decode.js';
import * as Doubts from '../../../static/js/words/doubts.js';
import * as WordList from '../../../static/js/words/list.js';
import * as Notes from '../../../static/js/words/notes.js';
import * as Read from '../../../static/js/words/read.js';

Object.assign(window, { DATA, Problem, Deal, Draw, Id, Job, Language, Locale, Modes, Sheets, Doubts, WordList, Notes, Read, Decode });

window.loadModules = async () => {
  await Language.follow('en');
  if (!document.getElementById('first-screen')) return;
  Object.assign(window, {
    Moves: await import('../../../static/js/play/moves.js'),
    Next: await import('../../../static/js/play/next.js'),
    PlayModes: await import('../../../static/js/play/modes/modes.js'),
    Qr: await import('../../../static/js/play/qr.js'),
    Referee: await import('../../../static/js/play/referee.js'),
    Seats: await import('../../../static/js/play/seat.js'),
  });
};
