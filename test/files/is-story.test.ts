import { expect, test } from 'vitest';
import { Finder } from '../../engine/lsp/finder.js';
import { Texts } from '../../engine/lsp/texts.js';
import { workspace } from '../support/command.js';

const SCENES = 'scenes:\n  a:\n    ending: win\n';

const stories = {
  'whole.yaml': `title: A\n${SCENES}`,
  'untitled.yaml': SCENES,
  'misspelt.yaml': `title: A\n${SCENES.replace('scenes', 'scens')}`,
  'broken.yaml': `title: "A\nscenes:\n\ta: [\n`,
  'indented.yaml': `  title: A\n  scenes:\n    a: {text: Hi}\n`,
  'json.yaml': '{"title": "A", "scenes": {"a": {"ending": "win"}}}',
  'windows.yaml': `\ufefftitle: A\n${SCENES}`.replaceAll('\n', '\r\n'),
  'chapters.yaml': 'title: A\ninclude: [one.yaml\n',
  'empty/story.yaml': '',
};
const others = {
  'one.yaml': SCENES,
  '_config.yml': 'title: My site\nauthor: Jo\ntheme: minima\ninclude: [_pages, .htaccess]\nplugins: [jekyll-feed]\n',
  'lights.yaml': 'title: Home\nscenes:\n  - name: Evening\n',
  'studio.yaml': 'scenes:\n  intro: {camera: 1}\n',
};
const checked = (run) => JSON.parse(run('check . --static --format json').out).stories.map(({ file }) => file);

test('check and the language server take the same files for stories', () => {
  const { run, path } = workspace({ ...stories, ...others });
  const names = Object.keys(stories).sort();
  expect(checked(run)).toEqual(names);
  expect(new Finder(new Texts(), []).storiesUnder([path('.')]).sort()).toEqual(names.map((name) => path(name)));
});

test('a story that is not UTF-8 is found, and other YAML in Latin-1 is left alone', () => {
  const story = `title: Café\n${SCENES}`;
  const { run } = workspace({
    'latin.yaml': Buffer.from(story, 'latin1'),
    'marked.yaml': Buffer.from(`\ufeff${story}`, 'utf16le'),
    'unmarked.yaml': Buffer.from(story, 'utf16le').swap16(),
    'menu.yaml': Buffer.from('drink: Café\n', 'latin1'),
  });
  expect(checked(run)).toEqual(['latin.yaml', 'marked.yaml', 'unmarked.yaml']);
});
