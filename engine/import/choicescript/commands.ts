// The commands after which play goes on to the next line.
import { quoted } from '../../base/wording.js';
import type { Builder } from '../flow/builder.js';
import {
  and,
  apply,
  argsOf,
  choose,
  compare,
  EMPTY,
  equals,
  FALSE,
  is,
  joined,
  literal,
  or,
  piecesOf,
  possibleValues,
  type Term,
  TRUE,
  valueIn,
} from '../flow/terms.js';
import { hasWords } from '../flow/text.js';
import { only, UNSET } from '../flow/variables.js';
import type { Scope } from './scope.js';
import type { Line } from './script.js';
import { declaredBy, type Startup } from './startup.js';
import { closerOf, parseTemplate, Slip, Tokens } from './syntax.js';

export interface Context {
  readonly scope: Scope;
  readonly builder: Builder;
  readonly startup: Startup;
}

type Command = (line: Line, context: Context) => void;

const earned = (id: string, builder: Builder): ReturnType<Builder['helper']> => builder.helper(`achieved_${id}`, false);

const DASHED = /[-\u2011-\u2014]$/;

/** `before` is the answer for the text that this one follows. What a player typed is taken to end in no dash. */
function endsInDash(text: Term, before: Term): Term {
  const [test, yes, no] = argsOf(text, 'if') ?? [];
  if (test && yes && no) return choose(test, endsInDash(yes, before), endsInDash(no, before));
  if (argsOf(text, '&')) return piecesOf(text).reduce((earlier, piece) => endsInDash(piece, earlier), before);
  const dashed = possibleValues(text)?.filter((one) => DASHED.test(String(one))) ?? [];
  return or(
    ...dashed.map((one) => equals(text, one)),
    hasWords(text) === 'always' ? FALSE : and(before, equals(text, '')),
  );
}

/** ChoiceScript runs lines together with a space, except after a dash. */
export function say(written: string, { scope, builder }: Context, isLast = false): void {
  const text = scope.text(parseTemplate(written));
  const isTight = isLast || written.endsWith('[c/]') ? TRUE : endsInDash(text, FALSE);
  builder.add({ kind: 'text', text: joined(text, choose(isTight, EMPTY, literal(' '))) });
}

const declare: Command = (line, { scope, builder }) => {
  for (const { name, at, value } of declaredBy(line))
    builder.setAll(scope.temp(name, at).assignments(value ? scope.value(value) : only('void', TRUE)));
};

const pageBreak: Command = ({ command, data }, { scope, builder }) =>
  builder.add({ kind: 'page', text: command === 'page_break' ? scope.text(parseTemplate(data)) : EMPTY });

/** The variable and the two bounds of `*rand` or `*input_number`. */
function rangeIn(
  { command, data }: Line,
  { scope, builder }: Context,
): { name: Term; min: Term; max: Term; isBroken: Term } {
  const [name, ...bounds] = new Tokens(data).values();
  const [low, high] = bounds.map((bound) => scope.value(bound));
  if (!name || !low || !high || bounds.length > 2)
    throw new Slip(`Invalid *${command}: it needs a variable, a minimum and a maximum.`);
  const { operators } = scope;
  const [min, max] = [operators.number(low), operators.number(high)];
  builder.failIf(compare('>', min, max), `Invalid *${command}: the minimum is greater than the maximum.`);
  return {
    name: scope.nameIn(name),
    min,
    max,
    isBroken: or(operators.isBroken(low, min), operators.isBroken(high, max)),
  };
}

function ask(
  name: Term,
  bounds: { min: Term; max: Term; whole: boolean } | undefined,
  { scope, builder }: Context,
): void {
  const targets = scope.variables(name);
  for (const [test, variable] of targets)
    builder.when(targets.length === 1 ? TRUE : test, () => {
      const cell = variable.forInput(bounds ? (bounds.whole ? 'whole' : 'number') : 'text');
      builder.add({ kind: 'input', cell, ...bounds });
    });
}

const statChart: Command = (chart, { scope, builder }) => {
  const { script, operators } = scope;
  const shown = (text: string): Term => scope.text(parseTemplate(text.trim()));
  for (let row = script.after(chart); row && row.indent > chart.indent; row = script.after(script.endOf(row))) {
    builder.at = row.at;
    const [, kind, data = ''] = /^(text|percent|opposed_pair)\s+(.*)/.exec(row.text.trim()) ?? [];
    if (!kind) throw new Slip('Invalid line: a row of a *stat_chart starts with "percent", "text" or "opposed_pair".');
    const end = data.startsWith('(') ? closerOf(data, 1, '()') + 1 : `${data} `.indexOf(' ');
    const value = scope.value(new Tokens(data.slice(0, end)).expression());
    const inner = script.under(row);
    const pair = inner
      .filter(({ indent }) => kind === 'opposed_pair' && indent === inner[0]?.indent)
      .map(({ text }) => text);
    const [text, opposite] = [shown(pair.at(-2) ?? (data.slice(end).trim() || data)), shown(pair.at(-1) ?? '')];
    builder.add({ kind: 'newline' });
    if (kind === 'text') builder.add({ kind: 'text', text: joined(text, literal(': '), operators.text(value)) });
    else builder.add({ kind: 'bar', value: operators.number(value), text, opposite });
  }
  builder.add({ kind: 'newline' });
};

