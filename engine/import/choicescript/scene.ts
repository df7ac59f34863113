// Follows one scene file line by line, as ChoiceScript does: indentation decides what is skipped, and what is illegal.
import { remembered } from '../../base/maps.js';
import type { Builder } from '../flow/builder.js';
import type { Node } from '../flow/graph.js';
import { equals, FALSE, literal, not, type Term, TRUE, valueIn } from '../flow/terms.js';
import { type Case, constant } from '../flow/variables.js';
import { type Choice, lowerChoice, REUSE } from './choices.js';
import { breaksInside, COMMANDS, type Context, say } from './commands.js';
import type { Scope } from './scope.js';
import type { Line, Script } from './script.js';
import { INITIAL, type Startup } from './startup.js';
import { parseTemplate, Slip, type Syntax, Tokens } from './syntax.js';

const MUST_LEAVE = 'You must *goto or *finish before the end of the indented block.';
const FALLS_OUT = `It is illegal to fall out of a *choice statement.\n${MUST_LEAVE}`;
const ENDINGS = ['ending', 'restart', 'abort', 'delay_ending', 'end_trial'];

/** What one scene needs of the game. */
export interface Game {
  readonly builder: Builder;
  readonly startup: Startup;
  later(work: () => void): void;
  choicesOf(script: Script): readonly Choice[];
  isEnteredAgain(script: Script): boolean;
  /** With no label, the file has simply ended. */
  finish(from: Scene, label?: Term): void;
  /** `*goto_scene` or `*gosub_scene`. */
  leave(from: Scene, name: Term, label: Term | undefined, values: readonly Case[][], isCall: boolean): void;
}

export class Scene implements Context {
  readonly builder: Builder;
  readonly startup: Startup;
  readonly script: Script;
  readonly nodes = new Map<Line, Node>();
  private readonly borders = new Map<Line, Choice>();
  private readonly choices = new Map<Line, Choice>();
  private readonly hasReuseMode: boolean;
  private opening: Node | undefined;

  constructor(
    readonly scope: Scope,
    private readonly game: Game,
  ) {
    [this.builder, this.startup, this.script] = [game.builder, game.startup, scope.script];
    for (const choice of game.choicesOf(this.script)) {
      this.choices.set(choice.line, choice);
      for (const line of choice.borders) this.borders.set(line, choice);
    }
    this.hasReuseMode = this.script.lines.some(({ command, data }) => REUSE.test(command) && data === '');
  }

  get top(): Node {
    const { builder, script } = this;
    if (this.opening) return this.opening;
    const first = script.name === 'startup' ? this.startup.end : 0;
    const at = (script.lines[first] ?? script.lines[0])?.at ?? builder.at;
    const opening = builder.label({
      names: [script.name],
      at: { ...at, start: at.file.lineStart(first + 1) },
      isScene: true,
    });
    this.opening = opening;
    this.from(opening, () => this.goOn(first - 1, 0));
    return opening;
  }

  private from(node: Node, build: () => void): void {
    const { builder } = this;
    this.game.later(() => {
      [builder.cursor, builder.at, builder.frame] = [node, node.at, this.script.name];
      try {
        build();
      } catch (thrown) {
        if (!(thrown instanceof Slip)) throw thrown;
        builder.failIf(TRUE, thrown.message);
      }
    });
  }

  nodeFor(line: Line): Node {
    return remembered(this.nodes, line, () => {
      const { at, command, data } = line;
      const names = [data, `${this.script.name}.${data}`];
      const node =
        command === 'label' ? this.builder.label({ names, at, isScene: true }) : this.builder.loose(undefined, at);
      this.from(node, () => this.run(line));
      return node;
    });
  }

  /** Whether `implicit_control_flow` is on. */
  private get mayFallOut(): Term {
    const term = this.scope.operators.truth(this.scope.read(literal('implicit_control_flow')));
    const [value, other] = term.kind === 'cell' ? [...(term.cell.possible ?? [true, false])] : [];
    return value !== undefined && other === undefined ? literal(value) : term;
  }

  /** A *goto can lead into an option of a choice that was never asked, and then falling out is never allowed. */
  private askedFlag(choice: Choice): ReturnType<Scope['remember']> | undefined {
    const hasLabel = this.script.lines
      .slice(choice.line.index, choice.last.index)
      .some(({ command }) => command === 'label');
    return hasLabel ? this.scope.remember(`asked_at_line_${choice.line.index + 1}`, false, true) : undefined;
  }

