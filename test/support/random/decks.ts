/** Makers of cards. The deck "fate" is only drawn from, as test/oracle/tally.ts needs, and "talk" is only offered. */
export function deckMakers(draft, { condition, failing }, { label, deeds }) {
  const { maybe, oneOf, some, optional, risky, counted, menus } = draft;
  const cards = {};
  const decks = new Set();

  const keysOf = (name, isFallback) => {
    if (isFallback) return { weight: 1, priority: oneOf(-1, -1, 0) };
    const once = maybe(25);
    if (once) counted.add(name);
    return {
      weight: risky(30) ? failing() : oneOf(1, 3, 0.5, 'min(y, 2)', 'min(x, 2) + 1'),
      ...optional(40, () => ({ if: condition() })),
      ...optional(20, () => ({ priority: 1 })),
      ...(once && { once }),
    };
  };

  /** A deck's cards are made when it is first used, so that they can lead on from there. */
  const deck = (name, prefix, target, more) => {
    if (decks.has(name)) return name;
    decks.add(name);
    const fallbacks = [...some(1, 2, () => false), ...(risky(150) ? [] : [true])];
    for (const [index, isFallback] of fallbacks.entries()) {
      const scene = `${prefix}${index}`;
      const card = { deck: name, ...keysOf(scene, isFallback), ...more() };
      cards[scene] = { card, text: `<scene ${scene}>`, goto: [{ ...deeds(), goto: target() }] };
    }
    return name;
  };

  const offered = [];
  menus.push(offered);
  return {
    cards,
    draw: (target) => ({ draw: deck('fate', 'drawn', target, () => ({})) }),
    offer: (target) => ({ offer: deck('talk', 'offered', target, () => ({ label: label(offered) })) }),
  };
}
