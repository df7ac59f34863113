// The commands at the top of startup.txt, which declare rather than do.
import type { Location } from '../../base/source.js';
import { type Draft, mapping } from '../write/draft.js';
import type { Line, Script } from './script.js';
import { Slip, type Syntax, Tokens } from './syntax.js';

export const INITIAL = ['create', 'create_array', 'scene_list', 'title', 'author', 'achievement', 'product', 'ifid'];

export interface Startup {
  /** The first line that is no declaration. */
  readonly end: number;
  readonly lines: readonly Line[];
  readonly title: string | undefined;
  readonly ifid: string | undefined;
  readonly author: string | undefined;
  readonly sceneList: readonly string[];
  readonly achievements: ReadonlyMap<string, Draft>;
}

function achievementAt(line: Line, script: Script): [string, Draft] {
  const [, id = '', visibility, title] = /(\S+)\s+(\S+)\s+\S+\s+(.*)/.exec(line.data) ?? [];
  const [before, after] = script.under(line).map(({ text }) => text.trim());
  const hidden = visibility === 'hidden' || undefined;
  return [id.toLowerCase(), mapping(line.at, { title: title ?? id, text: (hidden ? after : before) ?? '', hidden })];
}

export function readStartup(script: Script): Startup {
  const lines: Line[] = [];
  let line = script.after({ index: -1 });
  while (line && (INITIAL.includes(line.command) || line.command === 'comment')) {
    lines.push(line);
    line = script.after(line.command === 'scene_list' || line.command === 'achievement' ? script.endOf(line) : line);
  }
  const all = (command: string): Line[] => lines.filter((one) => one.command === command);
  const listed = all('scene_list')
    .flatMap((list) => script.under(list))
    .map(({ text }) => text.replace(/^\$\w*\s+/, '').trim());
  return {
    end: line?.index ?? script.lines.length,
    lines,
    title: all('title').at(-1)?.data,
    author: all('author').at(-1)?.data,
    ifid: all('ifid').at(-1)?.data,
    sceneList: listed[0] === 'startup' ? listed : ['startup', ...listed],
    achievements: new Map(
      all('achievement')
        .filter(({ data }) => /\S+\s+\S+\s+\S+\s+\S/.test(data))
        .map((one) => achievementAt(one, script)),
    ),
  };
}

const LONGEST_ARRAY = 10_000;

export interface Declared {
  readonly name: string;
  readonly at: Location;
  readonly value: Syntax | undefined;
}

/** The variables that a `*create`, a `*temp` or one of their arrays declares. */
export function declaredBy({ command, data, at }: Line): Declared[] {
  const [, written = '', rest = ''] = /^(\w*)(.*)/.exec(data) ?? [];
  const [name, tokens] = [written.toLowerCase(), new Tokens(rest)];
  if (!/^[a-z]/.test(name) || /^(?:and|or|true|false|scene|scenename)$|^choice_/.test(name))
    throw new Slip(
      `Invalid variable name "${written}".\nIt must start with a letter, and not be a word of ChoiceScript's own.`,
    );
  if (command === 'temp') return [{ name, at, value: tokens.isDone ? undefined : tokens.expression() }];
  const values = tokens.values();
  if (command === 'create') {
    if (values.length !== 1) throw new Slip('Invalid *create: it needs one value.');
    return [{ name, at, value: values[0] }];
  }
  const size = values.shift();
  const length = size?.kind === 'number' ? Number(size.written) : 0;
  if (
    !Number.isInteger(length) ||
    length < 1 ||
    length > LONGEST_ARRAY ||
    (values.length > 1 && values.length !== length)
  )
    throw new Slip(`Invalid *${command}: it needs a length from 1 to ${LONGEST_ARRAY}, and one value or that many.`);
  const entries = Array.from({ length }, (_, index) => ({
    name: `${name}_${index + 1}`,
    at,
    value: values[index] ?? values[0],
  }));
  return [...entries, { name: `${name}_count`, at, value: size }];
}
