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
  for (let tries = 0; tries < 3000; tries++) {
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

// Only what a finger could reach.
window.press = (element) => {
  element.scrollIntoView({ block: 'center' });
  const { left, top, width, height } = element.getBoundingClientRect();
  if (element.disabled || !element.contains(document.elementFromPoint(left + width / 2, top + height / 2))) {
    throw new Error(`cannot press ${element.outerHTML}`);
  }
  element.click();
};

window.middleOf = (element) => {
  element.scrollIntoView({ block: 'nearest' });
  const { left, top, width, height } = element.getBoundingClientRect();
  return [left + width / 2, top + height / 2];
};

window.click = async (selector) => press(await shown(selector));

window.type = (selector, value) => {
  $(selector).value = value;
  $(selector).dispatchEvent(new Event('input', { bubbles: true }));
};

window.choose = (selector, value) => {
  type(selector, value);
  $(selector).dispatchEvent(new Event('change', { bubbles: true }));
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

// Taps a word, and gives `answer` if the page asks what is meant.
window.pick = (word, answer = 'pick') => {
  press(tile(word));
  if (!$('#veil').hidden) press($(`#veil [value=${answer}]`));
};

// The link for one side, from the Invite dialog.
window.invitation = async (side) => {
  await click('#invite');
  const fold = $(`.invitation.side-${side} summary`);
  if (fold) press(fold);
  const link = (await shown(`.invitation.side-${side} input`)).value;
  await click('#dialog-close');
  return link;
};

window.says = (selector, text) =>
  until(() => $(selector).innerText.replace(/\n/g, ' ').includes(text)).catch(() => {
    throw new Error(`${selector} never said ${text}, but ${$(selector).innerText}`);
  });

window.drop = (...files) => {
  const dataTransfer = new DataTransfer();
  for (const [name, bytes] of files) dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
  document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
};
