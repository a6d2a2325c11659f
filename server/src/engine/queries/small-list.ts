/**
 * A list in as few bytes as its length allows. Most cells of the graph have one input and one dependent, and an array of
 * one takes 56 bytes. A member must not be an array itself.
 */
export type SmallList<T> = undefined | T | T[];

/** `push` leaves room for 16 more members, so a shorter list is copied instead. */
const SHORT = 16;

export function smallListOf<T>(members: T[]): SmallList<T> {
  return members.length > 1 ? members : members[0];
}

export function membersOf<T>(list: SmallList<T>): T[] {
  return Array.isArray(list) ? list : list === undefined ? [] : [list];
}

export function withMember<T>(list: SmallList<T>, member: T): SmallList<T> {
  const members = membersOf(list);
  if (members.length < SHORT) return smallListOf(members.concat(member));
  members.push(member);
  return members;
}

export function withoutMember<T>(list: SmallList<T>, member: T): SmallList<T> {
  const members = membersOf(list);
  return smallListOf(members.toSpliced(members.indexOf(member), 1));
}
