import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { chromium } from 'playwright-core';
import { afterAll, beforeAll, onTestFinished } from 'vitest';
import { CHROMIUM } from '../../scripts/chromium.js';
import { workspace } from '../support/command.js';

const SETTINGS = {
  'workbench.colorTheme': 'Default Dark Modern',
  'workbench.startupEditor': 'none',
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'chat.disableAIFeatures': true,
  'files.autoSave': 'off',
  'editor.autoIndent': 'none',
  'editor.autoClosingBrackets': 'never',
  'editor.quickSuggestions': { other: false, strings: false },
  'editor.suggestOnTriggerCharacters': false,
  // So that the terminal's text is in the document.
  'terminal.integrated.gpuAcceleration': 'off',
};

/** A window of the editor, worked by its keys. */
class Window {
  constructor(page) {
    this.page = page;
    this.keys = page.keyboard;
    this.map = page.frameLocator('iframe.webview').frameLocator('#active-frame');
    this.terminal = page.locator('.terminal-wrapper.active .xterm-rows');
  }

  async pick(typed, row = typed.replace('>', '')) {
    await this.keys.press('F1');
    await this.page.locator('.quick-input-box input').fill(typed);
    await this.page.locator('.quick-input-list .monaco-list-row', { hasText: row }).first().click();
  }

  /** Types at the start of a line, or at a column of it. */
  async typeAt(place, text = '') {
    await this.page.locator('.editor-group-container .tab', { hasText: 'story.yaml' }).first().click();
    await this.pick(`:${place}`, 'line');
    await this.keys.type(text);
  }

  status = (text) => this.page.locator('.statusbar', { hasText: text }).waitFor();
  toast = (text) => this.page.locator('.notification-toast', { hasText: text });
}

/** Packs the extension, and installs it in code-server. Gives the function that opens a folder with these files. */
export function inVsCode() {
  const home = mkdtempSync(join(tmpdir(), 'plankwalk-vscode-'));
  let [server, browser, address] = [null, null, ''];
  beforeAll(async () => {
    execFileSync('npx', ['tsx', 'scripts/vsix.ts', join(home, 'it.vsix')]);
    const env = { ...process.env, XDG_DATA_HOME: home, XDG_CONFIG_HOME: home, EXTENSIONS_GALLERY: '{}' };
    const extensions = ['--extensions-dir', join(home, 'extensions')];
    execFileSync('code-server', [...extensions, '--install-extension', join(home, 'it.vsix')], { env });
    mkdirSync(join(home, 'code-server/User'), { recursive: true });
    writeFileSync(join(home, 'code-server/User/settings.json'), JSON.stringify(SETTINGS));
    const off = ['telemetry', 'update-check', 'workspace-trust', 'proxy'].map((name) => `--disable-${name}`);
    server = spawn('code-server', ['--auth=none', '--bind-addr=127.0.0.1:0', ...extensions, ...off], {
      env,
      detached: true,
    });
    for await (const line of createInterface(server.stdout)) {
      [address] = /http:\/\/127[\d.:]+/.exec(line) ?? [];
      if (address) break;
    }
    server.stdout.resume();
    browser = await chromium.launch({
      ...CHROMIUM,
      args: [...CHROMIUM.args, '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'],
    });
  });
  afterAll(async () => {
    await browser?.close();
    if (server && process.kill(-server.pid)) await once(server, 'exit');
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  });
  return async (files) => {
    const space = workspace(files);
    const page = await browser.newPage({ viewport: { width: 1400, height: 900 } });
    onTestFinished(() => page.close());
    await page.goto(`${address}/?${new URLSearchParams({ folder: space.folder })}`);
    await page.getByRole('treeitem', { name: 'story.yaml' }).dblclick({ timeout: 90_000 });
    await page.locator('[id$="plankwalk.proof"]').waitFor({ timeout: 90_000 });
    return Object.assign(new Window(page), space);
  };
}
