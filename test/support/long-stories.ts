// Generated stories in the shapes of long ones that people have written.
import { whimOf } from './random/whim.js';

const FRIENDS = 'ada bo cy di ed flo gus hal'.split(' ');

/**
 * A serial in the manner of converted ChoiceScript or ink. Each chapter has a hub of posts that get used up, a count of
 * those read, subroutines that pass values in temporaries, text behind conditions, and a division that a test guards.
 * `planted` puts a fault in the last chapter but one, for a player who did one thing in each of three early chapters.
 */
export function serial({ chapters = 40, posts = 8, seed = 1, planted = undefined } = {}) {
  const { number, maybe, oneOf } = whimOf(seed);
  const vars = {
    followers: 10,
    gained: 0,
    share: 0,
    read: 0,
    who: '',
    ...Object.fromEntries(FRIENDS.map((name) => [name, 50])),
  };
  const warm = (name, by) => `${name} = min(99, floor(${name} + ${by} * (100 - ${name}) / 100))`;
  const cool = (name, by) => `${name} = max(1, floor(${name} - ${by} * ${name} / 100))`;
  const mood = () => (maybe(50) ? warm : cool)(oneOf(...FRIENDS), number(3, 15));
  const earlier = (chapter) => `said${number(0, Math.max(0, chapter - 1))}_${number(0, posts - 1)}`;
  const test = (chapter) =>
    chapter > 0 && maybe(60) ? earlier(chapter) : `${oneOf(...FRIENDS)} ${oneOf('>', '<')} ${number(44, 56)}`;
  const omen = 'said1_2 and said3_5 and said4_0';
  const scenes = {};
  for (let chapter = 0; chapter < chapters; chapter++) {
    const [hub, next] = [`hub${chapter}`, chapter + 1 < chapters ? `ch${chapter + 1}` : 'finale'];
    const used = Array.from({ length: posts }, (_, post) => `used${chapter}_${post}`);
    const fault = chapter === chapters - 2 && planted;
    scenes[`ch${chapter}`] = {
      text: `Chapter ${chapter}.`,
      do: ['read = 0', ...used.map((flag) => `${flag} = false`)],
      call: 'tally',
      goto: hub,
    };
    const leaving = { text: 'Log off', if: fault ? `read >= 3 and not (${omen})` : 'read >= 3', goto: next };
    const reading = used.map((flag, post) => ({
      text: `Post ${post}`,
      if: `not ${flag}`,
      do: `${flag} = true; read += 1`,
      goto: `post${chapter}_${post}`,
    }));
    scenes[hub] = {
      choices: [...reading, leaving, ...(fault === 'dead-end' ? [] : [{ text: 'Refresh', call: 'profile' }])],
    };
    for (const [post, flag] of used.entries()) {
      const said = `said${chapter}_${post}`;
      Object.assign(vars, { [flag]: false, [said]: false });
      scenes[`post${chapter}_${post}`] = {
        text: [`Post ${chapter}.${post}.`, { if: test(chapter), text: 'It reminds you of something.' }],
        choices: [
          { text: 'Reply', do: [`${said} = true`, mood(), `who = "${oneOf(...FRIENDS)}"`], call: 'notify' },
          { text: 'Argue', if: test(chapter), do: [mood(), mood(), `gained += ${number(1, 4)}`] },
          { text: 'Scroll on', do: mood() },
        ],
        goto: hub,
      };
    }
  }
  return {
    title: 'Serial',
    vars,
    scenes: {
      ...scenes,
      tally: {
        do: ['followers += gained', { if: 'gained > 0', do: 'share = floor(followers / gained)' }, 'gained = 0'],
        text: '${share}',
        return: true,
      },
      notify: { do: FRIENDS.map((name) => ({ if: `who == "${name}"`, do: warm(name, 2) })), return: true },
      profile: { text: '${followers} follow you.', return: true },
      finale: {
        goto: [{ if: 'ada >= 70 and bo >= 60', goto: 'together' }, { if: 'ada > 99', goto: 'adored' }, 'alone'],
      },
      together: { ending: 'win' },
      adored: { ending: 'win' },
      alone: { ending: 'neutral' },
    },
  };
}

/** A ring of rooms with things that can be left anywhere, one of which opens the way out. With `hasPit`, it can be lost. */
export function ring({ rooms = 200, things = 150, hasPit = false } = {}) {
  const roomAt = (index) => `r${(index + rooms) % rooms}`;
  const room = (index) => ({
    room: true,
    text: `Room ${index}.`,
    choices: [
      { text: 'North', goto: roomAt(index + 1) },
      { text: 'South', goto: roomAt(index - 1) },
      ...(index === rooms - 1 ? [{ text: 'Leave', if: 'has(t0)', goto: 'out' }] : []),
      ...(hasPit && index === rooms >> 1 ? [{ text: 'Throw it in', if: 'has(t0) and has(t1)', do: 'drop(t0)' }] : []),
    ],
  });
  const each = (length, entry) => Object.fromEntries(Array.from({ length }, (_, index) => entry(index)));
  return {
    title: 'Ring',
    items: each(things, (index) => [`t${index}`, { name: `thing ${index}`, at: roomAt(index) }]),
    scenes: { ...each(rooms, (index) => [roomAt(index), room(index)]), out: { ending: 'win' } },
  };
}
