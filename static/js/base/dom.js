// Small helpers for the pages. Text only ever goes in as text.

/** @import { Strings } from './collections.js' */

/** @param {string} id */
export const get = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} id */
export const input = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));

/**
 * @param {string} selector
 * @param {ParentNode} [root]
 */
export const all = (selector, root = document) => Array.from(/** @type {NodeListOf<HTMLElement>} */ (root.querySelectorAll(selector)));

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Partial<HTMLElementTagNameMap[K]>} [properties]
 * @param {(Node | string)[]} children
 */
export function make(tag, properties, ...children) {
  const element = document.createElement(tag);
  Object.assign(element, properties);
  element.append(...children);
  return element;
}

/** @type {(tag: string, attributes: Strings, ...children: Node[]) => SVGElement} */
export function svg(tag, attributes, ...children) {
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/**
 * Shows `text` in an element, or hides the element if there is none.
 * @param {string} id
 * @param {string} text
 */
export function say(id, text) {
  Object.assign(get(id), { textContent: text, hidden: !text });
}

/**
 * Calls `act` with the value of any button pressed inside an element.
 * @type {(id: string, act: (value: string) => void) => void}
 */
export function onButton(id, act) {
  get(id).onclick = ({ target }) => {
    const button = /** @type {Element} */ (target).closest('button');
    if (button) act(button.value);
  };
}

/**
 * Copies `text`, and has the button say so for a moment.
 * @param {HTMLElement} button
 * @param {string} text
 * @param {string} done
 */
export async function copy(button, text, done) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // A plain-HTTP page has no clipboard interface.
    const box = make('textarea', { value: text, className: 'unseen' });
    button.after(box);
    box.select();
    const copied = document.execCommand('copy');
    box.remove();
    button.focus();
    if (!copied) return void window.prompt('', text);
  }
  const label = button.textContent;
  if (label === done) return;
  button.textContent = done;
  setTimeout(() => (button.textContent = label), 1500);
}
