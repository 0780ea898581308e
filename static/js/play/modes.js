// What the play page asks of a mode. Each mode answers in `mode/NAME-play.js`.

/**
 * @typedef {object} PlayMode
 * @property {(state: URLSearchParams, side: string) => Promise<Opening>} open Gets one side's game ready, and shows nothing yet.
 * @property {(state: URLSearchParams, side: string) => Promise<URLSearchParams[]>} invitations The links that a side can send.
 */
/**
 * @typedef {object} Opening
 * @property {URLSearchParams} link What the address becomes.
 * @property {string} lang
 * @property {Strings} t
 * @property {() => void} show
 */
/**
 * @typedef {object} TableRules What the referee, the view and the table ask of a mode whose players give each other clues.
 * @property {(now: Standing, turn: Turn, move: Move) => boolean} judge Applies a pick, and says whether it was right.
 * @property {(seat: Seat, now: Standing) => void} nextTurn Starts the next turn.
 * @property {(seat: Seat, now: Standing, card: SeatCard) => Question | Answer | undefined} tap What a tap on a word in play means.
 * @property {(seat: Seat) => string[]} givers
 * @property {(seat: Seat, giver: string) => string} giverName
 * @property {(seat: Seat, giver: string) => Node | string} giverInLog
 * @property {(seat: Seat) => string[]} keyRoles The lists of the player's key, in order. A player with no key has none.
 * @property {(seat: Seat, now: Standing, role: string) => boolean} marksGrid Whether the grid shows this role of the key just now.
 * @property {(seat: Seat, now: Standing) => string} announcement
 * @property {(seat: Seat, now: Standing) => [string, string | number][]} counts Each number above the board, after its label.
 */
/** @typedef {{ role: string, giver: string }} Answer What a word is, and on whose key. */
/** @typedef {{ text: string, choices: (Answer & { value: string, label: (Node | string)[] })[] }} Question */

const PlayModes = (() => {
  /** @type {Record<string, PlayMode>} */
  const registry = {};

  return {
    /** @type {(name: string, play: PlayMode) => void} */
    register(name, play) {
      registry[name] = play;
    },

    /** @param {URLSearchParams} state */
    of: (state) => registry[Modes.of(state).name],
  };
})();
