// Keeps the text of each `.fit` box inside it: by shrinking that text alone, then by wrapping it.

/** @typedef {{ size: number, style?: 'wrapped' | 'hyphenated' | 'broken' }} Attempt */
/** @typedef {{ text: string, character?: string, isInBook?: boolean }} Misfit Text that needs too small a size, or has a character no font draws. */

/**
 * Font sizes are multiples of this many pixels. Chrome's font cache confuses some sizes that are a hundredth apart, and
 * would draw both in whichever it met first.
 */
const SIZE_STEP = 1 / 32;
/** 6 pt in pixels and a hair for rounding; and the same for the 7 pt of a book. */
const LEAST = 8 + 2 * SIZE_STEP;
const LEAST_IN_BOOK = 9.375 + SIZE_STEP;
/** The two weights of the bundled font. */
const FONTS = ['400 1em "Cluepad Sans"', '700 1em "Cluepad Sans"'];
const STYLES = ['wrapped', 'hyphenated', 'broken'];

const isInBook = (/** @type {Element} */ box) => Boolean(box.closest('.layout-book'));

/**
 * By how much the text would have to be scaled to fit: 1 or more if it does.
 * @param {HTMLElement} box
 */
function room(box) {
  const outer = box.getBoundingClientRect();
  const inner = (box.firstElementChild || box).getBoundingClientRect();
  return inner.width ? Math.min((outer.width + 0.05) / inner.width, (outer.height + 0.05) / inner.height) : 1;
}

/**
 * @param {number} from
 * @param {number} to
 * @param {Attempt['style']} [style]
 * @returns {Attempt[]}
 */
function steps(from, to, style) {
  const attempts = [];
  for (let size = from; size > to; size *= 0.95) attempts.push({ size, style });
  return [...attempts, { size: to, style }];
}

/**
 * What to try, best first. A phrase soon goes on two lines; a word is broken only when it would be tiny, at a syllable
 * if it can be.
 * @param {HTMLElement} box
 * @param {number} smallestWhole
 * @returns {Attempt[]}
 */
function attempts(box, smallestWhole) {
  const size = parseFloat(getComputedStyle(box).fontSize);
  const least = isInBook(box) ? LEAST_IN_BOOK : LEAST;
  if (box.classList.contains('flow')) return steps(size * 0.97, least);
  const shrunk = size * room(box) * 0.99;
  const tiny = Math.max(least, smallestWhole, size * 0.45);
  const phrase = /\S[ -]\S/.test(box.textContent || '');
  /** @param {number} floor */
  const oneLine = (floor) => (shrunk >= floor ? [{ size: shrunk }] : []);
  return [
    ...oneLine(Math.max(least, size * 0.75)),
    ...(phrase ? steps(size * 0.9, Math.max(tiny, shrunk), 'wrapped') : []),
    ...oneLine(tiny),
    ...steps(size * 0.75, least, 'hyphenated'),
    ...steps(size * 0.75, least, 'broken'),
  ];
}

/**
 * Puts the soft hyphens into a word that has them, or takes them out. Without them, the browser tries its own.
 * @param {HTMLElement} box
 * @param {boolean} areWanted
 */
function markSyllables(box, areWanted) {
  const word = box.firstElementChild;
  const syllables = word?.getAttribute('data-syllables');
  if (word && syllables) word.textContent = areWanted ? syllables : syllables.replace(/\u00ad/g, '');
}

/**
 * All boxes take each step together, so that the page is laid out once a step and not once a box.
 * @param {ParentNode} root
 * @param {number} [smallestWhole] A word that would be smaller than this many pixels is broken instead.
 * @returns {Misfit[]}
 */
function shrink(root, smallestWhole = LEAST) {
  const boxes = Array.from(/** @type {NodeListOf<HTMLElement>} */ (root.querySelectorAll('.fit')));
  let tight = boxes.filter((box) => room(box) < 1).map((box) => ({ box, left: attempts(box, smallestWhole) }));
  /** @type {Misfit[]} */
  const misfits = [];
  while (tight.length) {
    for (const { box, left } of tight) {
      const attempt = left.shift();
      if (attempt) box.style.fontSize = `${Math.floor(attempt.size / SIZE_STEP) * SIZE_STEP}px`;
      for (const style of STYLES) box.classList.toggle(style, attempt?.style === style);
      markSyllables(box, attempt?.style === 'hyphenated');
    }
    tight = tight.filter(({ box }) => room(box) < 1);
    for (const { box } of tight.filter(({ left }) => !left.length)) {
      if (box.classList.contains('optional')) box.classList.add('dropped');
      else misfits.push({ text: (box.textContent || '').trim(), isInBook: isInBook(box) });
    }
    tight = tight.filter(({ left }) => left.length);
  }
  return misfits;
}

