// Print, Download, SVG, PNG, Play, Copy link and Put it on a blog. Each waits for the game on the screen, and does nothing
// if there is none.

import { hasServer } from '../base/data.js';
import * as Dom from '../base/dom.js';
import { Problem } from '../base/problem.js';
import * as Job from '../job/job.js';
import * as Packs from '../job/packs.js';
import * as Language from '../locale/language.js';
import * as Faults from './faults.js';
import * as Picture from './picture.js';
import * as Preview from './preview.js';
import * as Server from './server.js';

/** Browsers drop longer addresses. */
const LONGEST_FRAGMENT = 900000;
/** Proxies refuse longer queries. */
const LONGEST_QUERY = 8000;
const play = Dom.get('play');
/** The buttons that have been pressed and have not finished. */
const working = new Set();

/**
 * The fragment for `state`, or empty text if it is too long for a link.
 * @param {URLSearchParams} state
 */
export function fragmentOf(state) {
  if ((state.get('words') || '').length > LONGEST_FRAGMENT) return '';
  const fragment = Job.encode(Packs.pinned(state));
  return fragment.length > LONGEST_FRAGMENT ? '' : `#${fragment}`;
}

/** @param {URLSearchParams} state */
const playFragment = (state) => fragmentOf(Job.forPlay(state));

/**
 * The game's page, at its code to paste.
 * @param {URLSearchParams} state
 */
function blogLink(state) {
  const query = Job.encode(Job.query(state));
  if (hasServer() && query.length > LONGEST_QUERY) throw new Problem('long_link');
  const page = hasServer() ? `games/${encodeURIComponent(state.get('id') || '')}/game.html${query && `?${query}`}` : Packs.find(state)?.page;
  return `${page}#snippets`;
}

/**
 * @param {string} page
 * @param {string} fragment
 */
function linkTo(page, fragment) {
  if (!fragment) throw new Problem('long_link');
  return new URL(page + fragment, location.href).href;
}

/**
 * @param {URLSearchParams[]} files The state of each.
 * @param {string} ending
 */
async function download(files, ending) {
  Dom.get('progress').hidden = false;
  try {
    for (const state of files) await Server.download(state, ending);
  } finally {
    Dom.get('progress').hidden = true;
  }
}

/** @type {Record<string, (state: URLSearchParams) => unknown>} */
const BY_BUTTON = {
  print: () => Preview.print(),
  download: (state) => download([state], 'pdf'),
  svg: (state) => download(Picture.files(state, 'svg'), 'svg'),
  png: (state) => download(Picture.files(state, 'png'), 'png'),
  play: (state) => location.assign(linkTo('play.html', playFragment(state))),
  blog: (state) => location.assign(blogLink(state)),
  copy: (state) => Dom.copy(Dom.get('copy'), linkTo('', fragmentOf(state)), Language.say('play_copied')),
};

/**
 * @param {URLSearchParams} state
 * @param {'ready' | 'busy' | 'failed'} status
 */
export function show(state, status) {
  Dom.all('#print, #download, #svg, #png, #copy, #blog').forEach((button) => button.toggleAttribute('disabled', status === 'failed'));
  // Without a server, only the packs' games have a page.
  Dom.get('blog').hidden = !hasServer() && !Packs.find(state)?.isOpen;
  play.setAttribute('aria-disabled', String(status === 'failed'));
  // Without an address, the link cannot open an earlier game in a new tab either.
  const fragment = status === 'ready' ? playFragment(state) : '';
  if (fragment) play.setAttribute('href', `play.html${fragment}`);
  else play.removeAttribute('href');
}

/** @param {() => Promise<URLSearchParams | undefined>} settled Gives the state once nothing is under way, if it makes a game. */
export function listen(settled) {
  for (const button of Dom.all('#print, #download, #svg, #png, #play, #copy, #blog')) {
    button.onclick = async () => {
      if (button.hasAttribute('href') || working.has(button)) return;
      // A button that is disabled loses the focus, so a busy one is only marked.
      working.add(button);
      button.setAttribute('aria-busy', 'true');
      Dom.say('action-problem', '');
      try {
        const state = await settled();
        if (state) await BY_BUTTON[button.id](state);
        else Faults.reveal();
      } catch (error) {
        Dom.say('action-problem', Language.explain(error));
        // The buttons for pictures are far below the message.
        Dom.get('action-problem').scrollIntoView({ block: 'nearest' });
      }
      working.delete(button);
      button.removeAttribute('aria-busy');
    };
  }
  play.onkeydown = ({ key }) => {
    if (key === 'Enter' && !play.hasAttribute('href')) play.click();
  };
}
