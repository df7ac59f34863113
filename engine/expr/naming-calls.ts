import type { NameKind, NameSort } from './name-kinds.js';

/** A built-in function or effect whose arguments are bare names rather than values. */
export interface NamingCall {
  readonly usage: string;
  readonly takes: readonly NameSort[];
  /** What it takes instead when it is given more names. */
  readonly orTakes?: readonly NameSort[];
  readonly isEffect?: true;
  /** No function of the story's may have its name. The others came later, so such a function hides them. */
  readonly isReserved?: true;
}

const any = (kind: NameKind): NameSort => ({ kind });
const [ITEM, MEMBER] = [any('item'), any('member')];
const SET: NameSort = { kind: 'variable', having: 'members' };
const ROOM: NameSort = { kind: 'scene', having: 'room', keywords: ['here'] };

export const namingCalls: ReadonlyMap<string, NamingCall> = new Map<string, NamingCall>([
  ['has', { usage: 'has(item), has(set, member)', takes: [ITEM], orTakes: [SET, MEMBER], isReserved: true }],
  ['visits', { usage: 'visits(scene)', takes: [any('scene')], isReserved: true }],
  ['chosen', { usage: 'chosen(id)', takes: [any('choice')], isReserved: true }],
  ['count', { usage: 'count(set)', takes: [SET] }],
  ['list', { usage: 'list(set)', takes: [SET] }],
  ['in', { usage: 'in(room)', takes: [ROOM] }],
  ['at', { usage: 'at(item, room)', takes: [ITEM, ROOM] }],
  ['give', { usage: 'give(item)', takes: [ITEM], isEffect: true, isReserved: true }],
  ['drop', { usage: 'drop(item)', takes: [ITEM], isEffect: true, isReserved: true }],
  ['put', { usage: 'put(item, room)', takes: [ITEM, ROOM], isEffect: true }],
  ['add', { usage: 'add(set, member)', takes: [SET, MEMBER], isEffect: true }],
  ['remove', { usage: 'remove(set, member)', takes: [SET, MEMBER], isEffect: true }],
  ['achieve', { usage: 'achieve(id)', takes: [any('achievement')], isEffect: true }],
]);

export const isEffectName = (name: string): boolean => namingCalls.get(name)?.isEffect === true;

/** What a call means where it stands, if it takes names there. `isOwn` knows the story's and its plug-ins' functions. */
export function namingCallOf(
  name: string,
  startsEffect: boolean,
  isOwn: (name: string) => boolean,
): NamingCall | undefined {
  const call = namingCalls.get(name);
  if (call?.isEffect) return startsEffect ? call : undefined;
  return call && (call.isReserved || !isOwn(name)) ? call : undefined;
}
