// The checks of scripts/check-blogs, which starts the servers and names them in the environment.
/* global console, document, fetch, getComputedStyle, NodeFilter, process, requestAnimationFrame, URL */

import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import * as Phone from './phone.mjs';

const { BLOG, SERVER, SHOTS, SITE, WORK } = process.env;
const { games: [today] } = JSON.parse(readFileSync(`${WORK}/www/puzzle/games/today.json`, 'utf8'));
const GAMES = [
  { name: 'server-today', page: `${SERVER}/games/today/game.html?mode=solo&level=hard`, isPuzzle: true },
  { name: 'server-fixed', page: `${SERVER}/games/42/game.html`, isPuzzle: false },
  { name: 'site-today', page: `${SITE}/puzzle/games/today/game.html`, isPuzzle: true },
  { name: 'site-fixed', page: `${SITE}/puzzle/games/${today.id}/game.html`, isPuzzle: true },
];
/** Each snippet's box, and what Hugo, an Author's post and an administrator's post must make of it. A question mark allows anything. */
const SNIPPETS = {
  address: ['.snippet.address', 'link', 'sandboxed frame', 'sandboxed frame'],
  'Markdown picture': ['.way.markdown .snippet.picture', 'picture'],
  'Markdown link': ['.way.markdown .snippet.link', 'link'],
  'HTML frame': ['.way.html .snippet.frame', '?', '?', 'frame'],
  'HTML picture': ['.way.html .snippet.picture', '?', 'picture', 'picture'],
  'HTML link': ['.way.html .snippet.link', '?', 'link', 'link'],
};

const phone = await Phone.start(`${WORK}/chrome`);
const table = {};

function expect(isSo, complaint) {
  if (!isSo) throw new Error(complaint);
}

/** Runs a check, and lets the others go on if it fails. */
const attempt = (name, check) => check().catch((error) => {
  console.error(`FAILED ${name}: ${error.message}`);
  process.exitCode = 1;
});

const hugo = (...args) => execFileSync('hugo', args, { cwd: WORK, env: { ...process.env, HUGO_CACHEDIR: `${WORK}/hugo-cache` } });

/** Hugo makes a link of an address only if its host has a name. Nothing looks this one up. */
const NAMED_HOST = 'cluepad.localhost';

function publishWithHugo(snippet, slug) {
  const code = snippet.replace(/^http:\/\/127\.0\.0\.1/, `http://${NAMED_HOST}`);
  writeFileSync(`${WORK}/hugo/content/${slug}.md`, `---\ntitle: A game\n---\nBefore.\n\n${code}\n\nAfter.\n`);
  hugo('--source', 'hugo', '--destination', `${WORK}/www/hugo`);
  return `${SITE}/hugo/${slug}/`;
}

/** The block editor turns a pasted address into this. */
const embedBlock = (url) => `<!-- wp:embed ${JSON.stringify({ url, type: 'rich' }).replaceAll('&', '\\u0026')} -->
<figure class="wp-block-embed is-type-rich"><div class="wp-block-embed__wrapper">
${url.replaceAll('&', '&amp;')}
</div></figure>
<!-- /wp:embed -->`;

/** HTML stands in a Custom HTML block. An address stands on a line of its own, and for the administrator in an Embed block. */
function postOf(code, user) {
  if (code.startsWith('<')) return `<!-- wp:html -->\n${code}\n<!-- /wp:html -->`;
  return user === 'author' ? code : embedBlock(code);
}

const publishAs = (user) => (code) => execFileSync('php', [fileURLToPath(new URL('publish.php', import.meta.url)), user], {
  input: `Before.\n\n${postOf(code, user)}\n\nAfter.`,
  encoding: 'utf8',
});

const BLOGS = { Hugo: publishWithHugo, 'WordPress, Author': publishAs('author'), 'WordPress, administrator': publishAs('administrator') };