const leftOut: Command = ({ command }, { builder }) =>
  builder.note(`*${command} is left out. It does not change the game.`);
const passedOver: Command = ({ command }, { builder }) =>
  builder.passOver(`*${command} is not run, and could change the game.`);
const unreadable: Command = ({ command }, { builder }) => builder.giveUpIf(TRUE, `Plankwalk has no *${command}.`);
const each = (names: string, command: Command): Record<string, Command> =>
  Object.fromEntries(names.split(' ').map((name) => [name, command]));

export const COMMANDS: Readonly<Record<string, Command>> = {
  ...each('comment looplimit', () => {}),
  ...each('temp temp_array', declare),
  ...each('page_break page_break_advertisement delay_break', pageBreak),
  ...each(
    'image text_image kindle_image sound youtube share_this_game more_games feedback subscribe advertisement',
    leftOut,
  ),
  ...each('track_event show_password print_discount kindle_search kindle_product link_button save_checkpoint', leftOut),
  ...each('script check_purchase check_registration purchase purchase_discount restore_purchases login', passedOver),
  ...each('save_game restore_game timer config ai', passedOver),
  ...each('reset restore_checkpoint goto_random_scene redirect_scene delete_array', unreadable),
  stat_chart: statChart,
  set({ data }, { scope }) {
    const tokens = new Tokens(data);
    const subject = tokens.value();
    scope.write(scope.nameIn(subject), scope.value(tokens.expression(subject)));
  },
  setref({ data }, { scope }) {
    const tokens = new Tokens(data);
    const subject = { kind: 'reference', to: tokens.value() } as const;
    scope.write(scope.nameIn(subject), scope.value(tokens.expression(subject)));
  },
  delete({ data }, { scope, builder }) {
    const temp = scope.temps.get(data.toLowerCase());
    if (temp) builder.set(temp.tag, literal(UNSET));
    else builder.giveUpIf(TRUE, 'Only a *temp can be deleted.');
  },
  rand(line, context) {
    const { scope, builder } = context;
    const { name, min, max, isBroken } = rangeIn(line, context);
    builder.giveUpIf(isBroken, 'Only whole numbers can be drawn at random.');
    scope.write(name, only('whole', builder.spill(apply('random', 'number', min, max), 'drawn')));
  },
  input_number(line, context) {
    const { name, min, max, isBroken } = rangeIn(line, context);
    const whole = !is(isBroken, true);
    if (whole) context.builder.giveUpIf(isBroken, 'A bound that is worked out must be a whole number.');
    ask(name, { min, max, whole }, context);
  },
  input_text: ({ data }, context) => ask(context.scope.nameIn(new Tokens(data).value()), undefined, context),
  print({ data }, { scope, builder }) {
    const value = scope.value(new Tokens(data).expression());
    const failing = value.filter(({ kind, term }) => kind === 'boolean' || (kind !== 'text' && !possibleValues(term)));
    builder.giveUpIf(
      or(...failing.map(({ when }) => when)),
      '*print can fail on what is not text. Write ${…} instead.',
    );
    builder.add({ kind: 'text', text: joined(scope.operators.text(value), literal(' ')) });
  },
  link: ({ data }, context) => say(data.replace(/^\S+\s+/, ''), context),
  line_break(line, { scope, builder }) {
    builder.add(breaksInside(line, scope) ? { kind: 'text', text: literal('\n') } : { kind: 'newline' });
  },
  bug({ data }, { builder }) {
    builder.stop({ kind: 'fail', message: data ? `Bug: ${data}` : 'Bug.' });
  },
  achieve({ data }, { builder, startup }) {
    const id = data.toLowerCase();
    if (!startup.achievements.has(id))
      throw new Slip(`The achievement ${quoted(id)} was not declared as an *achievement in startup.`);
    builder.add({ kind: 'achieve', id });
    builder.set(earned(id, builder), TRUE);
  },
  check_achievements(_line, { scope, builder, startup }) {
    builder.note('Only the achievements of the present game count here, not those of earlier games.');
    for (const id of startup.achievements.keys()) {
      const temp = scope.temps.get(`choice_achieved_${id}`);
      if (temp) builder.setAll(temp.assignments(only('boolean', valueIn(earned(id, builder)))));
    }
  },
};

/** Whether a line is a `*line_break` between two lines of prose. Any other starts a paragraph. */
export function breaksInside({ index, command, indent }: Line, { script: { lines } }: Scope): boolean {
  const isProse = (line: Line | undefined): boolean =>
    line !== undefined && line.text !== '' && line.command === '' && line.indent === indent;
  return command === 'line_break' && isProse(lines[index - 1]) && isProse(lines[index + 1]);
}
