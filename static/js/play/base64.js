// Bytes as text that a link or a move can hold.

/** @param {Uint8Array} bytes */
export const encode = (bytes) => btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join('')).replace(/=/g, '').replace(/\+/g, '-').replace(/\//g, '_');

/**
 * It throws if `text` is not such text.
 * @param {string} text
 */
export const decode = (text) => Uint8Array.from(atob(text.replace(/-/g, '+').replace(/_/g, '/')), (character) => character.charCodeAt(0));
