// The template variables `t` and `sheet`, which all the pages of a job share. It follows `src/sheet/style.rs`.

import * as Fit from '../base/fit.js';
import * as Job from '../job/job.js';
import * as Sources from '../job/source.js';
import * as Locale from '../locale/locale.js';
import * as Page from '../page/page.js';
import * as Paper from '../page/paper.js';

/** @import { Strings } from '../base/collections.js' */
/** @import { CheckedJob } from '../job/job.js' */

/** Below this scale, a sheet takes the styles for small pages. */
const SMALL_SCALE = 0.6;

/** @param {CheckedJob} job */
export function strings({ mode, settings, lang, options }) {
  const t = mode.strings(settings, lang);
  // A page of a book is not folded.
  if (['book', 'booklet'].includes(options.layout)) t.fold = '';
  if (options.hints === 'true') return t;
  for (const key of Object.keys(t)) {
    if (key.endsWith('_hint')) t[key] = '';
  }
  return t;
}

/**
 * @param {CheckedJob} job
 * @param {Strings} t
 * @param {number} pages How many a book has.
 */
export function of(job, t, pages = 0) {
  const { mode, settings, options, lang, wordsLang, glossed } = job;
  const { width, height, margin, scale } = Paper.measures(options);
  const list = Sources.listName(job, t.own_words);
  const credit = Sources.credit(job);
  return {
    width,
    height,
    margin,
    inner: Paper.innerMargin(options, pages),
    scale,
    size: scale < SMALL_SCALE ? 'small' : 'roomy',
    layout: options.layout,
    ink: options.ink,
    lang,
    direction: t.direction,
    words_lang: wordsLang,
    gloss_lang: job.glossLang || wordsLang,
    title: Job.title(job, 0, job.games),
    glossed,
    looks: [options.large === 'true' && 'large', glossed && 'glossed', Page.isPictured(job) && 'pictured', options.bare === 'true' && 'bare', credit && 'credited'].filter(Boolean).join(' '),
    list_name: list,
    list: credit ? `${list} · ${credit}` : list,
    credit,
    ...mode.style(settings),
  };
}

/**
 * Resolves when the fonts for all of a job's pages are ready to be measured.
 * @param {CheckedJob} job
 */
export function fonts({ entries, named, options, start, lang }) {
  const words = entries.map(({ face, clues = [] }) => face.word + face.gloss + clues.join(''));
  return Fit.fontsFor([words, named.map(({ title }) => title), options.title, options.names, start.series, Object.values(Locale.unfilled(lang))].join());
}
