// Stories in ink and ChoiceScript, held in memory.
import { asYaml, converted } from '../../engine/import/load.js';
import { loadFrom, sourceInMemory } from '../../engine/story/load.js';
import { bundledRegistry } from '../../entries/bundled.js';

function sourceIn(language, name, text, files) {
  const source = sourceInMemory(name, text, files);
  return { ...source, language, converted: (problems) => converted(source, language, problems) };
}

export const inkSource = (text, files = {}) => sourceIn('ink', 'story.ink', text, files);
export const choiceScriptSource = (text, files = {}) => sourceIn('ChoiceScript', 'startup.txt', text, files);
export const loaded = (source) => loadFrom(source, bundledRegistry());

/** The story as `import` writes it, loaded from that YAML. */
export async function imported(source) {
  const { files, remarks } = await asYaml(source, source.language);
  const texts = Object.fromEntries(files.map(({ name, text }) => [name, text]));
  return { texts, remarks, ...(await loaded(sourceInMemory('story.yaml', texts['story.yaml'], texts))) };
}
