import { whimOf } from './whim.js';

const QUESTION = ['choices', 'otherwise', 'invalid', 'input', 'type', 'into', 'outcomes'];

function choicesIn(value) {
  if (!value || typeof value !== 'object') return [];
  const own = Array.isArray(value.choices) ? value.choices.filter(({ text }) => text) : [];
  return [...own, ...Object.values(value).flatMap(choicesIn)];
}

/** Takes some keys out of a mapping. */
function taken(mapping, keys) {
  const entries = keys.filter((key) => key in mapping).map((key) => [key, mapping[key]]);
  for (const [key] of entries) delete mapping[key];
  return Object.fromEntries(entries);
}

/** Beats that run on, fail, or forget their calls. */
function addMarks(story, seed, names) {
  const { maybe, oneOf } = whimOf(seed + 3_000_017);
  for (const { then } of names.map((name) => story.scenes[name])) {
    if (!then) continue;
    if (maybe(20))
      then.unshift({ text: 'And ${text(x)},', runs_on: oneOf(true, 'tight') }, { if: 'flag', runs_on: false });
    if (maybe(4)) then.unshift({ if: oneOf('flag', 'x == 2', 'fairmath(x * 40, 10) > 90'), fail: 'Not here.' });
    if (maybe(4)) then.unshift({ forget_calls: true });
  }
}

/**
 * Rewrites a story with beats, speakers, text that joins and shuffles, and a deck that shuffles. It has a whim of its
 * own. Gives the beats that are scenes, each with whether it is an ending.
 */
export function addDialogue(story, seed, { names, menus }, condition) {
  const { maybe, oneOf, some, optional } = whimOf(seed + 2_000_003);
  const named = {};
  let labels = 900;

  const line = () =>
    oneOf(
      'Rain.',
      { ann: 'Well?' },
      { bob: ['So.', { cycle: ['Tick.', 'Tock.'] }], tags: ['low'] },
      { text: 'and ${cycle("on", "off")}', join: true },
      { shuffle: ['One.', 'Two.', 'Three ${shuffle("up", "down")}.'] },
      { page: oneOf(true, 'Later') },
      { text: 'Feeling ${mood}.' },
      story.vars.clues !== undefined && { each: 'clues' },
    );
  const effect = () => oneOf('x += 1', 'x = 0', 'flag = not flag', 'mood = "sad"', 'give(key)');
  const aside = () => {
    const menu = some(1, 2, () => `Choice ${labels++}`);
    menus.push(menu);
    const once = maybe(40);
    const choices = menu.map((text) => ({
      text,
      say: `Reply ${labels++}.`,
      ...(once && { once }),
      ...optional(50, () => ({ do: effect() })),
    }));
    return { ...optional(40, () => ({ ask: oneOf('', 'Well, ${x}?') })), choices, ...(once && { repeat: true }) };
  };
  const beat = () =>
    oneOf(
      line,
      line,
      () => ({ if: condition(true), do: effect(), ...optional(40, () => ({ else: [line()] })) }),
      () => ({ if: condition(), then: [line(), { do: effect() }] }),
      aside,
    );

  for (const choice of choicesIn([story.scenes, story.everywhere])) {
    if (maybe(15)) Object.assign(choice, { tags: ['plain'], also: [`pick ${labels++}`] });
    if (maybe(15)) choice.then = some(1, 2, beat);
  }
  for (const name of names) {
    const scene = story.scenes[name];
    if (maybe(40)) continue;
    const isMoved = !scene.room && !scene.call && (scene.goto || scene.draw) && maybe(60);
    const question = isMoved ? taken(scene, [...QUESTION, 'with']) : {};
    scene.then = [
      ...some(0, 1, beat),
      ...(Object.keys(question).length > 0 ? [{ text: 'Now.', ...question }] : []),
      ...some(1, 1, beat),
    ];
    if (maybe(30)) {
      const id = `${name}_beat`;
      named[id] = false;
      scene.then.push({ id, text: `<scene ${id}>`, ...optional(40, () => ({ if: condition() })) });
      const jumper = oneOf(undefined, ...choicesIn(story.scenes[oneOf(...names)]).filter(({ goto }) => goto));
      if (jumper) jumper.goto = id;
    }
    if (maybe(25)) {
      named[`${name} (lose)`] = true;
      scene.then.push({ if: condition(true), text: 'Undone.', ending: 'lose' });
    }
  }
  addMarks(story, seed, names);
  // With no marker, it counts as entered only where play ends in it.
  if (seed % 4 === 1 && !story.scenes.bad.do)
    story.scenes.bad = { then: [{ if: oneOf('flag', 'not flag', 'x < 2'), goto: 'good' }], ending: 'lose' };
  story.cast = { ann: '${if(flag, "Ann", "A voice")}', bob: { name: 'Bob', colour: 'red' } };
  story.vars.mood.values = { glad: 'in good heart', sad: 'cast down' };
  if (story.scenes.drawn0 && maybe(60)) story.decks = { fate: { shuffle: true } };
  return named;
}
