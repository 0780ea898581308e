// `cluepad preview` adds this to each page. It reloads the page after a build, or says why that failed.

import * as Dom from '../base/dom.js';

const PAUSE = 500;
const builds = Number(document.currentScript?.dataset.builds);
const banner = Dom.make('pre', { id: 'preview-problem' });
banner.style.cssText = 'position:fixed;inset:auto 0 0;z-index:9;margin:0;padding:16px;background:#8c1d18;color:#fff;white-space:pre-wrap';

async function follow() {
  // The preview may have been stopped, and may be started again.
  const last = await fetch('/.preview.json').then((response) => response.json()).catch(() => ({ builds }));
  if (last.problem) document.body.append(Object.assign(banner, { textContent: last.problem }));
  else if (last.builds !== builds) location.reload();
  setTimeout(follow, PAUSE);
}

follow();
