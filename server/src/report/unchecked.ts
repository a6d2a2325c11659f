import { groupBy } from '../engine/model/group-by';
import { UNCHECKED_KINDS, type Unchecked, type UncheckedKind } from '../engine/model/unchecked';
import { count, listSome } from './plain-text';

/** The unchecked list in a few words, for every output. Text is plain, with backticks around names. */

const NOUNS: Readonly<Record<UncheckedKind, readonly [one: string, many: string]>> = {
  'remote-module': ['remote module', 'remote modules'],
  dependency: ['other dependency', 'other dependencies'],
  versions: ['step outside the packs', 'steps outside the packs'],
  'unknown-version': ['dependency of unknown version', 'dependencies of unknown version'],
  dynamic: ['value known only at run time', 'values known only at run time'],
  unreadable: ['unreadable input', 'unreadable inputs'],
};

export interface UncheckedGroup {
  readonly kind: UncheckedKind;
  /** "2 remote modules" */
  readonly label: string;
  readonly subjects: readonly string[];
  readonly entries: readonly Unchecked[];
}

export function uncheckedGroups(unchecked: readonly Unchecked[]): UncheckedGroup[] {
  const byKind = groupBy(unchecked, ({ kind }) => kind);
  return UNCHECKED_KINDS.flatMap((kind) => {
    const entries = byKind.get(kind) ?? [];
    const subjects = [...new Set(entries.map(({ subject }) => subject))];
    return entries.length === 0 ? [] : [{ kind, label: count(subjects.length, ...NOUNS[kind]), subjects, entries }];
  });
}

/** "2 remote modules (`a`, `b`); 1 other dependency (`hashicorp/aws`)" */
export function describeUnchecked(unchecked: readonly Unchecked[]): string {
  const named = ({ label, subjects }: UncheckedGroup): string =>
    `${label} (${listSome(
      subjects.map((subject) => `\`${subject}\``),
      2,
    )})`;
  return uncheckedGroups(unchecked).map(named).join('; ');
}