  /** Goes on after the line with this index, where the indentation stands at `indent`. */
  private goOn(index: number, indent: number): void {
    const { builder, script } = this;
    for (let line = script.lines[index + 1]; line; line = script.lines[line.index + 1]) {
      const choice = this.borders.get(line);
      if (line.text === '') builder.add({ kind: 'newline' });
      else if (choice) {
        const asked = this.askedFlag(choice);
        builder.at = line.at;
        if (choice.line.command === 'choice') builder.failIf(not(this.mayFallOut), FALLS_OUT);
        if (asked) builder.failIf(not(valueIn(asked)), FALLS_OUT);
        line = choice.last;
      } else if (line.indent <= indent) {
        builder.jump(this.nodeFor(line));
        return;
      } else if (line.command !== 'comment') {
        builder.at = line.at;
        throw new Slip(`Increasing indent not allowed: expected ${indent}, was ${line.indent}.`);
      }
    }
    this.game.finish(this);
  }

  private enterBlock(line: Line): void {
    this.goOn(line.index, this.script.after(line)?.indent ?? 0);
  }

  /** Goes past the block under an `*if`, and into its `*else` unless one has been taken. */
  private skipBlock(line: Line, takesElse: boolean): void {
    const { script, builder } = this;
    const block = script.under(line);
    if (!block[0] && script.after(line))
      throw new Slip(`Invalid indent: expected at least one line in this *${line.command} block.`);
    const shallow = block.find(({ indent }) => indent < (block[0]?.indent ?? 0));
    if (shallow) builder.at = shallow.at;
    if (shallow) throw new Slip(`Invalid indent: expected ${block[0]?.indent}, was ${shallow.indent}.`);
    let last = block.at(-1) ?? line;
    const beside = (): Line | undefined =>
      takesElse && script.after(last)?.indent === line.indent ? script.after(last) : undefined;
    for (let next = beside(); next?.command === 'comment'; next = beside()) last = script.endOf(next);
    const next = beside();
    if (!next || !/^(?:else|else?if)$/.test(next.command)) {
      this.goOn(last.index, line.indent);
      return;
    }
    builder.at = next.at;
    if (next.command !== 'else') this.branch(next);
    else if (next.data)
      throw new Slip('Nothing should appear on a line after *else.\nFor another condition, write *elseif.');
    else this.enterBlock(next);
  }

  private branch(line: Line): void {
    const { scope, builder } = this;
    const yes = builder.branch(scope.operators.truth(scope.value(new Tokens(line.data).expression())), true);
    this.from(yes, () => this.enterBlock(line));
    this.from(builder.cursor, () => this.skipBlock(line, true));
  }

  /** Gives the values of a call to the `*params` that its label leads to, if it plainly leads to one. */
  pass(values: readonly Case[][], label: Line | undefined): void {
    const { scope, builder, script } = this;
    let line = script.after(label ?? { index: -1 });
    while (line && /^(?:comment|label|temp)$/.test(line.command)) line = script.after(line);
    if (line?.command !== 'params') return;
    const names = line.data.toLowerCase().match(/\w+/g) ?? [];
    if (values.length < names.length) builder.failIf(TRUE, `No parameter is passed for "${names[values.length]}".`);
    const given = values.flatMap((value, index) =>
      [names[index], `param_${index + 1}`].map((name) => ({ name, value })),
    );
    const all = [...given, { name: 'param_count', value: constant(values.length) }];
    builder.setAll(all.flatMap(({ name = '', value }) => scope.temps.get(name)?.assignments(value) ?? []));
    builder.set(scope.remember('params_line', 0, true), literal(line.index + 1));
  }

  /** Goes to the label that a text names, or calls it. */
  toLabel(name: Term, go: (label: Line) => void): void {
    const targets = this.scope.among(name, this.script.labels.keys(), 'Bad label');
    this.builder.oneOf(targets, (one) => {
      const label = this.script.labels.get(one);
      if (label) go(label);
    });
  }

