// What shared code may ask of a mode. It follows `src/mode/rules.rs`.

/** @import { Strings } from '../base/collections.js' */
/** @import { OptionValues } from '../base/data.js' */
/** @import { Dealt } from '../game/deal.js' */
/** @import { GameId } from '../game/id.js' */
/** @import { CheckedJob, Game } from '../job/job.js' */
/** @import { PageValues } from '../page/page.js' */

/**
 * @template [S=any] The mode's settings, which only the mode itself reads.
 * @typedef {object} Mode
 * @property {string} name
 * @property {string[]} options The options that it uses and some other mode may not. The generator hides those of other modes.
 * @property {string[]} resets Those of its options that the generator unsets when the mode changes.
 * @property {Strings} sideLabels The key of what the generator calls each side, unless it is `choice_side_NAME`.
 * @property {(options: OptionValues) => S} settings Checks its options, and throws a `Problem` if they make no game.
 * @property {(settings: S) => number} boardSize
 * @property {(job: CheckedJob<S>, id: GameId) => Dealt} deal
 * @property {(settings: S, id: GameId) => string[]} recipe Its settings that are not standard, each as `name=value`.
 * @property {(settings: S, lang: string) => Strings} strings A language's strings, with the game's numbers filled in.
 * @property {(settings: S) => object} style What it adds to the template variable `sheet`.
 * @property {(side: string) => { letter: string, roles: string[] }} badge What shows whose page it is.
 * @property {(t: Strings, side: string) => string} sideName
 * @property {(side: string) => Key | undefined} key A side's key, if it has one.
 * @property {(side: string) => TrackerPlan | undefined} tracker The table in which a side notes its turns, if it has one.
 * @property {(side: string) => boolean} hidesId Whether a side could work out a secret from the id.
 * @property {(settings: S, t: Strings, id: GameId, side: string) => Record<'heading' | 'notice' | 'hint', string>} lines
 *   The head of a side's pages of a game.
 * @property {(job: CheckedJob<S>, t: Strings, side: string) => object} rules What it adds to `page` on its page of rules.
 * @property {(job: CheckedJob<S>, t: Strings, game: Game, side: string) => PageValues} page
 *   What it adds to the template variable `page` on one side's sheet.
 * @property {MixEditor} [mixEditor] A mode with no mix has none.
 */
/** @typedef {{ index: number, roles: string[][] }} Key Its index in a card's roles, and each list's role with the key of its hint. */
/** @typedef {{ name: string, columns: string[][], hasScore: boolean }} TrackerPlan Each column has a symbol and the key of its label. */
/**
 * @typedef {object} MixEditor What the generator's table shows for a mix.
 * @property {{ label: string, eachWay?: boolean }[]} rows One for each number, with its label's key. With `eachWay` it stands for twice as many words.
 * @property {Strings} presets Mixes by the key of their name.
 * @property {(mix: number[]) => string} summary
 */

export {};
