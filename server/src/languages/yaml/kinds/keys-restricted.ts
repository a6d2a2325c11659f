import * as z from 'zod';
import { CannotEdit, SHARED, type DocumentChange } from '../edits/fix';
import { gatherEntries } from '../edits/move';
import { removeEntry } from '../edits/remove';
import { rivalOf } from '../edits/restructure';
import type { Field } from '../semantics/objects/sites';
import { MERGE_KEY, type MapEntry } from '../syntax/nodes';
import { branchAt } from '../syntax/template';
import { defineFieldKind } from './field-kind';
import { fieldHits, ruleFix } from './hits';
import { batchOf, editableEntry } from './key-fixes';
import { selectorKeys, valuePath, word } from './pack-keys';

/** One fix moves this many keys at most, since each of their findings carries it. */
const LARGEST_BATCH = 50;

export const keysRestricted = defineFieldKind({
  name: 'keys-restricted',
  description: 'A stray key in a map that now takes only certain keys. The fix deletes or moves it, and needs review.',
  schema: z.strictObject({
    ...selectorKeys,
    path: valuePath,
    allowed: z.array(word).describe('The keys that the map still takes.'),
    to: word.optional().describe('A key of the map under which the others move. Without it they are deleted.'),
  }),
  about: 'some-keys',
  find(context, { to, allowed, ...spec }) {
    const isStray = ({ name }: MapEntry): boolean => name !== undefined && name !== to && !allowed.includes(name);
    return fieldHits(context, { ...spec, path: `${spec.path}.*` }, (field) => {
      if (!isStray(field.entry)) return undefined;
      const message = `${context.rule.message} \`${field.name}\` is not one of them.`;
      if (to === undefined) {
        const change = (): DocumentChange => removeEntry(field.document, editableEntry(field));
        const fix = ruleFix({ safety: 'review' }, `Delete \`${field.name}\``, change);
        return { message, fixes: [{ ...fix, usualRisk: 'what it configures is lost' }] };
      }
      const change = (): DocumentChange => moveStrays(field, to, isStray);
      const fix = ruleFix({ safety: 'review', validFrom: context.rule.since }, `Move under \`${to}\``, change);
      return { message, fixes: [{ ...fix, usualRisk: 'it may have no effect there' }] };
    });
  },
});

function moveStrays(field: Field, to: string, isStray: (entry: MapEntry) => boolean): DocumentChange {
  const { document, entry } = field;
  const holder = rivalOf(document, field.within, to, editableEntry(field));
  if (field.within !== entry.mapping || (holder && holder.mapping !== entry.mapping)) throw new CannotEdit(SHARED);
  const isNew = (other: MapEntry): boolean =>
    holder?.value.type !== 'mapping' || !rivalOf(document, holder.value, other.name ?? '', other);
  if (!isNew(entry)) throw new CannotEdit(`\`${to}\` sets \`${field.name}\` too.`);
  const first = entry.index - (entry.index % LARGEST_BATCH);
  const strays = entry.mapping.entries
    .slice(first, first + LARGEST_BATCH)
    .filter((other) => other.name !== MERGE_KEY && isStray(other) && isNew(other))
    .filter((other) => branchAt(document.stream, other.start) === branchAt(document.stream, entry.start));
  return gatherEntries(document, batchOf(strays, entry), to, holder);
}
