// A headless Chrome with a phone's screen, driven over its DevTools pipe. It finds no host but loopback.
/* global Buffer, document, process, setTimeout */

import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';

export const WIDTH = 390;
const NAMES = ['chromium-headless-shell', 'chrome-headless-shell', 'chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

/** Waits until `look` gives something, and otherwise fails with the complaint. */
export async function until(look, complaint) {
  for (const end = Date.now() + 15000; Date.now() < end; await sleep(100)) {
    const found = await look().catch(() => {});
    if (found) return found;
  }
  throw new Error(complaint);
}

export async function start(folder) {
  const program = process.env.CLUEPAD_CHROME || process.env.CHROME || NAMES.find((name) => spawnSync(name, ['--version']).status === 0);
  if (!program) throw new Error('No browser was found. Set CHROME to the path of one.');
  const chrome = spawn(program, [
    '--headless', '--remote-debugging-pipe', `--user-data-dir=${folder}`, '--disable-gpu', '--no-first-run', '--no-proxy-server',
    '--disable-background-networking', '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
    // A frame in its page's process can be reached through the page's session. Its sandbox attribute holds all the same.
    '--disable-site-isolation-trials', '--disable-features=IsolateSandboxedIframes',
    ...(process.getuid() === 0 ? ['--no-sandbox'] : []),
  ], { stdio: ['ignore', 'ignore', 'ignore', 'pipe', 'pipe'] });
  const ended = once(chrome, 'exit');
  const [waiting, events] = [new Map(), []];
  let [count, unread, sessionId] = [0, '', undefined];
  chrome.stdio[4].setEncoding('utf8').on('data', (text) => {
    const messages = (unread + text).split('\0');
    unread = messages.pop();
    for (const message of messages.map((each) => JSON.parse(each))) (waiting.get(message.id) || ((event) => events.push(event)))(message);
  });
  const send = (method, params = {}) => new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error(`Chrome did not answer ${method}.`)), 60000).unref();
    waiting.set(++count, ({ result, error }) => (error ? reject(new Error(error.message)) : resolve(result)));
    chrome.stdio[3].write(`${JSON.stringify({ id: count, method, params, sessionId })}\0`);
  });
  const seen = (name) => events.filter(({ method }) => method === name).map(({ params }) => params);

  const { targetId } = await send('Target.createTarget', { url: 'about:blank' });
  await send('Browser.setDownloadBehavior', { behavior: 'deny' });
  ({ sessionId } = await send('Target.attachToTarget', { targetId, flatten: true }));
  for (const domain of ['Page', 'Runtime', 'Network']) await send(`${domain}.enable`);
  await send('Emulation.setDeviceMetricsOverride', { width: WIDTH, height: 800, deviceScaleFactor: 1, mobile: true });
  await send('Emulation.setTouchEmulationEnabled', { enabled: true });

  async function run(contextId, action, values) {
    const expression = `(${action})(...${JSON.stringify(values)})`;
    const { result, exceptionDetails } = await send('Runtime.evaluate', { expression, contextId, returnByValue: true, awaitPromise: true });
    if (exceptionDetails) throw new Error(exceptionDetails.exception.description);
    return result.value;
  }
  const inPage = (action, ...values) => run(undefined, action, values);
  async function inFrame(action, ...values) {
    const { frameTree } = await send('Page.getFrameTree');
    const { executionContextId } = await send('Page.createIsolatedWorld', { frameId: frameTree.childFrames[0].frame.id });
    return run(executionContextId, action, values);
  }

  return {
    inPage,
    inFrame,
    /** The events of that name since the page was opened. */
    seen,
    async open(url) {
      events.length = 0;
      await send('Page.navigate', { url });
      await until(async () => seen('Page.loadEventFired').length, `${url} did not load.`);
    },
    /** Puts a finger on an element of the page's frame, which is not scrolled to bring it into view. */
    async tap(selector) {
      const middle = await inFrame((selector) => {
        const { x, y, width, height } = [...document.querySelectorAll(selector)].find((each) => each.offsetWidth).getBoundingClientRect();
        return { x: x + width / 2, y: y + height / 2 };
      }, selector);
      const corner = await inPage(() => document.querySelector('iframe').getBoundingClientRect().toJSON());
      await send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x: corner.x + middle.x, y: corner.y + middle.y }] });
      await send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
      // A puzzle ignores the second half of a double tap.
      await sleep(450);
    },
    picture: async () => Buffer.from((await send('Page.captureScreenshot')).data, 'base64'),
    async stop() {
      sessionId = undefined;
      send('Browser.close').catch(() => chrome.kill());
      await ended;
    },
  };
}
