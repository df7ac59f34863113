// *choice and *fake_choice: their options, and where play goes when it falls out of one.
import { quoted } from '../../base/wording.js';
import type { Builder } from '../flow/builder.js';
import type { Node, Option } from '../flow/graph.js';
import { and, type Cell, equals, FALSE, literal, not, or, type Term, TRUE, valueIn } from '../flow/terms.js';
import type { Scope } from './scope.js';
import { commandIn, type Line, type Script } from './script.js';
import { closerOf, parseTemplate, Slip, Tokens } from './syntax.js';

/** The condition of an `*if` around an option, or of one before its `*else`. */
interface Condition {
  readonly line: Line;
  readonly text: string;
  readonly holds: boolean;
}

interface WrittenOption {
  readonly line: Line;
  readonly label: string;
  readonly conditions: readonly Condition[];
  readonly selectableIf: string | undefined;
  readonly reuse: string | undefined;
}

export interface Choice {
  readonly line: Line;
  readonly last: Line;
  readonly options: readonly WrittenOption[];
  /** The lines at which play has fallen out of an option. */
  readonly borders: readonly Line[];
  readonly slip?: { readonly line: Line; readonly message: string };
}

const INLINE = /^\((.*)\)\s+(#.*)/;
export const REUSE = /^(hide|disable|allow)_reuse$/;

/** `*random_weight` steers only Randomtest. */
function withoutWeight(text: string): string {
  const { command, data } = commandIn(text);
  return command === 'random_weight' ? data.slice(closerOf(data, 1, '()') + 1).trim() : text;
}

export function readChoice(line: Line, script: Script): Choice {
  const options: WrittenOption[] = [];
  const borders: Line[] = [];
  let current = line;
  const readBlock = (head: Line, outer: readonly Condition[]): void => {
    let earlier: Condition[] = [];
    for (let next = script.after(head); next && next.indent > head.indent; next = script.after(script.endOf(next))) {
      current = next;
      if (next.command === 'comment') continue;
      const reuse = REUSE.exec(next.command)?.[1];
      const text = withoutWeight(reuse ? next.data : next.text);
      const { command, data } = commandIn(text);
      const [, inline, rest] = command === 'if' || command === 'selectable_if' ? (INLINE.exec(data) ?? []) : [];
      if (!command.startsWith('els')) borders.push(next);
      if (!inline && /^(?:if|else|else?if)$/.test(command)) {
        if (command === 'if') earlier = [];
        const own = command === 'else' ? [] : [{ line: next, text: data, holds: true }];
        readBlock(next, [...outer, ...earlier, ...own]);
        earlier.push(...own.map((condition) => ({ ...condition, holds: false })));
        continue;
      }
      const label = /^#\s*(\S.*)/.exec(rest ?? text)?.[1]?.trim();
      if (label === undefined)
        throw new Slip(
          command
            ? `Expected an #option here, not *${command}.\nIs the indent right?`
            : 'Expected an option starting with #.',
        );
      const conditions = inline && command === 'if' ? [...outer, { line: next, text: inline, holds: true }] : outer;
      options.push({
        line: next,
        label,
        conditions,
        selectableIf: command === 'selectable_if' ? inline : undefined,
        reuse,
      });
    }
  };
  const last = script.endOf(line);
  try {
    readBlock(line, []);
    if (options.length === 0) throw new Slip('Invalid indent: expected at least one #option.');
    return { line, last, options, borders };
  } catch (thrown) {
    if (!(thrown instanceof Slip)) throw thrown;
    return { line, last, options, borders, slip: { line: current, message: thrown.message } };
  }
}

/** How a scene treats options that have been used. */
interface Reuse {
  /** What `*hide_reuse` and its kin have set, in a scene that has them as commands. */
  readonly mode: Cell | undefined;
  /** The scene can be entered again, which makes every option new. */
  readonly isForgotten: boolean;
}

function optionOf(
  written: WrittenOption,
  scope: Scope,
  { mode, isForgotten }: Reuse,
  builder: Builder,
): [Option, body: Node] {
  const truth = (text: string): Term => scope.operators.truth(scope.value(new Tokens(text).expression()));
  let shown = TRUE;
  for (const { line, text, holds } of written.conditions) {
    builder.at = line.at;
    const test = builder.under(shown, () => truth(text));
    shown = and(shown, holds ? test : not(test));
  }
  const { at } = written.line;
  builder.at = at;
  const words = written.label
    .replace(/[$@]!*\{.*?\}|\[.*?\]|['’]/g, '')
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu) ?? ['option'];
  const id = { names: [words.slice(0, 4).join('_')], at };
  const modeIs = (one: string): Term =>
    written.reuse || !mode ? literal((written.reuse ?? 'allow') === one) : equals(valueIn(mode), one);
  const flag =
    (isForgotten && written.reuse && written.reuse !== 'allow') || (mode && !written.reuse)
      ? scope.remember(`used_${id.names[0]}_${written.line.index + 1}`, false, false)
      : undefined;
  const isUsed: Term = flag ? valueIn(flag) : { kind: 'chosen', type: 'boolean', subject: id };
  const once = !flag && written.reuse === 'hide';
  const { selectableIf } = written;
  const isLocked = selectableIf ? builder.under(shown, () => not(truth(selectableIf))) : FALSE;
  const test = once ? shown : and(shown, not(and(modeIs('hide'), isUsed)));
  const text = builder.under(once ? and(test, not(isUsed)) : test, () => scope.text(parseTemplate(written.label)));
  const body = builder.loose();
  if (flag) builder.from(body, () => builder.set(flag, or(isUsed, not(modeIs('allow')))));
  return [{ at, text, test, locked: or(isLocked, and(modeIs('disable'), isUsed)), once, id }, body];
}

/** Adds the menu, and gives each option's line with the node that its body follows. */
export function lowerChoice(choice: Choice, scope: Scope, reuse: Reuse, builder: Builder): (readonly [Line, Node])[] {
  if (choice.slip) {
    builder.at = choice.slip.line.at;
    throw new Slip(choice.slip.message);
  }
  const lowered = choice.options.map((written) => ({ written, made: optionOf(written, scope, reuse, builder) }));
  const isShown = ({ test, once, id }: Option): Term =>
    once ? and(test, not({ kind: 'chosen', type: 'boolean', subject: id })) : test;
  for (const [index, { written, made }] of lowered.entries())
    for (const other of lowered.slice(0, index)) {
      const excludes = ({ line, holds }: Condition): boolean =>
        other.written.conditions.some((one) => one.line === line && one.holds !== holds);
      if (other.written.label !== written.label || written.conditions.some(excludes)) continue;
      builder.at = written.line.at;
      const message = `Invalid option: it conflicts with the option ${quoted(written.label)} on line ${other.written.line.index + 1}.`;
      builder.failIf(and(isShown(other.made[0]), isShown(made[0])), message);
    }
  builder.at = choice.line.at;
  builder.add({ kind: 'menu', options: lowered.map(({ made }) => made[0]) }).to = lowered.map(({ made }) => made[1]);
  builder.cursor = builder.loose();
  return lowered.map(({ written, made: [, body] }) => [written.line, body.to[0] ?? body]);
}
