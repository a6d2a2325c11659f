/**
 * A set in as few bytes as its size allows. Most cells of the graph have one input and one dependent, and a `Set` of
 * one takes 160 bytes. A member must not be an array or a `Set` itself.
 */
export type SmallSet<T> = undefined | T | T[] | Set<T>;

const LONGEST_LIST = 16;

export function smallSetOf<T>(members: T[]): SmallSet<T> {
  return members.length > 1 ? members : members[0];
}

export function membersOf<T>(set: SmallSet<T>): Iterable<T> {
  return set instanceof Set || Array.isArray(set) ? set : set === undefined ? [] : [set];
}

export function withMember<T>(set: SmallSet<T>, member: T): SmallSet<T> {
  if (set instanceof Set) return set.add(member);
  const members = [...membersOf(set)];
  if (members.includes(member)) return set;
  // Unlike `push`, `concat` leaves no room to grow.
  return members.length < LONGEST_LIST ? smallSetOf(members.concat(member)) : new Set(members).add(member);
}

export function withoutMember<T>(set: SmallSet<T>, member: T): SmallSet<T> {
  if (!(set instanceof Set)) return smallSetOf([...membersOf(set)].filter((other) => other !== member));
  set.delete(member);
  return set;
}
