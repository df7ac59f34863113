import { remembered } from '../base/maps.js';
import { isInside, versionOf } from '../files/disk.js';
import type { NamedStory } from '../files/find.js';
import { unloaded } from '../files/story-folder.js';
import { StoryNames } from '../outline/names.js';
import type { Outline } from '../outline/outline.js';
import type { Registry } from '../plugin/registry.js';
import type { Loaded } from '../story/load.js';
import { EditedFolder, type Snapshot } from './edited-folder.js';
import { Finder, type Membership } from './finder.js';
import { rememberingReader } from './parsed-files.js';
import { identityOf, Texts } from './texts.js';

/** What the server is given beyond the engine. */
export interface Host {
  readonly version: string;
  /** A fresh registry of the bundled scene types and functions. */
  registry(): Registry;
  readonly stories: readonly NamedStory[];
}

/** One state of a story. An edit to any of its files makes another. */
export class Draft {
  private storyNames: StoryNames | undefined;

  constructor(
    readonly snapshot: Snapshot,
    readonly loaded: Loaded,
    readonly registry: Registry,
    /** The main file first. */
    readonly outlines: readonly Outline[],
    /** The state of each file when it was read. */
    readonly inputs: ReadonlyMap<string, string>,
  ) {}

  get names(): StoryNames {
    this.storyNames ??= new StoryNames(this.outlines, this.registry);
    return this.storyNames;
  }
}

/** A file of ours, with its story as it stands now. */
export interface Subject {
  readonly outline: Outline;
  readonly draft: Draft;
}

/** The stories that the editor has a file of. */
export class Stories {
  readonly texts = new Texts();
  readonly finder: Finder;
  folders: readonly string[] = [];
  /** Whether the client has said that the stories inside `folders` may run their plug-ins. */
  isTrusted = false;
  private readonly drafts = new Map<string, Promise<Draft>>();
  private readonly readers = new Map<string, ReturnType<typeof rememberingReader>>();

  constructor(readonly host: Host) {
    this.finder = new Finder(this.texts, host.stories);
  }

  private stateOf(path: string): string {
    const open = /\.[cm]?js$/.test(path) ? undefined : this.texts.openAt(path);
    return open ? `open ${open.text}` : versionOf(path);
  }

  private trusts(main: string): boolean {
    return this.isTrusted && this.folders.some((folder) => isInside(identityOf(folder), identityOf(main)));
  }

  outlinesOf(main: string): Outline[] {
    const parts = this.finder.includesOf(main).filter((part) => identityOf(part) !== identityOf(main));
    const distinct = new Map(parts.map((part) => [identityOf(part), part]));
    return [
      this.texts.outlineOf(main, 'story'),
      ...[...distinct.values()].map((part) => this.texts.outlineOf(part, 'part')),
    ];
  }

  async load(snapshot: Snapshot): Promise<{ loaded: Loaded; registry: Registry; paths: ReadonlySet<string> }> {
    const reader = remembered(this.readers, snapshot.main, () => rememberingReader(snapshot.main));
    const [folder, registry] = [new EditedFolder(snapshot, reader), this.host.registry()];
    const loaded = await folder.load(registry).catch((error: unknown) => unloaded(snapshot.main, error));
    return { loaded, registry, paths: folder.paths };
  }

  private async draft(main: string): Promise<Draft> {
    const snapshot = { main, unsaved: this.texts.unsaved, trust: this.trusts(main) };
    const outlines = this.outlinesOf(main);
    // Taken before loading, which may wait for a plug-in while the author types on.
    const inputs = new Map(outlines.map(({ file }) => [file.name, this.stateOf(file.name)]));
    const { loaded, registry, paths } = await this.load(snapshot);
    for (const path of paths) if (!inputs.has(path)) inputs.set(path, this.stateOf(path));
    return new Draft(snapshot, loaded, registry, outlines, inputs);
  }

  isCurrent({ inputs, snapshot }: Draft): boolean {
    const isSame = [...inputs].every(([path, state]) => this.stateOf(path) === state);
    return isSame && snapshot.trust === this.trusts(snapshot.main);
  }

  /** The story as it stands now. It is loaded again only if one of its files has changed. */
  async current(main: string): Promise<Draft> {
    const key = identityOf(main);
    for (;;) {
      const loading = this.drafts.get(key) ?? this.draft(main);
      this.drafts.set(key, loading);
      const drop = (): boolean => this.drafts.get(key) === loading && this.drafts.delete(key);
      loading.catch(drop);
      const draft = await loading;
      if (this.isCurrent(draft)) return draft;
      drop();
    }
  }

  keepOnly(drafts: readonly Draft[]): void {
    const kept = new Set(drafts.map(({ snapshot }) => identityOf(snapshot.main)));
    for (const key of this.drafts.keys()) if (!kept.has(key)) this.drafts.delete(key);
    for (const main of this.readers.keys()) if (!kept.has(identityOf(main))) this.readers.delete(main);
  }

  async subjectAt(
    path: string,
    membership: Membership | undefined = this.finder.membershipOf(path),
  ): Promise<Subject | undefined> {
    if (membership?.main === undefined) return undefined;
    const draft = await this.current(membership.main);
    const own = draft.outlines.find(({ file }) => identityOf(file.name) === identityOf(path));
    return { draft, outline: own ?? this.texts.outlineOf(path, membership.kind) };
  }

  walkthroughsOf({ snapshot }: Draft): Outline[] {
    const paths = this.finder.walkthroughsOf(snapshot.main, this.folders);
    return paths.map((path) => this.texts.outlineOf(path, 'walkthrough'));
  }
}
