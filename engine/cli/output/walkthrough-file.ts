import { isSameFile } from '../../files/disk.js';
import { storyOf } from '../../files/find.js';
import { isUnsealedWalkthrough } from '../../files/unsealed.js';
import { readWalkthrough } from '../../walkthrough/read.js';
import { OutputFile, type Writer } from './output-file.js';

/** Where `play`, `reach` or `check` writes a walkthrough. */
export function walkthroughFile(path: string, writer: Omit<Writer, 'syntax' | 'knows'>): OutputFile {
  const knows = (text: string): boolean => {
    if (!isUnsealedWalkthrough(text, writer.command)) return false;
    const { walkthrough } = readWalkthrough(path, text);
    const story = walkthrough && storyOf(path, walkthrough.story?.text, writer.host.stories);
    return story !== undefined && isSameFile(story, writer.story.file);
  };
  return new OutputFile(path, { ...writer, syntax: 'yaml', knows });
}
