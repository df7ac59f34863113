import { whimOf } from './whim.js';

/**
 * Adds a screen, achievements, bars, pages and a language to a story. It has a whim of its own, so that the rest of a
 * seed's story is the same with them and without. Gives the scene that earns each achievement.
 */
export function addWhatIsShown(story, seed, { doubtfulShown }) {
  const { maybe, oneOf } = whimOf(seed + 1_000_003);
  const names = Object.keys(story.scenes);
  const bar = () => ({ bar: { value: 'y', label: 'Y ${y}', ...(maybe(50) && { opposite: 'Not Y' }) } });
  const bars = () => (story.vars.y.max === undefined ? [] : [bar()]);
  const earnedIn = { begun: 'first', ...(doubtfulShown && { far: oneOf(...names) }) };
  const failing = doubtfulShown && maybe(40) ? [oneOf('${1 / y}', { if: 'flag', text: '${1 / (x - 1)}' })] : [];

  if (maybe(50)) story.language = oneOf('en', 'de', 'fr');
  story.screens = {
    stats: {
      title: 'Feeling ${mood}',
      text: [...bars(), { if: 'has(key)', text: '${x} ${plural(x, "turn", "turns")}' }, ...failing],
    },
  };
  story.achievements = Object.fromEntries(Object.keys(earnedIn).map((id) => [id, { title: id, hidden: maybe(50) }]));
  for (const [id, name] of Object.entries(earnedIn))
    story.scenes[name].do = [`achieve(${id})`, ...[story.scenes[name].do ?? []].flat()];
  for (const scene of Object.values(story.scenes)) {
    if (maybe(25)) scene.page = true;
    if (maybe(25)) scene.text = [...[scene.text ?? []].flat(), ...bars(), { music: '' }];
  }
  return earnedIn;
}
