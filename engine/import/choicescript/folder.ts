import { remembered } from '../../base/maps.js';
import type { ProblemList } from '../../base/problem.js';
import { SourceFile } from '../../base/source.js';
import type { Refusal } from '../../story/load.js';
import type { Sources } from '../sources.js';
import { type Choice, readChoice } from './choices.js';
import { Script } from './script.js';

/** The scene files of a game, each read once. Their names are matched whatever their capitals, as on most disks. */
export class Folder {
  readonly first: Script;
  readonly scripts = new Map<string, Script>();
  private readonly files: ReadonlyMap<string, string>;
  private readonly choices = new Map<Script, readonly Choice[]>();

  constructor(
    private readonly sources: Sources,
    readonly problems: ProblemList,
  ) {
    const texts = (sources.source.neighbours?.() ?? []).filter((name) => /\.txt$/i.test(name));
    this.files = new Map(texts.map((name) => [name.slice(0, -'.txt'.length).toLowerCase(), name]));
    this.first = new Script('startup', sources.main(), problems);
    this.scripts.set('startup', this.first);
  }

  get names(): string[] {
    return [...this.files.keys()];
  }

  script(written: string): Script | Refusal {
    const name = written.toLowerCase();
    const known = this.scripts.get(name);
    if (known) return known;
    const file = this.sources.open(this.sources.source.include(this.files.get(name) ?? `${written}.txt`));
    if (file instanceof SourceFile) return remembered(this.scripts, name, () => new Script(name, file, this.problems));
    if (file.code !== 'unknown-name')
      this.problems.add(file.code, { file: this.first.file, start: 0, end: 1 }, `${written}.txt: ${file.message}`);
    return file;
  }

  choicesOf(script: Script): readonly Choice[] {
    return remembered(this.choices, script, () =>
      script.lines
        .filter(({ command }) => command === 'choice' || command === 'fake_choice')
        .map((line) => readChoice(line, script)),
    );
  }
}
