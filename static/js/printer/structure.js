// The parts of a piece in reading order, with the tags that they get in a PDF. `src/pdf/stack.rs` has the same types.

/** @typedef {{ role: string, lang: string, alt?: string }} Tag */
/** @typedef {{ element: [Tag, Part[]] } | { text: number } | { decoration: number } | { slot: number }} Part */

/** PDF's structure type for each kind of element. A page's own heading is an `h2`. */
const ROLES = Object.entries({
  H1: 'h2',
  H2: 'h3',
  Sect: 'article, section',
  L: 'ul, [role=list]',
  LI: 'li, [role=listitem]',
});

export const langOf = (/** @type {Element} */ element) => element.closest('[lang]')?.getAttribute('lang') || '';

/** @type {(element: Element) => boolean} */
const holdsText = (element) => element.matches('p, h2, h3') || Array.from(element.childNodes).some((node) => node instanceof Text && node.data.trim());

/**
 * The contents of a list's item. One paragraph needs no element of its own there.
 * @type {(parts: Part[]) => Part[]}
 */
const unwrapped = ([first, ...rest]) => (first && !rest.length && 'element' in first && first.element[0].role === 'P' ? first.element[1] : [first, ...rest].filter(Boolean));

/**
 * The parts of `piece`, and the boxes of its blocks of text.
 * @param {Element} piece
 * @param {Element[]} slots
 */
export function of(piece, slots) {
  /** @type {number[][]} */
  const blocks = [];
  /** @type {(element: Element) => Part} */
  const block = (element) => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    const index = blocks.push([left, top, right, bottom]) - 1;
    return element.closest('[aria-hidden=true]') ? { decoration: index } : { text: index };
  };
  /** @type {(parent: Element) => Part[]} */
  const inside = (parent) => Array.from(parent.children).filter((child) => child instanceof HTMLElement && child.getClientRects().length).flatMap(partsOf);
  /** @type {(element: Element) => Part[]} */
  const partsOf = (element) => {
    const isSlot = element.matches('sheet-slot');
    const isText = isSlot ? element.matches('.fit') : holdsText(element);
    const contents = isSlot ? [{ slot: slots.indexOf(element) }] : isText ? [block(element)] : inside(element);
    /** @type {(role: string, parts: Part[]) => Part[]} */
    const tagged = (role, parts) => [{ element: [{ role, lang: langOf(element) }, parts] }];
    const role = ROLES.find(([, selector]) => element.matches(selector))?.[0] || (isText ? 'P' : '');
    if (role === 'LI') return tagged(role, tagged('LBody', unwrapped(contents)));
    return role ? tagged(role, contents) : contents;
  };
  // A slot for text has its element in the piece around it.
  const parts = piece.matches('.fit') ? [block(piece)] : inside(piece);
  return { parts, blocks };
}

/**
 * The tag for a piece's artwork, if that is one or more pictures.
 * @type {(piece: Element) => Tag | null}
 */
export function figure(piece) {
  const names = Array.from(piece.querySelectorAll('[role=img]'), (picture) => picture.getAttribute('aria-label'));
  return names.length ? { role: 'Figure', lang: langOf(piece), alt: names.join(', ') } : null;
}
