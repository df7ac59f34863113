// Two releases of a random story. The earlier one can be saved in states that new games of the later one never reach.
import { EDITS } from '../edits.js';
import { randomCase } from '../random-story.js';
import { whimOf } from './whim.js';

/** Ways to keep a "pass": its declaration, the effects that give it and withhold it, and its test. */
const PASSES = {
  flag: (name) => ({ vars: { [name]: false }, give: `${name} = true`, deny: `${name} = false`, test: name }),
  item: (name) => ({
    items: { [name]: { name: 'a pass' } },
    give: `give(${name})`,
    deny: `drop(${name})`,
    test: `has(${name})`,
  }),
  member: (name) => ({
    vars: { papers: { members: ['stub', name] } },
    give: `add(papers, ${name})`,
    deny: 'add(papers, stub)',
    test: `has(papers, ${name})`,
  }),
  tenths: (name) => ({
    vars: { [name]: { start: 0, min: 0, max: 10 } },
    give: `${name} = 7`,
    deny: `${name} = 1`,
    test: `${name} == 7`,
  }),
  percent: (name) => ({
    vars: { [name]: { start: 0, min: 0, max: 100 } },
    give: `${name} = 70`,
    deny: `${name} = 10`,
    test: `${name} == 70`,
  }),
  word: (name) => ({
    vars: { [name]: { start: 'none', values: ['none', 'good', 'torn'] } },
    give: `${name} = "good"`,
    deny: `${name} = "torn"`,
    test: `${name} != "torn" and ${name} != "none"`,
  }),
};

function objectsIn(value) {
  if (!value || typeof value !== 'object') return [];
  return [...(Array.isArray(value) ? [] : [value]), ...Object.values(value).flatMap(objectsIn)];
}

const choicesIn = ({ scenes }) =>
  objectsIn(scenes).flatMap(({ choices }) => (Array.isArray(choices) ? choices.filter(({ text }) => text) : []));

function withPass(story, { vars, items, give, deny }, mayDeny) {
  const choices = [
    { text: 'Choice 90', do: give },
    { text: 'Choice 91', do: mayDeny ? deny : give },
  ];
  const gate = { text: '<scene gate>', choices, goto: Object.keys(story.scenes)[0] };
  const declared = { vars: { ...story.vars, ...vars }, items: { ...story.items, ...items } };
  return { ...story, ...declared, scenes: { gate, ...story.scenes } };
}

/** Each changes a story in place, in a way that may matter. */
function mutations(story, { oneOf, number, maybe }) {
  const scenes = Object.values(story.scenes);
  const menus = objectsIn(story.scenes).filter(({ choices }) => Array.isArray(choices) && choices.length > 2);
  const withKey = (key, all) => all.filter((one) => key in one);
  const strip = (key, all) => () => delete oneOf(undefined, ...withKey(key, all))?.[key];
  return [
    () => menus.length > 0 && oneOf(...menus).choices.splice(number(0, 2), 1),
    strip('do', choicesIn(story)),
    strip('if', choicesIn(story)),
    strip('once', choicesIn(story)),
    strip('call', [...scenes, ...choicesIn(story)]),
    strip('do', scenes),
    () => delete story.each_turn,
    () => Object.assign(story.vars.x, maybe(50) ? { min: 0 } : { max: 2 }),
    () => Object.assign(story.vars.y, { start: number(0, 4) }),
    () => Object.assign(story.items.key, { start: !story.items.key.start }),
  ];
}

/** How the later release needs the pass. */
function need(story, test, { oneOf, maybe }) {
  const gated = (choices) => {
    for (const choice of choices) choice.if = choice.if ? `(${choice.if}) and ${test}` : test;
  };
  const all = choicesIn(story).filter(({ text }) => !/Choice 9\d/.test(text));
  oneOf(
    () => gated(all.filter(() => maybe(40))),
    () => gated(all.filter((choice) => /good|bad/.test(JSON.stringify(choice)))),
    () => {
      const wait = { text: 'Choice 92', goto: 'door' };
      const door = { text: '<scene door>', choices: [wait, { text: 'Choice 93', if: test, goto: 'good' }] };
      const rerouted = JSON.stringify(story.scenes).replaceAll(/(?<="goto":|,)"good"(?!:)/g, '"door"');
      story.scenes = { ...JSON.parse(rerouted), door };
    },
    () => Object.assign(story, { always: [...(story.always ?? []), `visits(s0) == 0 or ${test}`] }),
  );
}

export function randomUpdate(seed, options) {
  const whim = whimOf(seed + 77);
  const { oneOf, maybe, some } = whim;
  const { story, guide } = randomCase(seed, { ...options, winnable: false });
  const wins = maybe(30) ? ['good'] : undefined;
  const kind = oneOf(...Object.keys(PASSES));
  const [pass, oldName] = [PASSES[kind]('pass'), oneOf('pass', 'pass', 'permit')];
  const oldPass = oneOf(
    { give: 'x = x', deny: 'x = x' },
    PASSES[kind](oldName),
    PASSES[kind](oldName),
    PASSES[oneOf(...Object.keys(PASSES))](oldName),
  );
  const isPlain = maybe(25);
  const earlier = structuredClone(isPlain ? story : withPass(story, oldPass, maybe(30)));
  let present = structuredClone(isPlain ? story : withPass(story, pass, false));
  if (!isPlain) {
    need(present, pass.test, whim);
    if (oldName !== 'pass' && maybe(70)) present.renamed = { ...present.renamed, [oldName]: 'pass' };
    const step = oneOf(
      pass.give,
      { if: 'visits(s0) > 0', do: pass.give },
      { if: 'x >= 0', do: pass.give },
      kind === 'tenths' && 'pass = round(pass / 10)',
      [pass.give, 'x += 9', 'y = x - 10'],
    );
    if (maybe(45)) present.migrations = { pass: Array.isArray(step) ? step : [step] };
  }
  for (const release of some(0, 2, () => oneOf(earlier, present))) oneOf(...mutations(release, whim));
  if (maybe(40)) present = EDITS[oneOf('reordering', 'rewording', 'respacing', 'adding')](present);

  // The oracle keeps whatever either release may read.
  const essenceOf = (now) => [guide.essenceOf(now), now.visits?.s0 > 0];
  return { earlier, present: { ...present, winnable: wins }, guide: { ...guide, wins, essenceOf } };
}
