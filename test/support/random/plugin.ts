/** Take the goat, or spin once or twice for gold. */
const wheel = {
  name: 'wheel',
  schema: {
    type: 'object',
    properties: { spins: { type: 'integer', minimum: 0, default: 1 } },
    additionalProperties: false,
  },
  outcomes: ['win', 'lose'],
  results: { prize: 'text', score: 'number', lucky: 'boolean' },
  start: () => ({ spun: 0, prize: '', isSpinning: false }),
  turn({ spun, prize, isSpinning }, { spins }) {
    if (isSpinning) return { kind: 'auto' };
    if (!prize && spun < spins) return { kind: 'ask', prompt: 'Spin?', moves: ['spin', 'stop'] };
    const lucky = prize === 'gold';
    const results = { prize: prize || 'nothing', score: lucky ? 7 : spun - 2, lucky };
    return { kind: 'over', outcome: lucky ? 'win' : 'lose', results };
  },
  step(state, move, _options, chance) {
    if (move)
      return { state: { ...state, ...(move === 'stop' ? { prize: 'goat' } : { isSpinning: true }) }, events: [] };
    const prize = chance.between(1, 3) === 3 ? 'gold' : '';
    return { state: { spun: state.spun + 1, prize, isSpinning: false }, events: [prize] };
  },
  narrate: (prize) => `The wheel stops at ${prize || 'a blank'}.`,
};

const fussy = (number) => {
  if (number === 3) throw new Error('Three is too many.');
  return number;
};

/** The plug-in that random stories use: a minigame, a function that can throw, and one that cannot. */
export const plugin = {
  sceneTypes: [wheel],
  functions: [
    { name: 'fussy', parameters: ['number'], returns: 'number', call: fussy },
    { name: 'odd', parameters: ['number'], returns: 'boolean', total: true, call: (number) => number % 2 !== 0 },
  ],
};
