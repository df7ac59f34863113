import { expect, test } from 'vitest';
import { withId } from '../../engine/files/story-id.js';

// Each text is the result. What lies between « and » is what was added.
test.each([
  '# Mine\ntitle: A # the name\n«id: a~1\n»\n# Scenes\nscenes: {}\n',
  '\ufefftitle: A\r\n«id: a~1\r\n»scenes: {}\r\n',
  'title: A\r«id: a~1\r»scenes: {}\r',
  '%YAML 1.2\n---\n  scenes: {}\n  title: A«\n  id: a~1»',
  'title: >-\n  A long\n  name\n«id: a~1\n»\nscenes: {}\n',
  'title: &name "A long\n  name"\n«id: a~1\n»about: *name\n',
  'about: &name A\ntitle: *name\n«id: a~1\n»',
  '{title: A«, id: "a~1"», scenes: {}}',
  '{\n\t"scenes": {},\n\t"title": "A"«,\n\t"id": "a~1"»\n}\n',
  'title: A\nid:« a~1»\nscenes: {}\n',
])('an id is added to %j, and nothing else changes', (text) => {
  expect(withId(text.replace(/«.*»/s, ''), 'a~1')).toBe(text.replace(/[«»]/g, ''));
});

test('a blank id is filled in, and one that YAML would misread is quoted', () => {
  expect(withId('id: "" # later\ntitle: "#"\n', '#~1')).toBe('id: "#~1" # later\ntitle: "#"\n');
});
