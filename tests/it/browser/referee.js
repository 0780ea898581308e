// Seats that tap at random, with clocks that differ, and hear of each other's moves late, out of order or not at all
// for a while.

window.tryReferee = async (seed, games) => {
  const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  const anyOf = (items) => items[Math.floor(random() * items.length)];
  const shuffled = (items) => items.map((item) => [random(), item]).sort((a, b) => a[0] - b[0]).map(([, item]) => item);
  const [faults, counts] = [[], {}];
  const count = (event) => (counts[event] = (counts[event] || 0) + 1);
  const standing = (phone) => Referee.replay(phone.seat.match, phone.log);
  const text = (value) => JSON.stringify(value, (_, each) => (each instanceof Map ? [...each] : each));

  const hear = (phone, moves) => {
    phone.log = Moves.merged(shuffled(JSON.parse(JSON.stringify(moves))), phone.log);
    for (let length = 0; length < phone.log.length;) {
      length = phone.log.length;
      phone.log = Moves.merged(phone.log, phone.seat.rules.replies(phone.seat, standing(phone)));
    }
  };

  // `rightFor` lets the players be good enough to win now and then.
  const anyMoves = ({ seat, isCutOff }, now, rightFor) => {
    const [turn, { giver }, roll] = [now.turns.length - 1, Referee.turn(now), random()];
    if (roll < 0.08) return now.last ? [Referee.undoOf(now.last)] : [];
    if (roll < 0.09) return [{ type: 'restart' }];
    if (roll < 0.12) return [{ type: 'giver', turn, giver: anyOf(seat.match.rules.givers) }];
    if (roll < 0.16) return [{ type: 'clue', turn, clue: String(roll), number: '2' }];
    if (roll < 0.24) return [{ type: 'end', turn, pass: roll < 0.18 }];
    const open = seat.cards.filter(({ name }) => !now.settled.has(name));
    const card = (roll < 0.85 && anyOf(open.filter(({ name }) => rightFor(giver, name)))) || anyOf(open);
    // Guessers who are cut off answer for themselves, and then they may answer anything.
    const choices = card ? seat.rules.tap(seat, now, card, { isLive: true, sides: isCutOff ? [] : ['red', 'a', 'b'] }).choices : [];
    return (random() < 0.7 ? choices[0] : anyOf(choices))?.drafts || [];
  };

  for (let game = 0; game < games; game++) {
    const variant = anyOf(['mix=2,2,1,3,1,1&turns=3', 'mix=1,2,0,4,0,1&turns=5&mistakes=1', 'case=upper&list=tr', 'mode=teams&mix=4,3,3,1', 'mode=teams&list=de&case=upper&first=blue']);
    const link = new URLSearchParams(`id=${game}&${variant}`);
    const phones = [];
    for (const side of DATA.modes.find(({ name }) => name === Modes.of(link).name).sides) {
      const { seat } = await PlayModes.of(link).open(Job.changed(link, { side }), side);
      phones.push({ seat, log: [], clock: Math.floor(random() * 20) });
    }
    const { match } = phones[0].seat;
    const roleOn = (giver, name) => match.keys[giver]?.get(name) ?? Seats.card(phones[0].seat, name).role;
    const rightFor = (giver, name) => ['target', giver].includes(roleOn(giver, name));
    const undone = new Set();
    for (let step = 0; step < 40; step++) {
      const phone = anyOf(phones);
      if (random() < 0.15) phone.isCutOff = !phone.isCutOff;
      const now = standing(phone);
      for (const draft of anyMoves(phone, now, rightFor)) {
        count(draft.type);
        if (draft.type === 'undo') undone.add(text(now.last));
        if (draft.type === 'undo' && phone.isCutOff) count('undoWhileCutOff');
        const time = Math.max(phone.clock + step * 3, (phone.log[phone.log.length - 1]?.time ?? 0) + 1);
        hear(phone, [{ ...draft, time, by: phone.seat.side }]);
      }
      const connected = phones.filter(({ isCutOff }) => !isCutOff);
      for (const other of connected.filter(() => random() < 0.6)) hear(other, anyOf(connected).log.filter(() => random() < 0.9));
    }
    // An answer can let a waiting question count, which is then answered in its turn.
    while (new Set(phones.map(({ log }) => text(log))).size > 1 || standing(phones[0]).last?.type === 'ask') {
      for (const phone of phones) hear(phone, phones.flatMap(({ log }) => log));
    }

    const now = standing(phones[0]);
    const picks = now.turns.flatMap((turn) => turn.picks);
    const rules = {
      'the seats differ': phones.every((phone) => text(standing(phone)) === text(now)),
      'a pick was judged by the wrong key': picks.every(({ giver, word, role }) => role === roleOn(giver, word)),
      'a move that was undone counts': !now.counted.some((move) => undone.has(text(move))),
      'a turn went on after a miss': now.turns.every((turn) => turn.picks.slice(0, -1).every(({ isRight }) => isRight)),
      'the giver has nothing to give': now.outcome || match.rules.hasWordsLeft(match, now, Referee.turn(now).giver),
      'the count is off': Object.entries(match.toFind).every(([role, all]) => now.left[role] === all - picks.filter((each) => each.role === role).length),
    };
    for (const [fault, holds] of Object.entries(rules)) if (!holds) faults.push(`${link}: ${fault}`);
    count(now.outcome);
    if (phones[0].log.some(({ type }) => type === 'role')) count('corrected');
    if (now.suddenDeath) count('suddenDeath');
    if (phones[0].log.filter(({ type }) => type === 'pick').length > picks.length) count('overtaken');
  }
  return { faults, counts };
};
