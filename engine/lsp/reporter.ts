import { isDeepStrictEqual } from 'node:util';
import type { Connection, Diagnostic } from 'vscode-languageserver';
import { appendTo, remembered } from '../base/maps.js';
import { hasErrors, type Problem, problemAt } from '../base/problem.js';
import { messageOf } from '../base/wording.js';
import type { Outline } from '../outline/outline.js';
import { startOfFile } from '../story/load.js';
import { diagnosticOf, rangeOf, walkthroughProblems } from './diagnostics.js';
import { editedWalkthroughs } from './edited-folder.js';
import type { Job } from './jobs.js';
import { Lane, type Running } from './lane.js';
import { type ListedProblem, STATUS, type Status } from './protocol.js';
import type { Draft, Stories } from './stories.js';
import type { OpenFile } from './texts.js';

/** Long enough to take a burst of edits as one. */
const SETTLE_MS = 5;
const MOST_LISTED = 100;

/** What is being worked out about one draft. */
interface Work {
  proof: Job;
  readonly translations: Job;
  readonly walks: WeakMap<Outline, Job>;
}

/** Keeps the editor's list of problems true to the open files. */
export class Reporter {
  private readonly proofs: Lane;
  /** Walkthroughs and translations, which need not wait for a long proof. */
  private readonly trials: Lane;
  private readonly work = new WeakMap<Draft, Work>();
  private readonly sent = new Map<string, string>();
  private problemsByUri = new Map<string, Problem[]>();
  private timer: NodeJS.Timeout | undefined;
  private latest: Promise<void> = Promise.resolve();

  constructor(
    private readonly connection: Connection,
    private readonly stories: Stories,
    start: (job: Job) => Running,
    private readonly onDraft: (draft: Draft) => void,
  ) {
    this.proofs = new Lane(start, () => this.schedule());
    this.trials = new Lane(start, () => this.schedule());
  }

  schedule(): void {
    this.timer ??= setTimeout(() => this.flush(), SETTLE_MS);
  }

  private flush(): Promise<void> {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.latest = this.latest
      .then(() => this.report())
      .catch((error: unknown) => this.connection.console.error(`Something went wrong: ${messageOf(error)}`));
    return this.latest;
  }

  async problemsIn(uri: string): Promise<readonly Problem[]> {
    await (this.timer ? this.flush() : this.latest);
    return this.problemsByUri.get(uri) ?? [];
  }

  private newProof({ snapshot }: Draft): Job {
    return { kind: 'prove', snapshot, unsaved: this.stories.texts.unsaved, stories: this.stories.host.stories };
  }

  /** A proof that read the story's walkthroughs stands only for as long as they stay the same. */
  private currentProof(draft: Draft): Job {
    const work = this.workOn(draft);
    const { followed } = this.proofs.outcomeOf(work.proof) ?? {};
    if (followed && !isDeepStrictEqual(followed, editedWalkthroughs(draft.snapshot.main, this.stories.texts.unsaved)))
      work.proof = this.newProof(draft);
    return work.proof;
  }

  private workOn(draft: Draft): Work {
    const work = this.work.get(draft) ?? {
      proof: this.newProof(draft),
      translations: { kind: 'translate', snapshot: draft.snapshot },
      walks: new WeakMap(),
    };
    this.work.set(draft, work);
    return work;
  }

  /** What the proof found; nothing until it is done. */
  findingsOf(draft: Draft): readonly Problem[] {
    const { problems = [], failure } = this.proofs.outcomeOf(this.workOn(draft).proof) ?? {};
    if (failure === undefined) return problems;
    return [problemAt('incomplete', startOfFile(draft.snapshot.main), `The proof could not be finished.\n${failure}`)];
  }

  private stateOf(draft: Draft): Status['state'] {
    const outcome = this.proofs.outcomeOf(this.workOn(draft).proof);
    if (!draft.loaded.story) return 'broken';
    if (!outcome) return 'proving';
    return hasErrors(outcome.problems ?? []) ? 'faulty' : outcome.exhaustive ? 'proved' : 'open';
  }

