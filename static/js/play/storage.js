// JSON in the browser's storage, which may be full or switched off.

/**
 * What is stored, if anything that can be read.
 * @param {string} key
 */
export function read(key) {
  try {
    return JSON.parse(localStorage.getItem(key) || 'null');
  } catch {
    return null;
  }
}

/**
 * Says whether it could.
 * @type {(key: string, value: unknown) => boolean}
 */
export function write(key, value) {
  try {
    localStorage.setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** A sandboxed frame has no storage at all. */
export function exists() {
  try {
    return Boolean(localStorage);
  } catch {
    return false;
  }
}
