import { appendTo } from '../../base/maps.js';
import { hasErrors } from '../../base/problem.js';
import { describeLocation } from '../../base/source.js';
import { listed, printable } from '../../base/wording.js';
import { StoryFolder } from '../../files/story-folder.js';
import { asYaml, type Imported } from '../../import/load.js';
import { printProblems } from '../../ui/text/problem-text.js';
import { type Host, type Status, UsageError } from '../host.js';
import { asArgument, assertNotFile, fillFolder } from '../output/new-folder.js';
import { resolveStory } from '../stories.js';

const MOST_PLACES = 4;

/** Each remark once, with the lines that it is about. */
function remarkLines(remarks: Imported['remarks']): string[] {
  const places = new Map<string, string[]>();
  for (const { at, message } of remarks) appendTo(places, message, describeLocation(at));
  return [...places].flatMap(([message, all]) => [
    `  ${message}`,
    `    ${listed([...new Set(all)], 'and', MOST_PLACES)}`,
  ]);
}

export async function importStory(path: string, target: string, host: Host): Promise<Status> {
  const source = new StoryFolder(resolveStory(path, host));
  if (!source.language)
    throw new UsageError(
      `${path} is not ink or ChoiceScript. Name an .ink file, or the folder that holds startup.txt.`,
    );
  assertNotFile(target);
  const { files, problems, remarks } = await asYaml(source, source.language);
  if (hasErrors(problems)) {
    printProblems(problems);
    return 1;
  }
  const made = fillFolder(target, files);
  const name = asArgument(target);
  const lines = [
    ...made,
    '',
    'To look over:',
    ...remarkLines(remarks),
    '  Every ending is neutral. Mark each as a win or a loss, and give it a title.',
    '',
    'Then:',
    `  plankwalk check ${name}`,
    `  plankwalk play ${name}`,
  ];
  process.stdout.write(printable(`${lines.join('\n')}\n`));
  return 0;
}