  /** The names that a jump starts with, and the values that follow them. */
  private destination(data: string, count: number): { names: Term[]; values: Case[][] } {
    const words = data.split(/\s+/);
    const isWorkedOut = /[[{]/.test(words.slice(0, count).join(' '));
    const rest: Syntax[] = new Tokens(
      isWorkedOut ? data : data.replace(new RegExp(`^(?:\\S+\\s*){0,${count}}`), ''),
    ).values();
    const names = isWorkedOut
      ? rest.splice(0, count).map((name) => this.scope.nameIn(name))
      : words.slice(0, count).map(literal);
    return { names, values: rest.map((value) => this.scope.value(value)) };
  }

  private ask(choice: Choice): void {
    const { builder, scope } = this;
    if (/\s/.test(choice.line.data))
      builder.giveUpIf(TRUE, 'A *choice that asks several things at once cannot be read.');
    const [asked, last] = [this.askedFlag(choice), choice.options.at(-1)];
    if (asked) builder.set(asked, TRUE);
    if (choice.line.command === 'choice' && last && last.line === choice.last)
      builder.failIf(not(this.mayFallOut), 'Expected a body for the last #option.');
    const mode = this.hasReuseMode ? scope.remember('reuse', 'allow', true) : undefined;
    for (const [line, body] of lowerChoice(
      choice,
      scope,
      { mode, isForgotten: this.game.isEnteredAgain(this.script) },
      builder,
    ))
      this.from(body, () => this.enterBlock(line));
  }

  /** False if the command decides where play goes. */
  private goesOnAfter(line: Line): boolean {
    const { builder, scope, game } = this;
    const { command, data } = line;
    const [choice, mode] = [this.choices.get(line), REUSE.exec(command)?.[1]];
    const jump = (label: Line): void => builder.jump(this.nodeFor(label));
    if (choice) this.ask(choice);
    else if (command === 'if') this.branch(line);
    else if (/^(?:else|else?if)$/.test(command)) {
      builder.failIf(not(this.mayFallOut), `It is illegal to fall in to an *else statement.\n${MUST_LEAVE}`);
      this.skipBlock(line, false);
    } else if (command === 'goto')
      this.toLabel(/[[{]/.test(data) ? scope.nameIn(new Tokens(data).value()) : literal(data), jump);
    else if (command === 'gotoref')
      this.toLabel(scope.operators.text(scope.value(new Tokens(data).expression())), jump);
    else if (command === 'return') builder.stop({ kind: 'return' });
    else if (ENDINGS.includes(command)) builder.stop({ kind: 'end' });
    else if (command === 'finish' || command === 'finish_advertisement')
      game.finish(this, scope.text(parseTemplate(data)));
    else if (command === 'goto_scene' || command === 'gosub_scene') {
      const { names, values } = this.destination(data, 2);
      game.leave(this, names[0] ?? FALSE, names[1], values, command === 'gosub_scene');
      return command === 'gosub_scene';
    } else {
      if (mode) builder.set(scope.remember('reuse', 'allow', true), literal(mode));
      else this.act(line);
      return true;
    }
    return false;
  }

  private act(line: Line): void {
    const { builder, scope } = this;
    const { command, data, text } = line;
    const known = Object.hasOwn(COMMANDS, command) ? COMMANDS[command] : undefined;
    if (known) known(line, this);
    else if (command === 'gosub') {
      const { names, values } = this.destination(data, 1);
      this.toLabel(names[0] ?? FALSE, (label) => {
        this.pass(values, label);
        builder.add({ kind: 'call', entry: this.nodeFor(label) });
      });
    } else if (command === 'params') {
      const passed = scope.remember('params_line', 0, true);
      builder.giveUpIf(
        not(equals(valueIn(passed), line.index + 1)),
        '*params can be read only straight after the label of a *gosub.',
      );
      builder.set(passed, literal(0));
    } else if (INITIAL.includes(command))
      throw new Slip(`Invalid *${command}: it is only allowed at the top of startup.txt.`);
    else if (command !== '' && command !== 'label') throw new Slip(`Non-existent command "*${command}".`);
    else if (text.startsWith('#')) throw new Slip(FALLS_OUT);
    else if (command === '') {
      const next = this.script.lines[line.index + 1];
      say(text, this, next && breaksInside(next, scope));
    }
  }

  private run(line: Line): void {
    if (this.goesOnAfter(line))
      this.goOn((line.command === 'stat_chart' ? this.script.endOf(line) : line).index, line.indent);
  }
}
