// At hand in every page that a test opens.

window.errors = [];
addEventListener('error', (event) => errors.push(event.message || `failed to load ${event.target.src || event.target.href}`), true);
addEventListener('unhandledrejection', (event) => errors.push(String(event.reason)));
addEventListener('securitypolicyviolation', (event) => errors.push(`blocked ${event.violatedDirective}`));
window.alert = () => errors.push('a word ran as a script');

window.$ = (selector) => document.querySelector(selector);
window.$$ = (selector, root = document) => [...root.querySelectorAll(selector)];
window.texts = (selector) => $$(selector).map((element) => element.textContent);

window.until = async (test) => {
  for (let tries = 0; tries < 800; tries++) {
    const value = test();
    if (value) return value;
    await new Promise((resolve) => setTimeout(resolve, 10));
  }
  throw new Error(`never true: ${test}`);
};

window.shown = (selector) =>
  until(() => $$(selector).find((element) => element.getClientRects().length)).catch(() => {
    throw new Error(`never shown: ${selector}`);
  });

window.range = (length) => Array.from({ length }, (_, index) => index);

// Resolves once the fonts have loaded, and the page has had a frame to fit its words in.
window.drawn = async () => {
  await new Promise(requestAnimationFrame);
  await document.fonts.ready;
  await new Promise(requestAnimationFrame);
};

// The test sends these events through Chrome, so the page gets them as it gets a person's.
const sendInput = (...events) =>
  new Promise((resolve) => {
    window.inputSent = resolve;
    requestInput(JSON.stringify(events));
  });

// Each tap carries its own time, a second after the last, so that it is not taken for half of a double tap.
let tapTime = 0;
const WIDEST_PHONE = 500;

const tapAt = async ({ x, y }, secondsLater = 1) => {
  const timestamp = (tapTime = Math.max(tapTime, performance.timeOrigin / 1000) + secondsLater);
  if (innerWidth > WIDEST_PHONE) {
    return sendInput(...['mousePressed', 'mouseReleased'].map((type) => ['Input.dispatchMouseEvent', { type, x, y, timestamp, button: 'left', clickCount: 1 }]));
  }
  await sendInput(['Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x, y }], timestamp }], ['Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp }]);
  // The click that a touch makes comes before the next frame.
  await new Promise(requestAnimationFrame);
};

// Only what a finger could reach.
const reach = (element) => {
  if (!inSight(element)) element.scrollIntoView({ block: 'center' });
  if (element.disabled || !inSight(element)) throw new Error(`cannot press ${element.outerHTML.slice(0, 300)}`);
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2 };
};

window.press = async (element) => {
  await tapAt(reach(element));
  // A dialog that has closed takes its entry out of the history, which is quicker than any person.
  await until(() => (history.state === 'dialog') === ($('#veil')?.hidden === false));
};

window.doubleTap = async (element) => {
  const place = reach(element);
  await tapAt(place);
  // The second tap must find whatever the first has led to.
  await new Promise((resolve) => setTimeout(resolve, 100));
  await tapAt(place, 0.2);
};

// A control under a fold is reached by opening that first.
const unfolded = async (selector) => {
  const fold = $(selector)?.closest('details:not([open])');
  if (fold && !$(selector).matches('summary')) await press(fold.querySelector('summary'));
  return shown(selector);
};

window.click = async (selector) => press(await unfolded(selector));

const KEY_CODES = { Backspace: 8, Tab: 9, Enter: 13, Escape: 27, Home: 36, ArrowDown: 40 };
window.keys = (...names) => sendInput(...names.flatMap((key) => {
  const text = key === 'Enter' ? '\r' : key in KEY_CODES ? '' : key;
  return ['keyDown', 'keyUp'].map((type) => ['Input.dispatchKeyEvent', { type, key, text: type === 'keyDown' ? text : '', windowsVirtualKeyCode: KEY_CODES[key] }]);
}));

// Puts `value` in place of what a box holds: key by key if it is short, and else at once, as a paste does.
const LONGEST_TYPED = 20;
window.type = async (selector, value) => {
  const [box, text] = [await unfolded(selector), String(value)];
  if (document.activeElement !== box) await press(box);
  box.select();
  if (text.length > LONGEST_TYPED || text.includes('\n')) return sendInput(['Input.insertText', { text }]);
  return text ? keys(...text) : keys('Backspace');
};

// Opens a menu, and goes down to an entry.
window.choose = async (selector, value) => {
  const menu = await unfolded(selector);
  const place = [...menu.options].filter((option) => !option.disabled && !option.hidden).findIndex((option) => option.value === String(value));
  if (place < 0) throw new Error(`${selector} does not offer ${value}`);
  await press(menu);
  await until(() => menu.matches(':open'));
  await keys('Home', ...Array(place).fill('ArrowDown'), 'Enter');
  await until(() => !menu.matches(':open'));
};

// On the screen, with nothing over it.
window.inSight = (element) => {
  const { left, top, width, height } = element.getBoundingClientRect();
  return element.contains(document.elementFromPoint(left + width / 2, top + height / 2));
};

// The generator has read and checked all that it was given.
window.settled = () => until(() => ['ready', 'failed'].includes(document.body.dataset.state));

// A slow line: requests wait until the function that this returns is called.
window.holdRequests = () => {
  const send = window.fetch;
  let release;
  const gate = new Promise((resolve) => (release = resolve));
  window.requests = [];
  window.fetch = (...request) => {
    requests.push(request[0]);
    return gate.then(() => send(...request));
  };
  return release;
};

window.tile = (word, within = '#board') => $$(`${within} .tile`).find((button) => ($$('bdi', button)[0]?.textContent ?? button.value).toLowerCase() === word.toLowerCase());

// Taps a word. If the page asks what is meant, it gives `answer` or else the first one; and it agrees to end the game.
window.pick = async (word, answer) => {
  await press(tile(word));
  if (!$('#veil').hidden) await press($(answer ? `#veil [value=${answer}]` : '#dialog-body button'));
  if (!$('#veil').hidden) await press($('#veil [value=yes]'));
};

// The link for one side, as it is shown in the Invite dialog.
window.invitation = async (side) => {
  await click('#invite');
  const link = (await unfolded(`.invitation.side-${side} input`)).value;
  await click('#dialog-close');
  return link;
};

// What a button puts on the clipboard.
window.copiedBy = async (selector) => {
  let copied;
  navigator.clipboard.writeText = async (text) => void (copied = text);
  await click(selector);
  return until(() => copied);
};

window.inLanguage = (code) => until(() => document.documentElement.lang === code && $('#language')?.value !== '');

window.says = (selector, text) =>
  until(() => $(selector)?.innerText.replace(/\n/g, ' ').includes(text)).catch(() => {
    throw new Error(`${selector} never said ${text}, but ${$(selector)?.innerText}`);
  });

window.drop = (...files) => {
  const dataTransfer = new DataTransfer();
  for (const [name, bytes] of files) dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
  document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
};
