// One word as a button.

const Tile = {
  /** A word that would be smaller than this many pixels is broken instead. */
  SMALLEST_WHOLE: 10,

  /**
   * An entry's word, or its picture.
   * @type {(entry: Entry, lang: string) => Element}
   */
  face(entry, lang) {
    const { word, picture, kind } = Page.cell(entry);
    if (!picture) return Dom.make('bdi', { lang, className: kind }, word);
    return Dom.svg('svg', { class: 'art', viewBox: '-2 -2 40 40' }, Dom.svg('use', { href: `#picture-${picture}`, width: '36', height: '36' }));
  },

  /** @type {(entry: Entry, value: string, lang: string) => HTMLButtonElement} */
  make(entry, value, lang) {
    const gloss = entry.face.gloss ? [Dom.make('span', { className: 'gloss fit' }, Dom.make('bdi', {}, entry.face.gloss))] : [];
    return Dom.make('button', { type: 'button', className: 'tile', value }, Dom.make('span', { className: 'word fit' }, Tile.face(entry, lang)), ...gloss);
  },
};
