import * as z from 'zod';
import { lineEnd } from '../../../engine/text/lines';
import { CannotEdit, SHARED, type DocumentChange } from '../edits/fix';
import { joinAt, nestUnder, styleOf, writeEntry } from '../edits/insert';
import { colonOf, commentsIn, extentOf, keyColumn } from '../edits/layout';
import { isPatch } from '../semantics/kustomize/patches';
import type { Field } from '../semantics/objects/sites';
import { descendants, isEmpty, MERGE_KEY, resolveAlias, type MapEntry, type Mapping } from '../syntax/nodes';
import { defineFieldKind } from './field-kind';
import { fieldHits, ruleFix } from './hits';
import { dottedKeys, fixKeys, keyPaths, selectorKeys } from './pack-keys';

export const mapBecameList = defineFieldKind({
  name: 'map-became-list',
  description: 'A map whose keys were its content, such as a set of ids, and that is now a list with an item for each.',
  schema: z.strictObject({
    ...selectorKeys,
    path: keyPaths,
    item: dottedKeys.describe('Where in its item each key goes, such as `reference.armId`.'),
    ...fixKeys,
  }),
  about: 'key',
  find: (context, spec) =>
    fieldHits(context, spec, (field) => {
      const mapping = resolveAlias(field.node);
      if (mapping.type !== 'mapping') return undefined;
      const { object } = field;
      if ((object.part?.form ?? 'merge') === 'merge' && isPatch(context.project, context.file.path, object)) {
        return { noFix: 'A merge patch adds its keys to a map, but would replace a list. Write out the whole list.' };
      }
      return { fixes: [ruleFix(spec, 'Turn the keys into a list', () => toList(field, mapping, spec.item))] };
    }),
});

function toList({ document, entry }: Field, mapping: Mapping, itemPath: string): DocumentChange {
  const [first = '', ...deeper] = itemPath.split('.');
  const { end } = extentOf(document, entry);
  const isShared = descendants(mapping).some(({ aliases, holder }) => aliases ?? holder?.name === MERGE_KEY);
  if (entry.value !== mapping || isShared) throw new CannotEdit(SHARED);
  if (document.actionsIn(entry.start, end).some(({ blank, role }) => blank || role !== 'output')) {
    throw new CannotEdit('A template decides which keys it has.');
  }
  const style = styleOf(document, mapping);
  const keyOf = (child: MapEntry): string => document.source({ start: child.start, end: colonOf(child) - 1 }).trimEnd();
  const items = mapping.entries.map((child) => nestUnder(deeper, keyOf(child)));
  const isBare = ({ value }: MapEntry): boolean => isEmpty(value) || (value.type === 'mapping' && !value.entries[0]);
  const risk = mapping.entries.every(isBare) ? undefined : 'what stands under them is lost';

  if (mapping.flow) {
    if (commentsIn(document, mapping.start, mapping.end).length > 0)
      throw new CannotEdit('A comment stands inside its braces.');
    const written = items.map((item) => `{${writeEntry({ ...style, lines: false }, first, item).join('')}}`);
    return { edits: [{ start: mapping.start, end: mapping.end, text: `[${written.join(', ')}]` }], risk };
  }
  const edits = mapping.entries.map((child, index) => {
    const span = { start: child.start, end: lineEnd(document.stream.text, child.end) };
    const comments = commentsIn(document, span.start, span.end);
    const lines = writeEntry(style, first, items[index] ?? '').map((line, row) => (row === 0 ? '- ' : '  ') + line);
    return { ...span, text: joinAt(document, child.start, [...comments, ...lines], keyColumn(document, mapping)) };
  });
  return { edits, risk };
}
