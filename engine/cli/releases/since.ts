import { dirname } from 'node:path';
import type { Release } from '../../analysis/updates/correspondence.js';
import type { Past } from '../../analysis/updates/since.js';
import { isRecord, jsonIn } from '../../base/json.js';
import { quoted } from '../../base/wording.js';
import { statOf, textIfReadable } from '../../files/disk.js';
import { Revision } from '../../files/revision.js';
import { answersTo } from '../../saves/store.js';
import { printProblems } from '../../ui/text/problem-text.js';
import { storiesAt } from '../discover.js';
import { type Host, UsageError } from '../host.js';
import type { OpenedStory, PlayableStory, Trust } from '../stories.js';
import { exportedAt } from './exported-page.js';
import { filesInRevision, filesOfPage, filesOnDisk, loadRelease, type ReleaseFiles } from './load.js';

/** One thing that --since names, which may hold a release of each of several stories. */
class ReleaseSource {
  isFound = false;
  /** Set if it is one. */
  revision: Revision | undefined;
  private stories: OpenedStory[] | undefined;

  constructor(
    readonly name: string,
    private readonly host: Host,
    private readonly options: Trust,
  ) {}

  private async candidates(
    present: PlayableStory,
  ): Promise<{ files: ReleaseFiles; id?: string | undefined; savesLabels?: boolean }[]> {
    const { name } = this;
    if (!statOf(name)) {
      this.revision = new Revision(name, dirname(present.folder.name));
      const files = filesInRevision(this.revision, present);
      return files.read(files.main) === undefined ? [] : [{ files }];
    }
    if (statOf(name)?.isFile() && /\.(?:html?|zip)$/i.test(name)) {
      const page = exportedAt(name);
      if (!page) throw new UsageError(`${name} is no page that "plankwalk export" wrote, or is cut short.`);
      return [{ files: filesOfPage(page), savesLabels: page.savesLabels }];
    }
    const data = jsonIn(textIfReadable(name) ?? '');
    if (isRecord(data) && 'plankwalk' in data)
      throw new UsageError(
        `${name} is a player's game, not a release. Name the story or the page that it was saved in.`,
      );
    if (!this.stories) {
      this.stories = [];
      for await (const opened of storiesAt([name], this.host, {})) this.stories.push(opened);
    }
    return this.stories.map((opened) => ({ files: filesOnDisk(opened), id: opened.tree?.heading.id }));
  }

  /** Among several stories, a release is known by its id. Throws a UsageError if it cannot be read. */
  async releaseOf(present: PlayableStory, { isOnly }: { readonly isOnly: boolean }): Promise<Release | undefined> {
    const { name, host, options } = this;
    const candidates = await this.candidates(present);
    const found =
      candidates.length > 1
        ? candidates.find(({ id }) => id !== undefined && answersTo(present.story, id))
        : candidates[0];
    if (!found) return undefined;
    const { story, problems, hasSamePlugins } = await loadRelease(name, found.files, present, host, options);
    if (!story) {
      printProblems(problems.filter(({ severity }) => severity === 'error'));
      throw new UsageError(`The story in ${name} does not load, so its saves cannot be checked.`);
    }
    if (!isOnly && statOf(name) && !answersTo(present.story, story.id)) return undefined;
    this.isFound = true;
    return { name: quoted(name), story, hasSamePlugins, savesLabels: found.savesLabels };
  }
}

/** All that --since names. */
export class Releases {
  private readonly all: readonly ReleaseSource[];

  constructor(
    names: readonly string[],
    /** One story is checked, so a release need not have its id. */
    private readonly isOnly: boolean,
    host: Host,
    options: Trust,
  ) {
    this.all = names.map((name) => new ReleaseSource(name, host, options));
  }

  /** Throws a UsageError if one cannot be read. */
  async pastOf(present: PlayableStory): Promise<Past> {
    const found: { release: Release; revision: Revision | undefined }[] = [];
    for (const one of this.all) {
      const release = await one.releaseOf(present, { isOnly: this.isOnly });
      if (release) found.push({ release, revision: one.revision });
    }
    if (this.isOnly) this.assertFound();
    const commits = found.flatMap(({ release, revision }) => (revision ? { release, revision } : []));
    const ranked = commits.map(({ release, revision }) => ({
      release,
      ancestors: commits.filter((other) => other.revision.isAncestorOf(revision)),
    }));
    // The longest line of descent, if there are branches.
    const ordered = ranked.toSorted((a, b) => a.ancestors.length - b.ancestors.length);
    const last = ordered.at(-1);
    const line = ordered.filter(
      (one) => one === last || last?.ancestors.some(({ release }) => release === one.release),
    );
    return { releases: found.map(({ release }) => release), history: line.map(({ release }) => release) };
  }

  /** Throws a UsageError if one held a release of no story. A revision may be from before the story, if another is not. */
  assertFound(): void {
    const held = this.all.filter(({ isFound }) => isFound);
    const isBefore = ({ revision }: ReleaseSource): boolean =>
      held.some((later) => later.revision && revision?.isAncestorOf(later.revision));
    const lacking = this.all.find((one) => !one.isFound && !isBefore(one));
    if (lacking)
      throw new UsageError(
        `${lacking.name} holds no earlier release of what was checked. If the story has moved, name its old file or page.`,
      );
  }
}
