import { renameSync } from 'node:fs';
import { expect, test } from 'vitest';
import { CLI, workspace } from '../support/command.js';
import { WIN } from '../support/stories.js';
import { terminal } from './tmux.js';

const doors = Array.from({ length: 25 }, (_, n) => ({ text: `扉 ${n + 1}`, say: `Opened ${n + 1}.`, do: 'gold += 1' }));
const story = {
  vars: { gold: { start: 0, show: 'Gold' }, name: '' },
  scenes: {
    hall: { text: '海賊の宝物を探す。'.repeat(5), choices: [{ text: 'Sign', goto: 'sign' }, ...doors] },
    sign: { input: { prompt: 'Name?', into: 'name' }, goto: 'table' },
    table: { text: 'Hello, ${name}.', type: 'dice', with: { rounds: 2 }, goto: 'end' },
    end: WIN,
  },
};

test('the menu starts the pirate story, under CI=true', async () => {
  const shell = terminal(workspace());
  shell.type('CI=true DEV=true plankwalk\r');
  await shell.shows(/Adventures.*pirate.*Games.*Word and number tools.*whip/s);
  shell.keys('Enter');
  await shell.shows(/The Hold.*-- more --/s);
  shell.keys('Space');
  await shell.shows(/❯ 1\. Take the torch/);
  shell.keys('Up', 'Enter');
  await shell.shows(/Feed the parrot/);
  shell.keys('Enter');
  await shell.shows(/You lose\..*Endings found: 1 of/s);
  shell.keys('u');
  await shell.shows(/undone.*Feed the parrot/s);
});

test('at 40x12, with pasted keys and no colour, it plays the same game as plain mode', async () => {
  const space = workspace({ 'story.yaml': story });
  const shell = terminal(space, { columns: 40, rows: 12 });
  shell.type('echo before; NO_COLOR=1 plankwalk play . --seed 3\r');
  await shell.shows(/-- more --/);
  shell.keys('Space');
  await shell.shows(/❯ +1\. Sign.*↓ \d+/s);
  expect(shell.screen('-e')).not.toContain('\u001b[');
  shell.type('26\r12\r1\rJoX\u007f Ann\r3\r4\r');
  await shell.shows(/You win/);
  const plain = space.run('play . --seed 3', [26, 12, 1, 'Jo Ann', 3, 4]).out;
  const facts = (text) => text.match(/Opened \d+|Hello.*\.|You rolled: \d, \d, \d/g);
  expect(facts(shell.history())).toEqual(facts(plain));
  expect(shell.history()).toMatch(/^before/m);
});

test('a resize leaves one menu, and the scrollback', async () => {
  const choices = [{ text: 'A label long enough to wrap once the window has become narrow' }];
  const shell = terminal(workspace({ 'story.yaml': { scenes: { a: { text: 'Prose.', choices } } } }));
  shell.type('echo before; plankwalk play .\r');
  await shell.shows(/become narrow/);
  shell.resize(40, 12);
  await shell.shows(/the\n {5}window|once\n {5}the/);
  expect(shell.history().match(/^before|Prose\.|What do you want/gm)).toEqual(['before', 'Prose.', 'What do you want']);
});

test.each([['C-c'], ['C-d'], ['/quit', 'Enter']])(
  '%s restores the terminal, and the game is offered again',
  async (...keys) => {
    const shell = terminal(workspace({ 'story.yaml': story }));
    shell.type('plankwalk play .; echo "status $? $(stty -a | grep -o -- "-\\?icanon")"\r');
    await shell.shows(/Gold: 0/);
    shell.type('2\r');
    await shell.shows(/Gold: 1/);
    shell.keys(...keys);
    await shell.shows(/status 0 icanon/);
    expect(shell.hasCursor()).toBe(true);
    shell.type('clear; plankwalk play . --plain\r');
    await shell.shows(/Continue it\?/);
    shell.type('1\r');
    await shell.shows(/\(26\)/);
    expect(shell.history()).toMatch(/Continue it\?.*Gold: 1/s);
  },
);

test('a fault restores the terminal and exits 1', async () => {
  const shell = terminal(workspace({ 'story.yaml': { scenes: { a: { choices: [{ text: 'Shout', once: true }] } } } }));
  shell.type('plankwalk play .; echo "status $?"\r');
  await shell.shows(/Shout/);
  shell.keys('Enter');
  await shell.shows(/dead-end.*status 1/s);
  expect(shell.hasCursor()).toBe(true);
});

