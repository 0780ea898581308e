// Characters that cannot be seen, or that would not stay in their box. It follows `src/words/characters.rs`.

const Characters = {
  /** @param {string} text */
  withoutUnseen: (text) => text.replace(/[\0\u200e\u200f\u061c\u202a-\u202e\u2060\u2066-\u2069]/g, ''),

  /** @param {string} text */
  isInvisible: (text) => !/[^\p{White_Space}\p{Default_Ignorable_Code_Point}\u2800]/u.test(text),

  /** @param {string} text */
  isPiledUp: (text) => /(?:[\p{Mn}\p{Me}]\p{Cf}*){6}/u.test(text),
};
