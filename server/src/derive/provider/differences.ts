import type { BlockMode } from '../../languages/terraform/semantics/declarations';
import type { Field, Fields, ProviderSchema } from './provider-schema';
import { likelySuccessor, likelyType } from './successors';

export interface Difference {
  readonly mode: BlockMode;
  /** Empty for the provider block. */
  readonly type: string;
  /** Empty for a whole type. */
  readonly path: readonly string[];
  readonly change:
    | 'type-removed'
    | 'removed'
    | 'required'
    | 'output-only'
    | 'argument-became-block'
    | 'block-became-argument'
    | 'list-became-set'
    | 'set-became-list'
    | 'too-many-blocks'
    | 'now-sensitive'
    | 'retyped';
  readonly old?: Field;
  readonly now?: Field;
  /** Where a removed field seems to have gone, from its own block down, or the name of a type's successor. */
  readonly successor?: readonly string[];
}

type FieldDifference = Omit<Difference, 'mode' | 'type'>;

/** What can break a configuration that the old schema accepted. */
export function differences(old: ProviderSchema, now: ProviderSchema): Difference[] {
  const all = bodyDifferences(old.provider, now.provider).map((found): Difference => ({
    ...found,
    mode: 'provider',
    type: '',
  }));
  for (const mode of ['resource', 'data'] as const) {
    for (const [type, fields] of old[mode]) {
      const successor = now[mode].get(type);
      if (successor) all.push(...bodyDifferences(fields, successor).map((found) => ({ ...found, mode, type })));
      else all.push({ mode, type, path: [], change: 'type-removed', successor: likelyType(type, fields, now[mode]) });
    }
  }
  return all;
}

function bodyDifferences(old: Fields, now: Fields): FieldDifference[] {
  const found = [...compare(old, now, [])];
  // A rename's fix supplies the new name, so that name need not be reported as missing too.
  const supplied = new Set(
    found.map(({ path, successor }) => successor && [...path.slice(0, -1), ...successor].join('.')),
  );
  return found.filter(
    ({ change, path, old: field }) => change !== 'required' || field || !supplied.has(path.join('.')),
  );
}

function* compare(old: Fields, now: Fields, parents: readonly string[]): Generator<FieldDifference> {
  for (const [name, before] of old) {
    const path = [...parents, name];
    const after = now.get(name);
    if (!after) {
      yield { path, change: 'removed', old: before, successor: likelySuccessor(name, old, now) };
      continue;
    }
    for (const change of changesOf(before, after)) yield { path, change, old: before, now: after };
    yield* compare(before.fields, after.fields, path);
  }
  for (const [name, after] of now) {
    if (after.required && !old.has(name)) yield { path: [...parents, name], change: 'required', now: after };
  }
}

function* changesOf(before: Field, after: Field): Generator<Difference['change']> {
  // The members of an object type say nothing of being optional, so they cannot be said to have been.
  const wasDescribed = !before.member || after.member;
  if (before.writable && !after.writable && !(after.member && !before.member)) yield 'output-only';
  else if (after.required && !before.required && wasDescribed) yield 'required';
  if (before.writable && after.writable && before.form !== after.form && !after.member) {
    yield after.form === 'block' ? 'argument-became-block' : 'block-became-argument';
  }
  if (
    after.maxItems !== undefined &&
    after.maxItems < (before.maxItems ?? Infinity) &&
    before.form === 'block' &&
    before.collection !== 'single'
  ) {
    yield 'too-many-blocks';
  }
  if (after.sensitive && !before.sensitive) yield 'now-sensitive';

  const collections = `${before.collection} ${after.collection}`;
  if (collections === 'list set') yield 'list-became-set';
  else if (collections === 'set list') yield 'set-became-list';
  else if (before.collection !== after.collection || before.element !== after.element) yield 'retyped';
}
