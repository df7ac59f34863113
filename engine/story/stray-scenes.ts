import { isRecord } from '../base/json.js';
import type { ProblemList } from '../base/problem.js';
import { listed, quoted } from '../base/wording.js';
import type { YamlDocument } from '../yaml/document.js';
import { shapeOfFile } from '../yaml/shape.js';

const TELLING_KEYS = ['text', 'choices', 'options', 'goto', 'ending', 'description'];

/** Reports a file whose scenes stand at its top level, in place of all else that would be said of it. True if it is one. */
export function reportStrayScenes(
  doc: YamlDocument,
  isValid: (data: unknown) => boolean,
  problems: ProblemList,
): boolean {
  const { root } = doc;
  if (!isRecord(root) || 'scenes' in root || isValid(root)) return false;
  const strays = doc.entries(root).filter(({ key, value }) => {
    const holdsNames = shapeOfFile('story').under(key)?.takesNames;
    return (
      !holdsNames && isRecord(value) && TELLING_KEYS.some((telling) => telling in value && !isRecord(value[telling]))
    );
  });
  const [first] = strays;
  if (!first) return false;
  for (const fault of doc.pitfalls) problems.withdraw(fault);
  const names = listed(
    strays.map(({ key }) => quoted(key)),
    'and',
    3,
  );
  const what = strays.length > 1 ? `${names} look like scenes, but stand` : `${names} looks like a scene, but stands`;
  const advice =
    'Put every scene under a line "scenes:", indented. For a story to start from, run: plankwalk new my-story';
  problems.add('schema', first.keyAt, `${what} at the top level.\n${advice}`);
  return true;
}
