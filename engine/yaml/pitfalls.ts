import { type Alias, isMap, isScalar, isSeq, type ParsedNode, type Scalar, type YAMLMap, type YAMLSeq } from 'yaml';
import { numberForms } from '../base/keyboards.js';
import { Fault } from '../base/problem.js';
import type { Location, SourceFile } from '../base/source.js';
import { nearest, quoted } from '../base/wording.js';
import { isEffectName } from '../expr/naming-calls.js';
import { isName } from '../expr/syntax.js';
import { asVarying } from '../expr/unfilled.js';
import { asMeant, withoutComment, writeReplacing } from './rewrite.js';
import { isProse, type Role, roleOf } from './roles.js';
import { type Shape, usualShapeOf } from './shape.js';

export interface Context {
  readonly shape: Shape | undefined;
  readonly role: Role;
  readonly inFlow: boolean;
}

const SENTENCE_END = /[.!?…。！？][\p{Quotation_Mark})*]*$/u;

const isPlain = (node: unknown): node is Scalar.Parsed => isScalar(node) && node.type === 'PLAIN';
const openBrackets = (text: string): number => text.split('(').length - text.split(')').length;

/** A dash in code may be a minus, unless an effect follows it. */
const hasEffectEntry = (code: string): boolean =>
  [...code.matchAll(/\n *- (?:(\w+)\(|\S+ (?:[+*-]?=|%[+-]) )/g)].some(([, callee]) => !callee || isEffectName(callee));

/** Finds valid YAML that does not say what its author plainly meant. */
export class Pitfalls {
  constructor(private readonly file: SourceFile) {}

  find(node: Exclude<ParsedNode, Alias.Parsed>, context: Context): Fault | undefined {
    if (node.tag && !(node.tag.endsWith(':str') && isScalar(node))) return this.tag(node, context);
    if (isSeq(node)) return node.flow ? this.flowList(node, context) : undefined;
    if (isMap(node)) return node.flow ? this.flowMapping(node, context) : this.proseAsMapping(node, context);
    return isPlain(node) ? (this.cutByComment(node, context) ?? this.swallowedList(node, context)) : undefined;
  }

  private span(start: number, end: number): Location {
    return { file: this.file, start, end };
  }

  private source({ start, end }: Location): string {
    return this.file.text.slice(start, end);
  }

  private lineEnd(offset: number): number {
    const end = this.file.text.indexOf('\n', offset);
    return end < 0 ? this.file.text.length : end;
  }

  private restOfLine(start: number): Location {
    return this.span(start, start + withoutComment(this.file.text.slice(start, this.lineEnd(start))).length);
  }

  /** The value as typed, from the tag or anchor that YAML took off its front. */
  private withProperties(node: ParsedNode, sign: string, { inFlow }: Context): Location {
    const from = Math.max(0, node.range[0] - 200);
    const properties = this.file.text
      .slice(from, node.range[0])
      .search(new RegExp(`${sign}\\S*\\s*(?:[&!]\\S*\\s*)?$`));
    const start = properties < 0 ? node.range[0] : from + properties;
    return inFlow ? this.span(start, node.range[1]) : this.restOfLine(start);
  }

  private quoteIt(code: 'yaml' | 'cut-text' | 'split-text', what: string, at: Location, isCode = false): Fault {
    const text = asMeant(this.source(at).replace(/\s*\n\s*/g, ' '), isCode);
    return new Fault(code, `${what}\n${writeReplacing(at, text)}`, at, { at, text });
  }

  private tag(node: ParsedNode, context: Context): Fault {
    const left = isScalar(node) && node.source ? `, leaving ${quoted(node.source)}` : '';
    const what = `YAML reads a leading ! as a tag and drops it${left}.`;
    return this.quoteIt('yaml', what, this.withProperties(node, '!', context), context.role === 'code');
  }

  unusedAnchor(node: Scalar.Parsed, context: Context): Fault {
    const what = `YAML reads "&${node.anchor}" as an anchor, which nothing uses, and drops it from the text.`;
    return this.quoteIt('yaml', what, this.withProperties(node, '&', context));
  }

  unknownAlias(node: Alias.Parsed, anchors: Iterable<string>): Fault {
    const at = this.span(node.range[0], node.range[1]);
    const what = `YAML reads a leading * as an alias, but nothing above is marked "&${node.source}".`;
    const near = node.source.includes('*') ? undefined : nearest(node.source, anchors);
    return near
      ? new Fault('yaml', `${what}\nDid you mean "*${near}"?`, at, { at, text: `*${near}` })
      : this.quoteIt('yaml', what, at);
  }

  private cutByComment(node: Scalar.Parsed, { role }: Context): Fault | undefined {
    const [start, end] = node.range;
    const insideLiteral = role === 'code' && /["']/.test(node.source.replace(/"[^"]*"|'[^']*'/g, ''));
    if (!isProse(role) && !insideLiteral) return undefined;
    const comment = /[ \t]*(\n *)?#[^\s#]/y;
    comment.lastIndex = end;
    const found = comment.exec(this.file.text);
    if (!found) return undefined;
    if (found[1]) {
      const firstLine = this.file.lineText(this.file.lineAt(start));
      const isDeeper = found[1].length - 1 > firstLine.search(/[^\s-]/);
      if (!isDeeper || node.source === '') return undefined;
    }
    const hash = comment.lastIndex - 2;
    const kept = node.source === '' ? 'so the text is empty' : `and keeps only ${quoted(node.source)}`;
    const at = this.span(node.source === '' ? hash : start, this.restOfLine(hash).end);
    const fault = this.quoteIt('cut-text', `YAML reads the # as the start of a comment, ${kept}.`, at);
    return new Fault(
      fault.code,
      `${fault.message}\nFor a comment, put a space after the #.`,
      this.span(hash, at.end),
      fault.fix,
    );
  }

  private swallowedList(node: Scalar.Parsed, { role }: Context): Fault | undefined {
    if (!node.source.includes(' - ') || (role !== 'text' && role !== 'code')) return undefined;
    const dash = /\n *- /.exec(this.file.text.slice(node.range[0], node.range[1]));
    if (!dash || (role === 'code' && !hasEffectEntry(dash.input))) return undefined;
    const start = node.range[0] + dash.index + dash[0].length - 2;
    const advice =
      'For a list, give every entry a line and a dash of its own, all indented alike. For one text, quote it.';
    return new Fault(
      'yaml',
      `YAML joins this line, dash and all, to the one above.\n${advice}`,
      this.span(start, start + 1),
    );
  }

  private proseAsMapping(node: YAMLMap.Parsed, { role, shape }: Context): Fault | undefined {
    const [pair] = node.items;
    if (role === 'structure' || !pair || !isScalar(pair.key)) return undefined;
    const key = pair.key.source;
    // The author's own names are for the loader to judge.
    if (shape?.has(key) || (shape?.takesNames && isName('loose', key))) return undefined;
    const keys = Object.keys((shape?.schema.properties ? shape : usualShapeOf('text'))?.properties ?? {});
    const isKeyLike = /^[a-z_]+$/.test(key);
    const isDialogue = role === 'text' && !(isKeyLike && (node.items.length > 1 || nearest(key, keys)));
    const isCode = role === 'code' && /["'(=]/.test(key);
    const isLabel = role === 'label' && node.items.length === 1 && !isKeyLike;
    if (!isDialogue && !isCode && !isLabel) return undefined;
    if (keys.includes(key.toLowerCase()) && node.items.length > 1) return undefined;
    const what = `YAML reads this as a mapping with the key ${quoted(key)}, not as text.`;
    return this.quoteIt('yaml', what, this.restOfLine(node.range[0]));
  }

  private flowMapping(node: YAMLMap.Parsed, context: Context): Fault | undefined {
    const index = node.items.findIndex((pair) => pair.value === null);
    const before = node.items[index - 1]?.value;
    if (index === 0 && !node.items.some((pair) => pair.value)) {
      if (!isProse(context.role) && context.role !== 'code') return undefined;
      const inner = this.file.text.slice(node.range[0] + 1, node.range[1] - 1);
      const at = this.span(node.range[0], node.range[1]);
      const text = context.inFlow ? undefined : asVarying(this.source(at), () => false);
      const what = 'YAML reads { } as a mapping, not as text.';
      if (text) return new Fault('yaml', `${what}\n${writeReplacing(at, text)}`, at, { at, text });
      return this.quoteIt('yaml', `${what} To fill in a value, write \${${inner}}.`, at);
    }
    if (!isPlain(before)) {
      const isBare = context.inFlow && this.file.text[node.range[0]] !== '{';
      return isBare ? this.proseAsPair(node, context) : undefined;
    }
    const next = node.items.findIndex((pair, position) => position > index && pair.value !== null);
    const last = node.items.at(next < 0 ? -1 : next - 1)?.key;
    const what = `Inside { }, YAML ends a value at its first comma, and keeps only ${quoted(before.source)}.`;
    const at = this.span(before.range[0], last?.range[1] ?? before.range[1]);
    const key = node.items[index - 1]?.key;
    const isText = isScalar(key) && roleOf(context.shape?.under(key.source) ?? usualShapeOf(key.source)) === 'text';
    const forms = isText ? [] : numberForms(this.source(at));
    if (forms.length > 0) return new Fault('yaml', `${what}\nWrite ${forms.join(' or ')}.`, at);
    const effects = isScalar(key) && key.source === 'do' ? this.source(at).split(/\s*,\s*/) : [];
    if (effects.length > 1 && effects.every((effect) => openBrackets(effect) === 0)) {
      const text = effects.join('; ');
      return new Fault('cut-text', `${what}\n${writeReplacing(at, text)}`, at, { at, text });
    }
    return this.quoteIt(openBrackets(before.source) > 0 ? 'yaml' : 'cut-text', what, at);
  }

  private proseAsPair(node: YAMLMap.Parsed, context: Context): Fault | undefined {
    const [pair] = node.items;
    if (!pair || !this.proseAsMapping(node, context)) return undefined;
    const at = this.span(pair.key.range[0], (pair.value ?? pair.key).range[1]);
    return this.quoteIt('yaml', 'YAML reads the colon in this text as the end of a key.', at);
  }

  private flowList(node: YAMLSeq.Parsed, { role, inFlow }: Context): Fault | undefined {
    const { items } = node;
    if (role === 'code') return this.splitCall(items);
    if (role === 'text' && !inFlow && items.length === 1 && isPlain(items[0])) {
      const what = 'YAML reads [ ] as a list, and drops the brackets from the text.';
      return this.quoteIt('yaml', what, this.span(node.range[0], node.range[1]));
    }
    return role === 'text' || role === 'entries' ? this.splitSentence(items) : undefined;
  }

  private splitCall(items: readonly ParsedNode[]): Fault | undefined {
    const first = items.findIndex((item) => isPlain(item) && openBrackets(item.source) > 0);
    const opener = items[first];
    let open = 0;
    for (const item of opener ? items.slice(first) : []) {
      open += openBrackets(this.file.text.slice(item.range[0], item.range[1]));
      if (open > 0) continue;
      const what = 'Inside [ ], YAML splits this at its comma, into broken halves.';
      return this.quoteIt('yaml', what, this.span(opener?.range[0] ?? 0, item.range[1]));
    }
    return undefined;
  }

  private splitSentence(items: readonly ParsedNode[]): Fault | undefined {
    const endsSentence = (item: unknown): boolean => isPlain(item) && SENTENCE_END.test(item.source);
    const lastEnd = items.findLastIndex(endsSentence);
    for (const [index, item] of items.entries()) {
      const next = items[index + 1];
      if (!isPlain(item) || !isPlain(next) || endsSentence(item)) continue;
      const runsOn = /^\p{Lu}.* /u.test(item.source) && /^\p{Ll}/u.test(next.source);
      if (!runsOn && lastEnd <= index) continue;
      const last = items.slice(index + 1).find(endsSentence) ?? next;
      const what = `Inside [ ], YAML splits text at each comma, so ${quoted(item.source)} is an entry by itself.`;
      return this.quoteIt('split-text', what, this.span(item.range[0], last.range[1]));
    }
    return undefined;
  }
}
