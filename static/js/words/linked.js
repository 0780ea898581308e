// The columns of a table that a link carries.

export const GLOSS = '2';
export const CLUES = '3';
