// The tests and effects whose arguments are names: those of sets, rooms and achievements.
import type { ProblemCode } from '../../base/problem.js';
import type { Location } from '../../base/source.js';
import { counted, inProse, quoted } from '../../base/wording.js';
import type { Naming } from '../../expr/checker.js';
import { countOf, equal, listOf, not } from '../../expr/compose.js';
import { Formula } from '../../expr/formula.js';
import type { Slot } from '../../expr/scope.js';
import type { Site } from '../../expr/site.js';
import { type Expression, literal, type Mention, named, valueIn } from '../../expr/tree.js';
import type { Achievement, Assignment, Member, Target } from '../tree.js';
import { lyingIn, NO_ROOM } from '../whereabouts.js';

type Spot = Mention['site'];

/** The part of the story's symbols that these need. */
interface Known {
  readonly variables: ReadonlyMap<string, { readonly members: readonly Member[] | undefined }>;
  readonly items: ReadonlyMap<string, unknown>;
  readonly scenes: ReadonlyMap<string, unknown>;
  readonly achievements: ReadonlyMap<string, Achievement>;
  readonly language: string;
  readonly rooms: ReadonlySet<string>;
  readonly room: Slot | undefined;
  findItem(name: string, site: Spot): Target | undefined;
  report(code: ProblemCode, at: Location, message: string): undefined;
  unknown(kind: string, name: string, known: Iterable<string>, at: Location, declare: string): undefined;
}

type Subject = Naming['subjects'][number];

function one({ name, site, subjects }: Naming, parameter: string): Subject {
  const [first, second] = subjects;
  if (first && !second) return first;
  throw site.fault('expression', `${name}(${parameter}) takes 1 name, but is given ${subjects.length}.`);
}

function two({ name, site, subjects }: Naming, parameters: string, advice = ''): [Subject, Subject] {
  const [first, second, third] = subjects;
  if (first && second && !third) return [first, second];
  throw site.fault(
    'expression',
    `${name}(${parameters}) takes 2 names, but is given ${counted(subjects.length, 'name')}.\n${advice}`,
  );
}

export function membersOf({ name, site }: Subject, known: Known): readonly Member[] | undefined {
  const variable = known.variables.get(name);
  if (variable?.members) return variable.members;
  const declare = 'A set is a variable with "members", as in: clues: {members: [knife, letter]}';
  if (variable) return known.report('expression', site.at, `The variable ${quoted(name)} is no set.\n${declare}`);
  if (known.items.has(name)) {
    const advice = `Write has(${name}), give(${name}) or drop(${name}), one item at a time.`;
    return known.report('expression', site.at, `${quoted(name)} is an item, not a set.\n${advice}`);
  }
  const sets = [...known.variables].flatMap(([other, { members }]) => (members ? [other] : []));
  return known.unknown('set', name, sets, site.at, declare);
}

function memberIn(call: Naming, known: Known): { set: Subject; slot: Slot; member: Mention } | undefined {
  const [set, { name, site }] = two(
    call,
    'set, member',
    call.name === 'has' ? '' : 'For an item, use give() or drop().',
  );
  const members = membersOf(set, known);
  if (!members) return undefined;
  const found = members.find((member) => member.name === name);
  if (found) return { set, slot: found.slot, member: { names: 'member', name, owner: set.name, site } };
  const names = members.map((member) => member.name);
  return known.unknown('member', name, names, site.at, `A new one goes under the "members" of ${quoted(set.name)}.`);
}

export function listOfMembers(members: readonly Member[], language: string, site: Site): Expression {
  return listOf(
    members.map(({ slot, text }) => ({ test: valueIn(slot), text })),
    (texts) => inProse(texts, language),
    site,
  );
}

export function findRoom(name: string, site: Spot, known: Known): Mention | undefined {
  if (known.rooms.has(name)) return { names: 'scene', name, site };
  if (known.scenes.has(name))
    return known.report('schema', site.at, `The scene ${quoted(name)} is no room.\nGive that scene "room: true".`);
  return known.unknown('room', name, known.rooms, site.at, 'A room is a scene with "room: true".');
}

/** A room by its name, or the present one. A scene that is called "here" wins. */
function roomIn({ name, site }: Subject, known: Known): { value: Expression; mention?: Mention } | undefined {
  if (name === 'here' && known.room && !known.scenes.has(name)) return { value: valueIn(known.room) };
  const mention = findRoom(name, site, known);
  return mention && { value: literal(name), mention };
}

function testRoom(call: Naming, known: Known): Expression | undefined {
  const subject = one(call, 'room');
  const room = roomIn(subject, known);
  if (!room || !known.room) return undefined;
  const present = valueIn(known.room);
  if (!room.mention) return not(equal(present, literal(NO_ROOM), call.site), call.site);
  return named('scene', subject.name, subject.site, equal(present, room.value, call.site));
}

function testPlace(call: Naming, known: Known): Expression | undefined {
  const [subject, place] = two(call, 'item, room', 'To test where the player is, write in(room).');
  const [item, room] = [known.findItem(subject.name, subject.site), roomIn(place, known)];
  if (!item || !room) return undefined;
  const test = named('item', subject.name, subject.site, lyingIn(item.slot, room.value, call.site));
  return { ...test, beside: room.mention ? [room.mention] : [] };
}

/** `has(set, member)`, `count(set)`, `list(set)`, `in(room)` or `at(item, room)`. */
export function testNaming(call: Naming, known: Known): Expression | undefined {
  if (call.name === 'in') return testRoom(call, known);
  if (call.name === 'at') return testPlace(call, known);
  if (call.name === 'has') {
    const found = memberIn(call, known);
    return (
      found && { ...named('variable', found.set.name, found.set.site, valueIn(found.slot)), beside: [found.member] }
    );
  }
  const set = one(call, 'set');
  const members = membersOf(set, known);
  if (!members) return undefined;
  const tests = members.map(({ slot }) => valueIn(slot));
  const value = call.name === 'count' ? countOf(tests, call.site) : listOfMembers(members, known.language, call.site);
  return named('variable', set.name, set.site, value);
}

function achieving(call: Naming, at: Location, known: Known): Assignment | undefined {
  const { name, site } = one(call, 'id');
  const slot = known.achievements.get(name)?.slot;
  if (!slot)
    return known.unknown(
      'achievement',
      name,
      known.achievements.keys(),
      site.at,
      'A new one goes under "achievements".',
    );
  const target: Target = { mention: { names: 'achievement', name, site }, slot };
  return { kind: 'assign', at, target, value: new Formula(literal(true)) };
}

/** `add(set, member)`, `remove(set, member)`, `put(item, room)` or `achieve(id)`. */
export function effectNaming(call: Naming, at: Location, known: Known): Assignment | undefined {
  if (call.name === 'achieve') return achieving(call, at, known);
  if (call.name === 'put') {
    const [subject, place] = two(call, 'item, room', 'To leave it where the player is, write put(item, here).');
    const [target, room] = [known.findItem(subject.name, subject.site), roomIn(place, known)];
    return target && room && { kind: 'assign', at, target, value: new Formula(room.value), beside: room.mention };
  }
  const found = memberIn(call, known);
  if (!found) return undefined;
  const target: Target = { mention: { names: 'variable', ...found.set }, slot: found.slot };
  return { kind: 'assign', at, target, value: new Formula(literal(call.name === 'add')), beside: found.member };
}