/** What the open post has made of the code. Its addresses must be those of the code, and must answer. */
async function outcome(code) {
  const { kind, urls } = await phone.inPage(async () => {
    const post = document.querySelector('.entry-content');
    const [frame, image, link] = ['iframe', 'a img', 'a'].map((selector) => post.querySelector(selector));
    if (frame) return frame.sandbox.length ? { kind: 'sandboxed frame', urls: [] } : { kind: 'frame', urls: [frame.src] };
    if (image) {
      image.scrollIntoView();
      return { kind: await image.decode().then(() => 'picture', () => 'broken picture'), urls: [link.href, image.src] };
    }
    if (link) return { kind: 'link', urls: [link.href] };
    return { kind: /^Before\.\s*After\.$/.test(post.textContent.trim()) ? 'removed' : 'text', urls: [] };
  });
  const offered = code.replaceAll('&amp;', '&').match(/http:[^\s")]+/g);
  for (const url of urls.map((each) => each.replace(NAMED_HOST, '127.0.0.1'))) {
    expect(offered.includes(url), `${url} is not an address in ${code}`);
    const response = await fetch(url);
    await response.arrayBuffer();
    expect(response.ok, `${url} gave ${response.status}.`);
  }
  return kind;
}

/** Runs in the frame, and gives the words that are cut short, covered or beyond its edge. */
function hiddenWords(selector) {
  const cards = [...document.querySelectorAll(selector)];
  if (cards.length !== 25) return [`all but ${cards.length}`];
  return cards.filter((card) => {
    const box = card.getBoundingClientRect();
    const texts = document.createTreeWalker(card, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      if (!texts.currentNode.data.trim()) continue;
      const range = document.createRange();
      range.selectNode(texts.currentNode);
      const { left, right, top, bottom, width } = range.getBoundingClientRect();
      const isCovered = [top + 2, bottom - 2].some((y) => !card.contains(document.elementFromPoint((left + right) / 2, y)));
      if (!width || isCovered || left < box.left - 1 || right > box.right + 1) return true;
    }
    return false;
  }).map((card) => card.textContent.trim());
}

/** Picks words for the first clue until it is full, and has them checked. */
async function play() {
  const wanted = await phone.inFrame(() => document.querySelector('#puzzle-clues [aria-pressed=true] small').textContent.length);
  for (let count = 1; count <= wanted; count++) {
    await phone.tap('.tile[aria-pressed=false]');
    await Phone.until(() => phone.inFrame((count) => document.querySelectorAll('.tile[aria-pressed=true]').length === count, count), 'A tap picked no word.');
  }
  await phone.tap('#puzzle-check');
  const isJudged = () => document.getElementById('puzzle-mistakes').textContent === '1' || !!document.querySelector('.tile.solved');
  await Phone.until(() => phone.inFrame(isJudged), 'The Check button did nothing.');
}

async function tryFrame(name, isPuzzle) {
  await Phone.until(() => phone.inPage(() => {
    const frame = document.querySelector('iframe');
    frame.scrollIntoView({ block: 'center', behavior: 'instant' });
    return getComputedStyle(frame).clip === 'auto' && !document.querySelector('.entry-content blockquote').offsetHeight;
  }), 'WordPress still shows the link, and not the frame.');
  const words = isPuzzle ? '#puzzle-board .tile' : '.board-preview > li';
  await Phone.until(() => phone.inFrame((words) => document.querySelector(words).offsetWidth, words), 'The frame shows no board.');
  const shoot = async (moment) => SHOTS && writeFileSync(`${SHOTS}/${name}-${moment}.png`, await phone.picture());
  const seeWords = async (moment) => {
    await phone.inFrame(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
    await shoot(moment);
    const hidden = await phone.inFrame(hiddenWords, words);
    expect(!hidden.length, `These words are hidden at the ${moment}: ${hidden.join(', ')}.`);
  };
  const { width, height, right } = await phone.inPage(() => document.querySelector('iframe').getBoundingClientRect().toJSON());
  await shoot('start');
  expect(width >= 280 && right <= Phone.WIDTH, `The frame is ${width} px wide, and ends at ${right} px on a screen of ${Phone.WIDTH}.`);
  expect(height >= 300 && height <= 800, `The frame is ${height} px high.`);
  await attempt(name, () => seeWords('start'));
  if (isPuzzle) await attempt(name, () => play().then(() => seeWords('check')));
  const errors = phone.seen('Runtime.exceptionThrown').map(({ exceptionDetails }) => exceptionDetails.exception?.description || exceptionDetails.text);
  await attempt(name, async () => expect(!errors.length, errors.join('\n')));

  await phone.tap('a[data-t=print]');
  const tab = phone.seen('Network.requestWillBeSent').find(({ request }) => request.url.startsWith(BLOG)).frameId;
  const isPrint = ({ frameId, type, response }) => frameId === tab && type === 'Document' && response.status === 200 && response.mimeType === 'application/pdf';
  const { response } = await Phone.until(async () => phone.seen('Network.responseReceived').find(isPrint), 'The Print button led to no PDF.');
  console.log(`${name}: the frame is ${Math.round(width)} by ${height} px, and Print takes the blog's tab to ${response.url}`);
}

try {
  if (SHOTS) mkdirSync(SHOTS, { recursive: true });
  // Hugo comes with no theme, so a page is its content and no more.
  hugo('new', 'site', 'hugo');
  mkdirSync(`${WORK}/hugo/layouts/_default`, { recursive: true });
  writeFileSync(`${WORK}/hugo/layouts/_default/single.html`, '<!doctype html><meta charset="utf-8"><main class="entry-content">{{ .Content }}</main>');

  for (const game of GAMES) {
    await phone.open(game.page);
    const boxes = Object.values(SNIPPETS).map(([box]) => `#snippets ${box} textarea`);
    const codes = await phone.inPage((boxes) => boxes.map((box) => document.querySelector(box)?.value), boxes);
    for (const [at, [snippet, [, ...wanted]]] of Object.entries(SNIPPETS).entries()) {
      for (const [column, [blog, publish]] of Object.entries(BLOGS).slice(0, wanted.length).entries()) {
        await attempt(`${game.name}, ${snippet}, ${blog}`, async () => {
          expect(codes[at], `${game.page} does not offer it.`);
          await phone.open(publish(codes[at], `${game.name}-${at}`));
          const kind = await outcome(codes[at]);
          ((table[snippet] ??= {})[blog] ??= new Set()).add(kind);
          expect([kind, '?'].includes(wanted[column]), `The post has "${kind}" instead of "${wanted[column]}" for ${codes[at]}`);
          if (kind !== 'sandboxed frame') return;
          // WordPress keeps the frame for good, so that of today's address must not name a date.
          const source = await phone.inPage(() => document.querySelector('iframe').src.split('#')[0]);
          expect(codes.some((code) => code?.replaceAll('&amp;', '&').includes(`src="${source}"`)), `The frame shows ${source}, which the page's own frame does not.`);
          await tryFrame(`${game.name}-${blog.endsWith('Author') ? 'line' : 'block'}`, game.isPuzzle);
        });
      }
    }
  }
} finally {
  await phone.stop();
}

const rows = Object.entries(table).map(([snippet, kinds]) => [snippet, ...Object.keys(BLOGS).map((blog) => [...kinds[blog] || '-'].join(' or '))]);
for (const row of [['', ...Object.keys(BLOGS)], ...rows]) console.log(row.map((cell) => cell.padEnd(20)).join('').trimEnd());
if (!process.exitCode) console.log('Each frame showed all its words, and each puzzle was tapped and checked.');
