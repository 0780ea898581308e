// The ways on from a built site's 404 page. It does not know where the site is, so it asks the host.

/**
 * Gives a link the first of `paths` that the host has.
 * @type {(id: string, paths: string[]) => Promise<void>}
 */
async function offer(id, paths) {
  for (const path of paths.filter((each) => each !== location.pathname)) {
    const address = location.origin + path;
    const response = await fetch(address, { method: 'HEAD' }).catch(() => undefined);
    if (response?.ok) return document.getElementById(id)?.setAttribute('href', address + location.hash);
  }
}

/** Once the top of the site is known, its script puts this page into the visitor's language. */
function translate() {
  const home = document.getElementById('home')?.getAttribute('href');
  if (!home?.startsWith(`${location.origin}/`)) return;
  const src = new URL(document.body.dataset.script || '', home).href;
  document.head.append(Object.assign(document.createElement('script'), { id: 'page-script', src }));
}

const parts = location.pathname.split('/');
const trimmed = location.pathname.replace(/([)\].,;:!'*]|%20|%22|%3E)+$/i, '');
const gamePage = trimmed.replace(/(\/games\/[^/.]+).*/, (_, game) => `${game.replace(/[^/]+$/, (/** @type {string} */ id) => id.toLowerCase())}/game.html`);
// A bare id is not tried, since some hosts answer it with the sheets, which hold every key.
// A site's files take no options, so none of them is known to be the game that a link with options means.
if (!/=|%3D/i.test(trimmed)) offer('corrected', /\.\w+$/.test(trimmed) ? [trimmed, gamePage] : [gamePage]);
offer('home', parts.map((_, index) => `${parts.slice(0, parts.length - index).join('/')}/catalogue.html`).slice(1)).then(translate);
