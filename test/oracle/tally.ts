// Play draws from its real generator, and a fault hides how far that got. So the oracle plays a copy of the story in
// which each draw is passed through a function that notes its result and how likely that was. Once the different
// runs of results that a move has given add up to certainty, every result of chance has been met.

/** Small stories that enter this many scenes without a question never stop. Play itself would go on to a million. */
const MOST_LAPS = 500;

function chanceOfTotal(total, count, sides) {
  if (count === 0) return total === 0 ? 1 : 0;
  let sum = 0;
  for (let face = 1; face <= sides; face++) sum += chanceOfTotal(total - face, count - 1, sides);
  return sum / sides;
}

/**
 * The story with its draws noted, line for line. `random` text that can fail has the entries "Heads." and "Tails.".
 * A card that is drawn is called "drawnN", has a written weight, asks nothing, and is come to in no other way.
 */
export const tallied = (text) =>
  text
    .replace(/\b(chance|random|roll)\(([^()]*)\)/g, 'saw_$1($&, $2)')
    .replace(/\b(Heads|Tails)\./g, (_, side) => `\${saw_entry(${Number(side === 'Tails')})}`)
    .replace(/^( {2}drawn(\d+):\n[\s\S]*?weight: )(.*)/gm, '$1saw_weight($2, $3)')
    .replace(/<scene drawn(\d+)>/g, (marker, card) => `${marker}\${saw_card(${card})}`)
    .replace(/<scene \w+>/g, (marker) => `${marker}\${lap()}`);

export class Tally {
  results = [];
  likelihood = 1;
  laps = 0;
  /** Of the cards that the draw in hand has found eligible. */
  weights = new Map();

  reset() {
    Object.assign(this, { results: [], likelihood: 1, laps: 0, weights: new Map() });
  }

  get isLooping() {
    return this.laps > MOST_LAPS;
  }

  note(result, likelihood) {
    this.results.push(result);
    this.likelihood *= likelihood;
    return result;
  }

  /** The story's plug-in with its draws noted, and the functions that `tallied` calls. */
  around({ sceneTypes = [], functions = [] } = {}) {
    const define = (name, parameters, returns, call) => ({ name, parameters, returns, call });
    const three = ['number', 'number', 'number'];
    const between = (result, low, high) => this.note(result, 1 / (high - low + 1));
    const roll = (total, count, sides) => this.note(total, chanceOfTotal(total, count, sides));
    const noting = (chance) => ({
      between: (low, high) => between(chance.between(low, high), low, high),
      roll: (count, sides) => roll(chance.roll(count, sides), count, sides),
    });
    return {
      sceneTypes: sceneTypes.map((type) => ({
        ...type,
        step: (state, move, options, chance) => type.step(state, move, options, noting(chance)),
      })),
      functions: [
        ...functions,
        define('saw_random', three, 'number', between),
        define('saw_roll', three, 'number', roll),
        define('saw_chance', ['boolean', 'number'], 'boolean', (isHit, percent) =>
          this.note(isHit, (isHit ? percent : 100 - percent) / 100),
        ),
        define('saw_entry', ['number'], 'number', (entry) => this.note(entry, 1 / 2)),
        define('saw_weight', ['number', 'number'], 'number', (card, weight) => {
          if (weight > 0) this.weights.set(card, weight);
          return weight;
        }),
        define('saw_card', ['number'], 'number', (card) => {
          const total = [...this.weights.values()].reduce((sum, weight) => sum + weight);
          this.note(`card ${card}`, this.weights.get(card) / total);
          this.weights.clear();
          return card;
        }),
        define('lap', [], 'text', () => {
          this.laps++;
          if (this.isLooping) throw new Error('This goes round for ever.');
          return '';
        }),
      ],
    };
  }
}
