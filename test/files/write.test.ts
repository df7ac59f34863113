import { spawnSync } from 'node:child_process';
import { chmodSync, lstatSync, readdirSync, statSync, symlinkSync } from 'node:fs';
import { expect, test } from 'vitest';
import { writeText } from '../../engine/files/write.js';
import { workspace } from '../support/command.js';

test('a link stays a link, even to a file that is yet to be made, and a mode is kept', () => {
  const { path, read } = workspace({ 'real/old.txt': 'old' });
  chmodSync(path('real/old.txt'), 0o660);
  for (const name of ['old.txt', 'new.txt']) {
    symlinkSync(`real/${name}`, path(name));
    writeText(path(name), 'written');
    expect([lstatSync(path(name)).isSymbolicLink(), read(`real/${name}`)]).toEqual([true, 'written']);
  }
  expect(statSync(path('real/old.txt')).mode & 0o777).toBe(0o660);
});

test('links that go round, and a folder in the way, are refused by name', () => {
  const { path } = workspace({ 'folder/a': '' });
  symlinkSync('loop', path('loop'));
  expect(() => writeText(path('loop'), '')).toThrow('round in a circle');
  expect(() => writeText(path('folder'), '')).toThrow('not an ordinary file');
});

test("a killed writer's draft is removed, and a running one's is not", () => {
  const [dead, running] = [spawnSync('true').pid, process.ppid].map((pid) => `.plankwalk-${pid}.tmp`);
  const { path, folder } = workspace({ [dead]: 'half', [running]: 'half', 'mine.tmp': '' });
  writeText(path('a'), 'whole');
  expect(readdirSync(folder).sort()).toEqual([running, 'a', 'mine.tmp']);
});
