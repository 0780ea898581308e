// The site's files. Data comes in scripts, since a page that is opened from a folder cannot fetch. Each such script leaves
// its value on its own element, and so does the page's one script with the list of languages.

import { Problem } from './problem.js';

const pageScript = /** @type {HTMLScriptElement} */ (document.getElementById('page-script'));

/** The top of the site, which is one folder above the page's script. */
export const ROOT = new URL('../', pageScript.src);

/** What the program has put in front of the page's script. */
export const SITE = Reflect.get(pageScript, 'value');

/** The files that are loading or have loaded. */
const loads = /** @type {Map<string, Promise<any>>} */ (new Map());

/**
 * The value in a script. One that fails to load is tried again when it is next asked for.
 * @param {string} path From the top of the site.
 * @returns {Promise<any>}
 */
export function load(path) {
  const loading = loads.get(path) || new Promise((resolve, reject) => {
    const script = Object.assign(document.createElement('script'), { src: new URL(path, ROOT).href });
    script.onload = () => resolve(Reflect.get(script, 'value'));
    script.onerror = () => {
      loads.delete(path);
      reject(new Problem('not_loaded'));
    };
    document.head.append(script);
  });
  loads.set(path, loading);
  return loading;
}

/**
 * The value in one of the scripts that come with the program, whose names hold its version.
 * @param {string} name Its path under `static/`, with no ending.
 */
export function loadBuiltIn(name) {
  return load(`static/${name}.${SITE.version}.js`);
}
