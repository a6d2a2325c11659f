import * as z from 'zod';
import { CannotEdit, SHARED, type DocumentChange } from '../edits/fix';
import { gatherEntries } from '../edits/move';
import { renameKey, rivalOf } from '../edits/restructure';
import { formatPath, parsePath } from '../semantics/objects/field-path';
import type { MapEntry } from '../syntax/nodes';
import { defineFieldKind } from './field-kind';
import { fieldHits, ruleFix } from './hits';
import { batchOf, dropDuplicate, editableEntry, requireMergeable } from './key-fixes';
import { fixKeys, keyPaths, selectorKeys, word } from './pack-keys';

export const wrapped = defineFieldKind({
  name: 'wrapped',
  description: 'A key that is renamed and takes in some of its siblings. One fix does both.',
  schema: z.strictObject({
    ...selectorKeys,
    path: keyPaths,
    to: word.describe('The new name.'),
    keys: z.array(word).min(1).describe('The siblings that move into it.'),
    inline: word.describe('The old name.'),
    ...fixKeys,
  }),
  about: 'key',
  withMovedKeys(spec) {
    const siblingsOf = (path: string): string[] =>
      [spec.inline, ...spec.keys].map((key) => formatPath(parsePath(path).with(-1, key)));
    return { ...spec, path: [...new Set([...spec.path, ...spec.path.flatMap(siblingsOf)])] };
  },
  find: (context, { to, keys, inline, ...spec }) =>
    fieldHits(context, spec, (field) => {
      const { document } = field;
      const change = (): DocumentChange => {
        const entry = editableEntry(field);
        const find = (name: string): MapEntry | undefined =>
          entry.name === name ? entry : rivalOf(document, field.within, name, entry);
        const [existing, body] = [find(to), find(inline)];
        const entries = keys.flatMap((key) => find(key) ?? []);
        if ([existing, body, ...entries].some((other) => other && other.mapping !== entry.mapping)) {
          throw new CannotEdit(SHARED);
        }
        if (existing && body) throw new CannotEdit(`Both \`${inline}\` and \`${to}\` are set. Merge them by hand.`);
        if (body) requireMergeable(context, field, body);
        const holder = existing ?? body;
        const twinOf = (one: MapEntry): MapEntry | undefined =>
          holder?.value.type === 'mapping' ? rivalOf(document, holder.value, one.name ?? '', one) : undefined;
        const twin = twinOf(entry);
        if (twin && entry !== body) return dropDuplicate(document, entry, twin);
        const missing = entries.filter((other) => !twinOf(other));
        const gathering =
          missing.length > 0 ? gatherEntries(document, batchOf(missing, entry), to, holder) : { edits: [] };
        return body ? { ...gathering, edits: [renameKey(document, body, to), ...gathering.edits] } : gathering;
      };
      return { fixes: [ruleFix(spec, `Move into \`${to}\``, change)] };
    }),
});