test('--watch keeps the place and state through an error and its mending', async () => {
  const part = (text) => `scenes:\n  b:\n    text: ${text}\n    choices: [{text: Stay}]\n`;
  const space = workspace({
    'story.yaml': {
      include: ['acts/b.yaml'],
      vars: { n: 0 },
      scenes: { a: { choices: [{ text: 'Go', do: 'n = 7', goto: 'b' }] } },
    },
    'acts/b.yaml': part('Old ${n}'),
  });
  const shell = terminal(space);
  shell.type('plankwalk play . --watch\r');
  await shell.shows(/Go/);
  shell.keys('Enter');
  await shell.shows(/Old 7/);
  space.write('acts/b.yaml', part('New ${m}'));
  await shell.shows(/no variable "m"/);
  space.write('acts/b.tmp', part('New ${n}'));
  renameSync(space.path('acts/b.tmp'), space.path('acts/b.yaml'));
  await shell.shows(/New 7.*Stay/s);
  expect(shell.screen()).not.toContain('no variable');
  shell.keys('Tab');
  await shell.shows(/n = 7/);
});

test('a long search shows its progress', async () => {
  const choices = [
    { text: 'Up', do: 'n += 1' },
    { text: 'Down', do: 'n -= 1', if: 'n != 0.5' },
  ];
  const shell = terminal(workspace({ 'story.yaml': { vars: { n: 0 }, scenes: { a: { choices } } } }));
  shell.type('plankwalk check . --method search\r');
  await shell.shows(/Searching… [\d,]+ states/);
});

test('a paste is one answer, however long and whatever its lines', async () => {
  const scenes = { a: { text: '${said} has ${len(said)}.', input: { prompt: 'Say?', into: 'said' }, goto: 'a' } };
  const shell = terminal(workspace({ 'story.yaml': { vars: { said: '' }, scenes } }));
  shell.type('plankwalk play .\r');
  await shell.shows(/Say\?/);
  shell.paste('one\ntwo\r\nthree\n');
  await shell.shows(/> one two three/);
  shell.keys('Enter');
  await shell.shows(/one two three has 13\./);
  shell.paste('x'.repeat(200_000));
  shell.keys('Enter');
  await shell.shows(/-- more --/);
  shell.keys('Escape');
  await shell.shows(/has\s200000\.\s+Say\?/);
});

test('SIGTERM restores the terminal, and the shell learns of it', async () => {
  const space = workspace({ 'story.yaml': story });
  const shell = terminal(space);
  const command = `sh -c 'echo $$ > pid; exec "${process.execPath}" "${CLI}" play .'`;
  shell.type(`(${command}; echo "status $? $(stty -a | grep -o -- "-\\?icanon")")\r`);
  await shell.shows(/Gold: 0/);
  process.kill(Number(space.read('pid')), 'SIGTERM');
  await shell.shows(/status 143 icanon/);
  expect(shell.hasCursor()).toBe(true);
});

test('Ctrl-C stops a flood of text', async () => {
  const shell = terminal(workspace());
  shell.type('plankwalk play pigs; echo "status $?"\r');
  await shell.shows(/How many rolls/);
  shell.type('100000\r');
  await shell.shows(/score: \d/);
  shell.keys('C-c');
  await shell.shows(/status 0/);
  expect(shell.screen()).not.toContain('in all');
});

test('a long passage opens at its first line, and a resize at the pause loses none of it', async () => {
  const text = Array.from({ length: 9 }, (_, n) => `Paragraph ${n + 1}. ${'The tide comes in. '.repeat(12)}`);
  const shell = terminal(
    workspace({ 'story.yaml': { scenes: { a: { text, choices: [{ text: 'Wade on', say: 'Wet.' }] } } } }),
  );
  shell.type('echo before; plankwalk play .\r');
  await shell.shows(/Paragraph 1\..*-- more --/s);
  shell.resize(26, 12);
  await shell.shows(/-- more --.*…$/);
  shell.keys('Enter', 'Down', 'Space');
  await shell.shows(/Paragraph 7\..*-- more --/s);
  shell.keys('Escape');
  await shell.shows(/❯ 1\. Wade on/);
  shell.type('wad');
  await shell.shows(/→ Wade on/);
  const history = shell.history();
  expect(history.match(/^before|Paragraph \d|Wet|more --/gm)).toEqual([
    'before',
    ...text.map((one) => one.slice(0, 11)),
  ]);
  expect(history.match(/tide/g)).toHaveLength(9 * 12);
});
