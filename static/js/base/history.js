// Changes to the page's address. Safari throws after 100 in 30 seconds, which typing can reach.

/** This many changes in this time are made at once. The rest of Safari's allowance is for those that cannot wait. */
const BURST = { changes: 40, milliseconds: 30000 };
const WAIT_MILLISECONDS = 1000;

/** When each recent change was made. */
let times = /** @type {number[]} */ ([]);
/** The change that has been put off, and its timer. */
let waiting = /** @type {{ fragment: string, state: unknown } | undefined} */ (undefined);
let timer = 0;

/** What is to be done once the browser has gone back, while it is on its way. */
let afterReturn = /** @type {(() => void)[] | undefined} */ (undefined);

function forget() {
  clearTimeout(timer);
  timer = 0;
  waiting = undefined;
}

/**
 * Changes the address of this entry at once.
 * @type {(fragment: string, state?: unknown) => void}
 */
export function replace(fragment, state = null) {
  forget();
  times.push(performance.now());
  history.replaceState(state, '', fragment);
}

/** Makes the change that has been put off, if there is one. */
export function flush() {
  if (waiting) replace(waiting.fragment, waiting.state);
}

/** Goes back by one entry of the same page, which takes the browser a moment. */
export function back() {
  afterReturn = [];
  history.back();
}

/**
 * Acts now, or else once the browser has gone back.
 * @param {() => void} act
 */
export function whenStill(act) {
  if (afterReturn) afterReturn.push(act);
  else act();
}

window.addEventListener('popstate', () => {
  const acts = afterReturn || [];
  afterReturn = undefined;
  forget();
  acts.forEach(whenStill);
});
window.addEventListener('beforeunload', flush);
document.addEventListener('visibilitychange', flush);

/**
 * Changes the address of this entry, within a second if there have been many changes.
 * @type {(fragment: string, state?: unknown) => void}
 */
export function replaceSoon(fragment, state = null) {
  times = times.filter((time) => performance.now() - time < BURST.milliseconds);
  waiting = { fragment, state };
  if (times.length < BURST.changes) flush();
  else timer ||= setTimeout(flush, WAIT_MILLISECONDS);
}

/**
 * Adds an entry. If the browser refuses, this one gets the address instead.
 * @type {(fragment: string, state: unknown) => void}
 */
export function push(fragment, state) {
  try {
    flush();
    times.push(performance.now());
    history.pushState(state, '', fragment);
  } catch {
    replaceSoon(fragment, state);
  }
}
