// What a word is for one side. It follows `src/game/role.rs`.

/** @import { Strings } from '../base/collections.js' */
/** @import { OptionValues } from '../base/data.js' */

/**
 * The name of each role's symbol in `symbols.html`, given the two that a user may choose.
 * @type {(options: OptionValues) => Strings}
 */
export function roleSymbols({ target, black }) {
  return { target, neutral: 'none', black, red: 'triangle', blue: 'square', bystander: 'none', assassin: black };
}