/** @type {Map<string, boolean>} */
const drawable = new Map();
const canvas = document.createElement('canvas').getContext('2d');

/**
 * A character that no font has measures exactly as one that does not exist.
 * @param {string} character
 */
function canDraw(character) {
  if (!canvas) return true;
  if (!drawable.has(character)) {
    canvas.font = '100px "Cluepad Sans", sans-serif';
    const [shape, missing] = [character, '\u{10FFFD}'].map((text) => {
      const ink = canvas.measureText(text);
      const { actualBoundingBoxLeft, actualBoundingBoxRight, actualBoundingBoxAscent, actualBoundingBoxDescent } = ink;
      return [ink.width, actualBoundingBoxLeft, actualBoundingBoxRight, actualBoundingBoxAscent, actualBoundingBoxDescent].join();
    });
    drawable.set(character, shape !== missing);
  }
  return drawable.get(character);
}

/**
 * @param {HTMLElement} root
 * @returns {Misfit[]}
 */
function undrawable(root) {
  const unusual = new Set((root.textContent || '').match(/[^\t-\u017f\p{Default_Ignorable_Code_Point}]/gu));
  const character = [...unusual].find((each) => !canDraw(each));
  if (!character) return [];
  const holders = Array.from(root.querySelectorAll('bdi, span'), (holder) => holder.textContent || '');
  return [{ text: holders.find((text) => text.includes(character)) || character, character }];
}

/** Rounds each font size in the document's own stylesheets, before any text is laid out with it. */
export function roundFontSizes() {
  /** @param {CSSRule} rule */
  const round = (rule) => {
    if (rule instanceof CSSStyleRule && /\d|var\(/.test(rule.style.fontSize)) {
      rule.style.setProperty('font-size', `round(${rule.style.fontSize}, ${SIZE_STEP}px)`, rule.style.getPropertyPriority('font-size'));
    }
    if (rule instanceof CSSGroupingRule) Array.from(rule.cssRules).forEach(round);
  };
  if (!CSS.supports('width', 'round(1px, 1px)')) return;
  for (const { sheet } of document.querySelectorAll('style')) Array.from(sheet?.cssRules || []).forEach(round);
}

/** Resolves when every piece of the bundled font that the page has is ready to be measured. */
export const allFonts = () => Promise.all(Array.from(/** @type {Iterable<FontFace>} */ (/** @type {unknown} */ (document.fonts)), (face) => face.load()));

/**
 * The same for those pieces that `text` needs, in any case. If one does not load, the device's own font stands in.
 * @param {string} text
 */
export function fontsFor(text) {
  const unusual = [...new Set(text.match(/[^\0-\x7f]/gu))].join('');
  return Promise.allSettled(FONTS.map((font) => document.fonts.load(font, `a${unusual}${unusual.toUpperCase()}${unusual.toLowerCase()}`)));
}

/**
 * Fits everything in `root`, and returns what cannot be printed.
 * @param {HTMLElement} root
 */
export const all = (root) => [...undrawable(root), ...shrink(root)];

/**
 * Fits everything in `root` afresh, on a screen where boxes change their size; and once more if a font was still to come.
 * @type {(root: HTMLElement, smallestWhole?: number) => void}
 */
export function again(root, smallestWhole) {
  const refit = () => {
    for (const box of root.querySelectorAll('.fit')) {
      box.removeAttribute('style');
      box.classList.remove(...STYLES);
    }
    shrink(root, smallestWhole);
  };
  refit();
  if (document.fonts.status === 'loading') document.fonts.ready.then(refit);
}

/**
 * Every translation of `too_small` names the usual limit, as the figure 6.
 * @type {(misfit: Misfit, t: Record<string, string | undefined>) => string}
 */
export const explain = ({ text, character, isInBook }, t) => `“${text}”: ${(character ? t.no_font : t.too_small?.replace('6', isInBook ? '7' : '6')) || '⚠'}`;
