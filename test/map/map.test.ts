import { expect, test } from 'vitest';
import { workspace } from '../support/command.js';
import { unlucky } from '../support/stories.js';

test('map keeps text as text, and marks findings', () => {
  const { run } = workspace({ 'story.yaml': unlucky });
  expect(run('map .').out).toContain('-.->|"100#37;, #60;b#62;#38;#34;a#34;: #123;0#125;#92;"|');
  const svg = run('map . --format svg').out;
  expect(svg).toContain('100%, &lt;b&gt;&amp;&quot;a&quot;: {0}\\');
  expect(svg).toContain('⚠ dead&#45;end');
});
