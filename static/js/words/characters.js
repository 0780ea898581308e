// Kinds of character: letters and their scripts, and those that cannot be seen. It follows `src/words/characters.rs`.

/** A browser can test for a script but not name one, so the rarer scripts count as one. */
const SCRIPTS = 'Latin Cyrillic Greek Arabic Hebrew Thai Devanagari Bengali Tamil Armenian Georgian'.split(' ')
  .map((name) => new RegExp(`\\p{Script=${name}}`, 'u'))
  .concat(/[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Hangul}]/u, /[^\p{Script=Common}\p{Script=Inherited}\p{Cn}\p{Co}]/u);

/** @param {string} text */
export const withoutUnseen = (text) => text.replace(/[\0\u200e\u200f\u061c\u202a-\u202e\u2060\u2066-\u2069]/g, '');

/** @param {string} text */
export const isInvisible = (text) => !/[^\p{White_Space}\p{Default_Ignorable_Code_Point}\u2800]/u.test(text);

/** @param {string} text */
export const isPiledUp = (text) => /(?:[\p{Mn}\p{Me}]\p{Cf}*){6}/u.test(text);

/** @param {string} text */
export const hasLetter = (text) => /\p{Alphabetic}/u.test(text);

/** @param {string} text */
export const isCapitals = (text) => /\p{Uppercase}/u.test(text) && !/\p{Lowercase}/u.test(text);

/**
 * The pattern of the script that `text` ends in, if it has any letters.
 * @param {string} text
 */
export function scriptOf(text) {
  for (const character of Array.from(text).reverse()) {
    const script = SCRIPTS.find((each) => each.test(character));
    if (script) return script;
  }
  return undefined;
}
