// The scenes of a game together: their order, and the jumps and calls between them.
import { remembered } from '../../base/maps.js';
import { quoted } from '../../base/wording.js';
import type { Builder } from '../flow/builder.js';
import { insertAfter, type Node } from '../flow/graph.js';
import { EMPTY, literal, type Term, TRUE, valueIn } from '../flow/terms.js';
import { type Case, constant, startWith, Variable } from '../flow/variables.js';
import type { Choice } from './choices.js';
import type { Folder } from './folder.js';
import { type Game, Scene } from './scene.js';
import { Scope } from './scope.js';
import type { Line, Script } from './script.js';
import { declaredBy, type Startup } from './startup.js';
import { Slip } from './syntax.js';

/** The lines that are worth reporting, if nothing leads to them. */
const SUBSTANCE = ['', 'label', 'choice', 'fake_choice', 'set', 'if', 'gosub', 'gosub_scene', 'achieve', 'input_text'];

/** ChoiceScript finds the next scene by this one's name as the jump spelt it, so other capitals end the game. */
const UNLISTED = 'is_unlisted';
const STATS = 'choicescript_stats';
/** How many values `param[n]` can reach. */
const MOST_PARAMS = 32;

function unlessSlip<T>(read: () => T[], report?: (slip: Slip) => void): T[] {
  try {
    return read();
  } catch (thrown) {
    if (!(thrown instanceof Slip)) throw thrown;
    report?.(thrown);
    return [];
  }
}

export class GameLowering implements Game {
  readonly globals = new Map<string, Variable>();
  private readonly scopes = new Map<Script, Scope>();
  private scenes = new Map<Script, Scene>();
  private readonly queue: (() => void)[] = [];
  /** Where a scene is entered. What it forgets there is known only once all of it is lowered. */
  private readonly entries: { readonly node: Node; readonly scope: Scope }[] = [];
  private isInStats = false;

  constructor(
    private readonly folder: Folder,
    readonly startup: Startup,
    readonly builder: Builder,
  ) {}

  later(work: () => void): void {
    this.queue.push(work);
  }

  private drain(): void {
    for (const work of this.queue) work();
    this.queue.length = 0;
  }

  choicesOf(script: Script): readonly Choice[] {
    return this.folder.choicesOf(script);
  }

