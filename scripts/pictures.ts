// Redraws the README's pictures from the built command. Needs tmux, Chromium and Neovim 0.11 or later.
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import type { BrowserContextOptions } from 'playwright-core';
import { pagePng } from './pictures/page.js';
import { type Sitting, terminalSvg } from './pictures/terminal.js';

// Fits Neovim to the picture's frame, and keeps the message from covering the story.
const NEOVIM_LOOKS = `
vim.cmd('set number termguicolors winborder=rounded cmdheight=0')
vim.cmd('hi Normal guibg=NONE | hi NormalFloat guibg=NONE | hi LineNr guifg=#8a93a2')
vim.diagnostic.config({ float = { anchor_bias = 'below' } })
`;

const images = resolve('docs/images');
const cwd = mkdtempSync(join(tmpdir(), 'plankwalk-pictures-'));
// A home of its own, so that nobody's saves or settings are shown or touched.
const env = { HOME: cwd, PATH: join(cwd, 'bin') + delimiter + process.env.PATH, LANG: 'C.UTF-8' };

const write = (name: string, text: string): void => writeFileSync(join(cwd, name), text);
const plankwalk = (...args: string[]): Buffer => execFileSync('plankwalk', args, { cwd, env, stdio: 'pipe' });

async function terminal(name: string, sitting: Sitting): Promise<void> {
  writeFileSync(join(images, name), await terminalSvg(sitting, { cwd, env }));
}

async function page(name: string, story: string, choices: string[], device: BrowserContextOptions): Promise<void> {
  plankwalk('export', story, '--seed', '4', '--out', 'page.html', '--force');
  writeFileSync(join(images, name), await pagePng(join(cwd, 'page.html'), choices, device));
}

/** The first block that opens so in a page of the manual, so that a picture shows what the reader has read. */
function example(file: string, fence: string, opening = ''): string {
  const code = readFileSync(file, 'utf8').split(`\`\`\`${fence}\n${opening}`)[1]?.split('```')[0];
  if (code === undefined) throw new Error(`${file} has no "${fence}" block.`);
  return opening + code;
}

try {
  mkdirSync(join(cwd, 'bin'));
  symlinkSync(resolve('dist/cli.js'), join(cwd, 'bin/plankwalk'));

  await terminal('player.svg', {
    command: 'plankwalk play pirate',
    columns: 80,
    steps: [{ until: 'Greet the parrot' }],
  });
  await terminal('minigame.svg', {
    command: 'plankwalk play pigs-match --seed 4',
    columns: 80,
    steps: [{ until: '[roll]' }, { keys: ['Enter'], until: '+5' }, { keys: ['Enter'], until: '+10' }],
  });

  const plank = example('README.md', 'yaml', 'title: The Plank');
  write('story.yaml', plank.replace('gold >= 1', 'gold => 1').replace('goto: table', 'goto: tabel'));
  await terminal('check.svg', { command: 'plankwalk check story.yaml', columns: 100, steps: [{ until: '2 errors' }] });

  write('story.yaml', plank);
  write('init.lua', example('docs/editors.md', 'lua neovim') + NEOVIM_LOOKS);
  await terminal('neovim.svg', {
    command: 'nvim -u init.lua story.yaml',
    columns: 100,
    rows: 22,
    steps: [{ until: 'E ' }, { keys: [']d', 'C-w', 'd'], until: 'To get there' }],
  });

  plankwalk('map', 'story.yaml', '--out', join(images, 'map.svg'));

  await page('page.png', 'interpreter', ['I took my seat', 'I went in'], { viewport: { width: 590, height: 620 } });
  await page('phone.png', 'blackjack-dealer', [], {
    viewport: { width: 340, height: 620 },
    isMobile: true,
    hasTouch: true,
    colorScheme: 'dark',
  });
} finally {
  rmSync(cwd, { recursive: true });
}
