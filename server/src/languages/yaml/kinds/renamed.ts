import * as z from 'zod';
import { CannotEdit, SHARED, type DocumentChange } from '../edits/fix';
import { isOpen } from '../edits/layout';
import { inlineEntry, renameKey, rivalOf } from '../edits/restructure';
import { membersNamed, resolveAlias } from '../syntax/nodes';
import { isNull } from '../syntax/scalars';
import { defineFieldKind } from './field-kind';
import { fieldHits, ruleFix } from './hits';
import { dropDuplicate, editableEntry, requireMergeable } from './key-fixes';
import { fixKeys, keyPaths, selectorKeys, word } from './pack-keys';

export const renamed = defineFieldKind({
  name: 'renamed',
  description: 'A key with a new name. The fix renames it.',
  schema: z.strictObject({
    ...selectorKeys,
    path: keyPaths,
    to: word.describe('The new name.'),
    inline: word.optional().describe('A child whose contents also move up a level.'),
    ...fixKeys,
  }),
  about: 'key',
  find: (context, { to, inline, ...spec }) =>
    fieldHits(context, spec, (field) => {
      const { document, entry } = field;
      const value = resolveAlias(entry.value);
      const [inner, second] = inline !== undefined && value.type === 'mapping' ? membersNamed(value, inline) : [];
      const change = (): DocumentChange => {
        const rival = rivalOf(document, field.within, to, editableEntry(field));
        if (rival) return dropDuplicate(document, entry, rival);
        const edits = [renameKey(document, entry, to)];
        if (inline === undefined) return { edits };
        if (second) throw new CannotEdit(`\`${inline}\` is written more than once.`);
        if (!inner) {
          const isKnown = value.type === 'mapping' ? !isOpen(document, value) : isNull(value);
          return { edits, risk: isKnown ? undefined : `its value may still have a \`${inline}\` level` };
        }
        if (entry.value !== value || value.aliases?.length || inner.entry.mapping !== value) {
          throw new CannotEdit(SHARED);
        }
        requireMergeable(context, field, inner.entry);
        const inlining = inlineEntry(document, inner.entry);
        return { ...inlining, edits: [...edits, ...inlining.edits] };
      };
      const title = `Rename to \`${to}\`${inner ? ` and move up the contents of its \`${inline ?? ''}\`` : ''}`;
      return { fixes: [ruleFix(spec, title, change)] };
    }),
});