  private scopeOf(script: Script): Scope {
    return remembered(this.scopes, script, () => {
      const scope = new Scope(script, this.globals, this.builder);
      for (const line of script.lines) {
        const { command, data, at } = line;
        if (command === 'temp' || command === 'temp_array')
          for (const { name } of unlessSlip(() => declaredBy(line))) scope.temp(name, at);
        if (command === 'params') for (const name of data.toLowerCase().match(/\w+/g) ?? []) scope.temp(name, at);
      }
      const hasParams = script.lines.some(({ command }) => command === 'params');
      for (const { 0: name, index } of script.file.text.matchAll(/\bchoice_achieved_\w+|\bparam_(?:\d+|count)\b/gi))
        if (hasParams || /^c/i.test(name))
          scope.temp(name.toLowerCase(), { file: script.file, start: index, end: index + name.length }, false);
      if (hasParams && /\bparam\[/i.test(script.file.text))
        for (let place = 1; place <= MOST_PARAMS; place++)
          scope.temp(`param_${place}`, script.lines[0]?.at ?? this.builder.at, false);
      return scope;
    });
  }

  private sceneOf(script: Script): Scene {
    return remembered(this.scenes, script, () => new Scene(this.scopeOf(script), this));
  }

  isEnteredAgain({ name }: Script): boolean {
    const { inferred } = this.builder;
    const before = new Set(inferred.all(`before ${name}`));
    for (const other of before) for (const earlier of inferred.all(`before ${other}`)) before.add(earlier);
    return before.has(name) || [name, ...before].some((other) => inferred.holds(`called ${other}`));
  }

  /** Runs the `*create` lines. The first time, that is only to give the variables their starts. */
  private create(isFirst: boolean): void {
    const { builder, folder } = this;
    const [scope, { at }] = [this.scopeOf(folder.first), builder];
    for (const line of this.startup.lines.filter(({ command }) => command.startsWith('create'))) {
      builder.at = line.at;
      const refuse = ({ message }: Slip): void => folder.problems.add('syntax', line.at, message);
      for (const { name, value } of unlessSlip(() => declaredBy(line), refuse)) {
        const isPlain =
          value?.kind === 'number' ||
          (value?.kind === 'string' && value.parts.length === 1) ||
          (value?.kind === 'name' && /^(?:true|false)$/i.test(value.name));
        const first = isFirst ? this.globals.get(name)?.declaration.at : undefined;
        if (first)
          refuse(new Slip(`Invalid *create: ${quoted(name)} was created on line ${first.file.lineAt(first.start)}.`));
        if (!isPlain)
          refuse(new Slip('Invalid *create: the value must be a number, true or false, or a plain quoted string.'));
        const isAuthors =
          name !== 'implicit_control_flow' && !(line.command === 'create_array' && name.endsWith('_count'));
        const variable = remembered(
          this.globals,
          name,
          () => new Variable({ key: name, names: [name], at: line.at, isAuthors }, builder),
        );
        const assignments = variable.assignments(isPlain ? scope.value(value) : constant(0));
        if (isFirst) startWith(assignments, builder);
        else builder.setAll(assignments);
      }
    }
    builder.at = at;
  }

  finish(from: Scene, label?: Term): void {
    const { builder } = this;
    const { sceneList } = this.startup;
    const place = sceneList.findLastIndex((name) => name.toLowerCase() === from.script.name);
    const next = place < 0 || this.isInStats ? undefined : sceneList[place + 1];
    const end = { kind: 'end', isImplied: !label } as const;
    if (next === undefined) builder.stop(end);
    else {
      builder.when(valueIn(from.scope.remember(UNLISTED, false, true)), () => builder.stop(end));
      builder.add({ kind: 'page', text: label ?? EMPTY });
      // The scenes that are waiting for a *return outlive a *finish, but not a *goto_scene.
      if (!builder.inferred.holds(`called ${from.script.name}`)) builder.add({ kind: 'forget' });
      this.enter(from, next, undefined, [], false);
    }
  }

  leave(from: Scene, name: Term, label: Term | undefined, values: readonly Case[][], isCall: boolean): void {
    const { builder } = this;
    if (!isCall) builder.add({ kind: 'forget' });
    const names =
      name.kind === 'literal'
        ? [[TRUE, String(name.value)] as const]
        : from.scope.among(name, this.folder.names, 'Non-existent scene');
    builder.oneOf(names, (one) => this.enter(from, one, label, values, isCall));
  }

  private enter(from: Scene, name: string, label: Term | undefined, values: readonly Case[][], isCall: boolean): void {
    const { builder } = this;
    const script = this.folder.script(name);
    if ('message' in script) {
      builder.failIf(TRUE, `Couldn't load the scene ${quoted(name)}.\n${script.message}`);
      return;
    }
    if (!this.isInStats) builder.inferred.learn(`before ${script.name}`, from.script.name);
    if (isCall) builder.inferred.learn(`called ${script.name}`);
    const scene = this.sceneOf(script);
    const go = (line: Line | undefined): void => {
      const kept =
        scene === from
          ? values.map((value) =>
              value.map((one) => ({ ...one, when: builder.spill(one.when), term: builder.spill(one.term) })),
            )
          : values;
      const opening = isCall ? builder.mark() : undefined;
      this.entries.push({ node: builder.add({ kind: 'pass' }), scope: scene.scope });
      if (!this.startup.sceneList.includes(name)) builder.set(scene.scope.remember(UNLISTED, false, true), TRUE);
      scene.pass(kept, line);
      if (!line && script === this.folder.first) this.create(false);
      const entry = line ? scene.nodeFor(line) : scene.top;
      if (isCall) builder.add({ kind: 'call', entry, opening, keeps: ({ frame }) => frame === from.script.name });
      else builder.jump(entry);
    };
    if (label) scene.toLabel(label, go);
    else go(undefined);
  }

  /** Gives a root to each stretch that nothing leads to, so that it is reported, and kept by `import`. */
  private lowerUnreached(shownInStats: ReadonlyMap<Script, Scene>): void {
    const { builder, folder } = this;
    for (const name of this.startup.sceneList) folder.script(name);
    for (const script of folder.scripts.values()) {
      if (script.name === STATS) continue;
      const scene = this.sceneOf(script);
      const passed = new Set(this.choicesOf(script).flatMap(({ borders }) => borders));
      for (const line of script.lines.slice(script === folder.first ? this.startup.end : 0)) {
        if (line.command === 'stat_chart') for (const row of script.under(line)) passed.add(row);
        if (line.text === '' || !SUBSTANCE.includes(line.command) || passed.has(line)) continue;
        if (scene.nodes.has(line) || shownInStats.get(script)?.nodes.has(line)) continue;
        const node = scene.nodeFor(line);
        const root =
          node.kind === 'label'
            ? node
            : Object.assign(builder.label({ names: [], at: line.at, isScene: false }), { to: [node] });
        builder.roots.push(root);
        this.drain();
      }
    }
  }

  /** Gives the start of the stats screen, if there is one. */
  lower(): Node | undefined {
    const { builder, folder } = this;
    this.create(true);
    builder.roots.push(this.sceneOf(folder.first).top);
    this.drain();
    const [story, stats] = [this.scenes, folder.names.includes(STATS) ? folder.script(STATS) : undefined];
    const inStats = new Map<Script, Scene>();
    [this.scenes, this.isInStats] = [inStats, true];
    const screen = stats && 'lines' in stats ? this.sceneOf(stats).top : undefined;
    this.drain();
    [this.scenes, this.isInStats] = [story, false];
    this.lowerUnreached(inStats);
    for (const { node, scope } of this.entries) {
      const cells = [...[...scope.temps.values()].map(({ tag }) => tag), ...scope.memory.values()];
      insertAfter(node, ...cells.map((cell) => ({ kind: 'set', cell, value: literal(cell.start) }) as const));
    }
    return screen;
  }
}
