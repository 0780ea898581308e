// The ways in which files arrive: picked, dropped, or pasted in such bulk that they count as a file.

import * as Dom from '../base/dom.js';
import * as WordFile from './word-file.js';

/** A box that is given more characters than this stalls the page. */
const LONGEST_PASTE = 100000;

const hasFiles = (/** @type {DragEvent} */ event) => event.dataTransfer?.types.includes('Files');

/** @param {(files: File[]) => void} take */
export function listen(take) {
  const [picker, box] = [Dom.input('files'), Dom.input('pasted')];
  Dom.get('pick').onclick = () => picker.click();
  picker.onchange = () => {
    if (picker.files?.length) take(Array.from(picker.files));
    picker.value = '';
  };
  box.addEventListener('paste', (event) => {
    const text = event.clipboardData?.getData('text/plain') || '';
    if (text.length <= LONGEST_PASTE) return;
    event.preventDefault();
    take([WordFile.ofText(box.value.slice(0, box.selectionStart ?? 0) + text + box.value.slice(box.selectionEnd ?? 0))]);
  });
  document.addEventListener('dragover', (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    document.body.classList.add('dropping');
  });
  document.addEventListener('dragleave', () => document.body.classList.remove('dropping'));
  document.addEventListener('drop', (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    document.body.classList.remove('dropping');
    if (event.dataTransfer?.files.length) take(Array.from(event.dataTransfer.files));
  });
}
