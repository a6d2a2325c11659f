import * as z from 'zod';
import { patternField } from '../../../engine/catalog/fields';
import { matchesPattern } from '../../../engine/text/pack-pattern';
import { CannotEdit, type DocumentChange } from '../edits/fix';
import { moveEntry } from '../edits/move';
import { renameKey, rivalOf, wrapEntry } from '../edits/restructure';
import { ANY_KEY, EACH_ITEM, formatPath, parsePath } from '../semantics/objects/field-path';
import type { Field } from '../semantics/objects/sites';
import { resolveAlias, type MapEntry, type Mapping } from '../syntax/nodes';
import { scalarValue } from '../syntax/scalars';
import { defineFieldKind } from './field-kind';
import { fieldHits, ruleFix } from './hits';
import { dropDuplicate, editableEntry } from './key-fixes';
import { fixKeys, keyPath, selectorKeys } from './pack-keys';

export const moved = defineFieldKind({
  name: 'moved',
  description: 'A field with a new path, within the same list item. The fix moves it there.',
  schema: z
    .strictObject({
      ...selectorKeys,
      path: keyPath,
      to: keyPath.describe('The whole new path.'),
      pattern: patternField.optional().describe('What the new field accepts. Any other value gets no fix.'),
      ...fixKeys,
    })
    .refine(
      (spec) => divergingSteps(spec).every((keys) => keys[0] && !keys.includes(EACH_ITEM) && !keys.includes(ANY_KEY)),
      { path: ['to'], error: 'A field cannot move into itself, or into or out of a list' },
    ),
  about: 'key',
  find: (context, { pattern, ...spec }) =>
    fieldHits(context, spec, (field) => {
      const [from, to] = divergingSteps(spec);
      const value = scalarValue(resolveAlias(field.node));
      if (pattern !== undefined && value !== undefined && value !== null && !matchesPattern(pattern, String(value))) {
        return { noFix: `\`${formatPath(to)}\` does not accept this value.` };
      }
      const fix = ruleFix(spec, `Move to \`${formatPath(to)}\``, () => {
        const change = move(field, from.length - 1, to);
        if (to.length > 1 && value === null) return { ...change, risk: `\`${to[0] ?? ''}\` is then empty, not null` };
        if (pattern === undefined || value !== undefined) return change;
        return { ...change, risk: 'that field may reject the value that is filled in' };
      });
      return { fixes: [fix] };
    }),
});

/** The old and the new path, from the step at which they first differ. */
function divergingSteps({ path, to }: { path: string; to: string }): [string[], string[]] {
  const [from, destination] = [parsePath(path), parsePath(to)];
  const differs = from.findIndex((step, index) => step !== destination[index]);
  return differs === -1 ? [[], []] : [from.slice(differs), destination.slice(differs)];
}

/** Moves a field to `keys` below the mapping that lies `levels` above its own. */
function move(field: Field, levels: number, keys: string[]): DocumentChange {
  const { document } = field;
  const entry = editableEntry(field);
  let mapping: Mapping | undefined = entry.mapping;
  for (let level = 0; level < levels; level++) {
    mapping = field.via || mapping?.aliases?.length ? undefined : mapping?.holder?.mapping;
  }
  if (!mapping) throw new CannotEdit('It is shared through an anchor, or lies in a JSON patch.');

  let into: MapEntry | Mapping = mapping.holder && levels > 0 ? mapping.holder : mapping;
  let depth = 0;
  for (const key of keys) {
    const existing: MapEntry | undefined = mapping && rivalOf(document, mapping, key, entry);
    if (!existing) break;
    if (existing.mapping !== mapping) throw new CannotEdit('Its new place is shared through an anchor.');
    if (++depth === keys.length) return dropDuplicate(document, entry, existing);
    into = existing;
    mapping = existing.value.type === 'mapping' ? existing.value : undefined;
  }
  if (depth > 0 && mapping?.entries.length) {
    // The keys of a reference exclude each other, so a second one may contradict the first.
    return { ...moveEntry(document, entry, into, keys.slice(depth)), risk: 'the keys there may contradict it' };
  }
  if (depth > 0 || levels > 0) return moveEntry(document, entry, into, keys.slice(depth));
  if (keys.length === 1) return { edits: [renameKey(document, entry, keys.join())] };
  return wrapEntry(document, entry, keys);
}