  private listOf(draft: Draft): ListedProblem[] {
    const all = [...draft.loaded.problems, ...this.findingsOf(draft)];
    return ['error', 'warning']
      .flatMap((wanted) => all.filter(({ severity }) => severity === wanted))
      .slice(0, MOST_LISTED)
      .map((problem) => ({
        isError: problem.severity === 'error',
        summary: problem.message.split('\n')[0] ?? '',
        scene: problem.scene,
        location: { uri: this.stories.texts.uriOf(problem.file), range: rangeOf(problem, '') },
      }));
  }

  private walkOf(draft: Draft, outline: Outline): Job {
    const { walks } = this.workOn(draft);
    const { name, text } = outline.file;
    const job = walks.get(outline) ?? { kind: 'walk', snapshot: draft.snapshot, walkthrough: { name, text } };
    walks.set(outline, job);
    return job;
  }

  private async report(): Promise<void> {
    const { texts, finder } = this.stories;
    const filesByDraft = new Map<Draft, string[]>();
    const ours: OpenFile[] = [];
    const problems: Problem[] = [];
    const trials: Job[] = [];
    for (const file of texts.open) {
      const membership = finder.membershipOf(file.path);
      if (!membership) continue;
      ours.push(file);
      const draft = membership.main === undefined ? undefined : await this.stories.current(membership.main);
      if (draft) appendTo(filesByDraft, draft, file.uri);
      if (membership.kind !== 'walkthrough') continue;
      const outline = texts.outlineOf(file.path, membership.kind);
      const own = walkthroughProblems(outline, draft?.names);
      problems.push(...own);
      if (draft?.loaded.story && !hasErrors(own)) trials.push(this.walkOf(draft, outline));
    }
    const drafts = [...filesByDraft.keys()];
    this.stories.keepOnly(drafts);
    this.proofs.want(drafts.filter(({ loaded }) => loaded.story).map((draft) => this.currentProof(draft)));
    for (const draft of drafts)
      if (draft.loaded.story?.translations.length) trials.push(this.workOn(draft).translations);
    this.trials.want(trials);
    for (const draft of drafts) problems.push(...draft.loaded.problems, ...this.findingsOf(draft));
    for (const job of trials) problems.push(...(this.trials.outcomeOf(job)?.problems ?? []));
    this.publish(problems, ours);
    const statuses = [...filesByDraft].map(
      ([draft, files]): Status => ({
        story: draft.snapshot.main,
        files,
        state: this.stateOf(draft),
        problems: this.listOf(draft),
      }),
    );
    if (this.isNews(STATUS, statuses)) void this.connection.sendNotification(STATUS, { stories: statuses });
    for (const draft of drafts) this.onDraft(draft);
  }

  private isNews(topic: string, content: unknown): boolean {
    const before = this.sent.get(topic);
    this.sent.set(topic, JSON.stringify(content));
    return before !== this.sent.get(topic);
  }

  private publish(problems: readonly Problem[], open: readonly OpenFile[]): void {
    const { texts } = this.stories;
    const files = new Map<string, { uri: string; text: string }>();
    const diagnostics = new Map<string, Diagnostic[]>();
    const cleared = [...this.problemsByUri.keys()];
    this.problemsByUri = new Map(open.map(({ uri }) => [uri, []]));
    for (const problem of problems) {
      const { file } = problem;
      const { uri, text } = remembered(files, file, () => ({ uri: texts.uriOf(file), text: texts.textOf(file) ?? '' }));
      appendTo(this.problemsByUri, uri, problem);
      appendTo(diagnostics, uri, diagnosticOf(problem, text));
    }
    for (const uri of new Set([...cleared, ...this.problemsByUri.keys()])) {
      const { version } = open.find((file) => file.uri === uri) ?? {};
      const message = { uri, version, diagnostics: diagnostics.get(uri) ?? [] };
      if (this.isNews(uri, message)) void this.connection.sendDiagnostics(message);
    }
  }
}
