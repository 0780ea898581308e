// What the reader's steps share. They follow `src/words/` step for step.

/** @typedef {{ line: number, text: string }} Entry */
/** @typedef {{ line: number, cells: string[] }} Row */

/** What the reader left out or decided. */
class Notes {
  constructor() {
    /** @type {string[]} */
    this.notes = [];
    this.skipped = 0;
    this.named = 12;
  }

  /** @param {string} note */
  say(note) {
    this.notes.push(note);
  }

  /**
   * @param {number} line
   * @param {string} reason
   */
  skip(line, reason) {
    if (++this.skipped <= this.named) this.say(`skipped line ${line}: ${reason}`);
  }

  finish() {
    return this.skipped > this.named ? [...this.notes, `skipped ${this.skipped - this.named} more like these`] : this.notes;
  }
}

const Refusal = {
  /**
   * @param {string} what
   * @param {string} [fix]
   */
  notAList: (what, fix = 'Use a text file with one word a line, a CSV file, or an xlsx or ods workbook.') =>
    new Problem(`this is ${what}, not a word list`, fix),
  tooManyBytes: () => new Problem('the list is larger than the limit of 8 MB', 'Use a shorter list.'),
  tooManyWords: () => new Problem('the list is longer than the limit of 500,000 words', 'Use a shorter list.'),
};
