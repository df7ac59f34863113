import { isRecord } from '../../base/json.js';
import { ProblemList } from '../../base/problem.js';
import { readText } from '../../files/disk.js';
import { readYaml } from '../../yaml/read.js';
import type { Host, Status } from '../host.js';
import { loadTerminalPlayer } from '../terminal.js';
import { play } from './play.js';

export async function menu(host: Host): Promise<Status> {
  const shelf = host.stories.map(({ name, group, file }) => {
    const heading = readYaml(file, readText(file), new ProblemList())?.root;
    return { name, group, about: isRecord(heading) ? String(heading.about ?? heading.title) : '' };
  });
  const picked = await (await loadTerminalPlayer()).pickStory(shelf);
  const story = host.stories.find(({ name }) => name === picked);
  return story ? play(story.file, {}, host) : 0;
}
