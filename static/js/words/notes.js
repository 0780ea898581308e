// What the reader's steps share. They follow `src/words/` step for step.

/** @typedef {{ line: number, text: string }} Snippet A piece of text that may be a word, with the line that it came from. */
/** @typedef {{ line: number, cells: string[] }} Row A line, cut into cells. */
/**
 * @typedef {object} Note One thing that the reader did. Code tests its kind, and a person reads its text.
 * @property {string} kind Its name in `src/words/note.rs`.
 * @property {string} text
 */
/**
 * @typedef {'comment' | 'title' | 'heading' | 'column-headings' | 'unmarked' | 'too-long' | 'damaged' | 'piled-up' | 'greeting'
 *   | 'error-value'} Reason Why a line was skipped.
 */
/** @typedef {{ rows: Row[], hasHeadings?: boolean, isWordFirst?: boolean }} Rows All the rows of a file, and what its format says of them. */
/** @typedef {{ column?: string, gloss?: string, clues?: string, headings?: string, lang?: string }} Hints What a user says about a file. The rest is guessed. */

/** Past this many, skipped lines are counted and not named, so that the notes fit on a screen. */
const NAMED_SKIPS = 12;
/** This many repeated words are enough to show what kind of repeat a list has. */
const NAMED_REPEATS = 5;

/** Makes each kind of note, in the words of `src/words/note.rs`. */
const Note = {
  /** @type {(name: string) => Note} */
  codePage: (name) => ({ kind: 'code-page', text: `read as ${name}; if letters look wrong, save the file as UTF-8` }),

  /** @type {(line: number, reason: Reason) => Note} */
  skipped(line, reason) {
    const reasons = {
      comment: 'a comment',
      title: 'a title',
      heading: 'a heading',
      'column-headings': 'the column headings',
      unmarked: 'it lacks the bullet or number that the others have',
      'too-long': `longer than ${DATA.limits.wordChars} characters`,
      damaged: 'damaged characters',
      'piled-up': 'too many marks on one letter',
      greeting: 'a greeting or a sign-off',
      'error-value': 'a formula\'s error',
    };
    return { kind: 'skipped', text: `skipped line ${line}: ${reasons[reason]}` };
  },

  /** @type {(count: number) => Note} */
  moreSkipped: (count) => ({ kind: 'more-skipped', text: `skipped ${count} more like these` }),

  /** @type {() => Note} */
  markers: () => ({ kind: 'markers', text: 'left out the bullets or numbers before the words' }),

  /** @type {() => Note} */
  partsOfSpeech: () => ({ kind: 'parts-of-speech', text: 'left out the parts of speech before the words' }),

  /** @type {() => Note} */
  stamps: () => ({ kind: 'stamps', text: 'left out the times and names of the messages' }),

  /** @type {(line: number, label: string) => Note} */
  label: (line, label) => ({ kind: 'label', text: `left out ${quoted(label)} on line ${line}` }),

  /** @type {(text: string) => Note} */
  sentenceEnd: (text) => ({ kind: 'sentence-end', text: `took ${quoted(text)} as the end of a sentence` }),

  /** @type {(wanted: string) => Note} */
  onlyColumn: (wanted) => ({ kind: 'only-column', text: `took the only column, as there is no column ${quoted(wanted)}` }),

  /** @type {(number: number, heading: string | undefined) => Note} */
  oneColumn(number, heading) {
    const name = heading === undefined ? '' : ` (${quoted(heading)})`;
    return { kind: 'one-column', text: `took column ${number}${name} and left out the rest; set column to another, or to all` };
  },

  /** @type {(count: number) => Note} */
  allColumns: (count) => ({ kind: 'all-columns', text: `took all ${counted(count, 'column')}; set column to a number to take one` }),

  /** @type {(keys: string[]) => Note} */
  otherKeys: (keys) => ({ kind: 'other-keys', text: `left out ${keys.map(quoted).join(', ')}, as a file gives only words and no options` }),

  /** @type {(count: number) => Note} */
  cutClues: (count) => ({ kind: 'cut-clues', text: `cut ${counted(count, 'clue')} to ${DATA.limits.clueChars} characters` }),

  /** @type {(count: number) => Note} */
  cutGlosses: (count) => ({ kind: 'cut-glosses', text: `cut ${counted(count, 'second line')} to ${DATA.limits.glossChars} characters` }),

  /** @type {(words: string[]) => Note} */
  repeats(words) {
    const examples = words.slice(0, NAMED_REPEATS).map(quoted).join(', ');
    const more = words.length > NAMED_REPEATS ? ', …' : '';
    return { kind: 'repeats', text: `merged ${counted(words.length, 'repeated word')}: ${examples}${more}` };
  },

  /** @type {(name: string, note: Note) => Note} */
  inFile: (name, note) => ({ ...note, text: `${name}: ${note.text}` }),
};

/** The notes on one file, in the order in which the reader made them. */
class Notes {
  constructor() {
    /** @type {Note[]} */
    this.notes = [];
    this.skipped = 0;
  }

  /** @param {Note} note */
  say(note) {
    this.notes.push(note);
  }

  /**
   * @param {number} line
   * @param {Reason} reason
   */
  skip(line, reason) {
    this.skipped++;
    if (this.skipped <= NAMED_SKIPS) this.say(Note.skipped(line, reason));
  }

  finish() {
    return this.skipped > NAMED_SKIPS ? [...this.notes, Note.moreSkipped(this.skipped - NAMED_SKIPS)] : this.notes;
  }
}

const Refusal = {
  /**
   * @param {string} what
   * @param {string} [fix]
   */
  notAList: (what, fix = 'Use a text file with one word a line, a CSV file, or an xlsx, ods, docx or odt file.') =>
    new Problem(`this is ${what}, not a word list`, fix),
  tooManyBytes: () => new Problem('the list is larger than the limit of 8 MB', 'Use a shorter list.'),
  tooManyWords: () => new Problem('the list is longer than the limit of 500,000 words', 'Use a shorter list.'),
};
