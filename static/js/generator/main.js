// The generator. Its whole state is the URL's fragment.

(() => {
  /** Browsers drop longer addresses. */
  const LONGEST_FRAGMENT = 900000;
  let state = new URLSearchParams();
  /** Counts changes, so that a slow one cannot overwrite a later one. */
  let changes = 0;
  /** The control that made the newest history entry. Typing on in it makes no more. */
  let lastControl = /** @type {EventTarget | null | undefined} */ (null);

  /** @param {boolean} replace */
  function remember(replace) {
    const fragment = Job.encode(state);
    const fits = fragment.length <= LONGEST_FRAGMENT;
    Dom.say('too-long', fits ? '' : 'This list is too long for a link, so a reload will forget it.');
    try {
      if (fits) history[replace ? 'replaceState' : 'pushState'](null, '', `#${fragment}`);
    } catch {
      // Safari refuses more than a few changes a second. The next one catches up.
    }
  }

  /** @param {EventTarget | null} [typedIn] */
  async function show(typedIn) {
    const change = ++changes;
    const hidden = state.get('preview') === 'hidden';
    Controls.show(state, typedIn);
    MixTable.show(state);
    Dom.get('hide').textContent = hidden ? 'Show preview' : 'Hide preview';
    const job = await Promise.all([Job.resolve(state), Fit.fonts()]).then(([resolved]) => resolved, Problem.text);
    if (change !== changes) return;
    const failed = typeof job === 'string';
    Dom.say('problem', failed ? job : '');
    document.body.dataset.state = failed ? 'failed' : 'ready';
    Dom.all('#print, #download').forEach((button) => button.toggleAttribute('disabled', failed));
    if (failed) return;
    OwnWords.show(job);
    Preview.show(job, hidden);
    const forPlay = ['id', 'mode', 'list', 'words', 'lang', 'case', ...Modes.all().flatMap((mode) => mode.options)];
    const play = new URLSearchParams([...state].filter(([name]) => forPlay.includes(name)));
    Dom.get('play').setAttribute('href', `play.html#${Job.encode(play)}`);
  }

  /**
   * @param {(state: URLSearchParams) => void} edit
   * @param {EventTarget | null} [typedIn]
   */
  function change(edit, typedIn) {
    edit(state);
    remember(Boolean(typedIn) && typedIn === lastControl);
    lastControl = typedIn;
    show(typedIn);
  }

  /**
   * @param {URLSearchParams} from
   * @param {File[]} [files]
   */
  async function adopt(from, files) {
    try {
      const next = await OwnWords.adopt(from, files);
      Dom.say('words-problem', '');
      change(() => (state = next));
    } catch (error) {
      Dom.say('words-problem', `${Problem.text(error)} The list before it is still in force.`);
      Dom.get('words-problem').scrollIntoView({ block: 'nearest' });
    }
  }

  function open() {
    state = new URLSearchParams(location.hash.slice(1) || DATA.defaults);
    const usesLetter = /-(US|CA|MX)$/.test(navigator.language) && /^America\//.test(Intl.DateTimeFormat().resolvedOptions().timeZone);
    if (!location.hash && !state.has('paper') && usesLetter) state.set('paper', 'letter');
    state.set('id', Id.real(state.get('id') || 'random'));
    lastControl = null;
    remember(true);
    show();
  }

  Controls.element.addEventListener('submit', (event) => event.preventDefault());
  Controls.element.addEventListener('input', ({ target }) => {
    const control = /** @type {HTMLInputElement} */ (target);
    if (!control.name || control.name === 'words' || control.name === 'column') return;
    change((next) => Controls.take(control, next), ['text', 'number'].includes(control.type) ? control : null);
  });
  Dom.get('column').onchange = () => {
    const next = new URLSearchParams(state);
    Controls.take(Dom.input('column'), next);
    adopt(next);
  };
  OwnWords.listen((files) => adopt(state, files));
  Dom.get('own-remove').onclick = () => change((next) => ['words', 'column'].forEach((name) => next.delete(name)));
  Dom.get('shuffle').onclick = () => change((next) => next.set('id', Id.real('random')));
  Dom.get('hide').onclick = () => change((next) => (next.has('preview') ? next.delete('preview') : next.set('preview', 'hidden')));
  Dom.get('copy').onclick = () => Dom.copy(Dom.get('copy'), location.href);
  document.getElementById('download')?.addEventListener('click', async () => {
    Dom.input('download').disabled = true;
    Dom.say('problem', await Server.download(state).then(() => '', Problem.text));
    Dom.input('download').disabled = false;
  });
  window.addEventListener('hashchange', open);
  open();
})();
