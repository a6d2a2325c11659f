import { validityOf } from '../../../engine/catalog/fields';
import { lineEnd } from '../../../engine/text/lines';
import { joinAt, nested, styleOf, writeEntry } from '../edits/insert';
import { CannotEdit, colonOf, commentsIn, extentOf, keyColumn } from '../edits/layout';
import type { Change } from '../edits/remove';
import { isPatch } from '../objects/kustomize';
import type { Listed } from '../schema';
import { descendants, isEmpty, MERGE_KEY, resolved, type Mapping } from '../syntax/nodes';
import { startingIn } from '../syntax/spans';
import { fieldHits, type Field, type FieldCheck } from './hits';

/** A map whose keys were its content, such as a set of ids, that has become a list with an item for each key. */
export const listed: FieldCheck<Listed> = (context, spec) =>
  fieldHits(context, spec, (field) => {
    const mapping = resolved(field.node);
    if (mapping.type !== 'mapping') return undefined;
    const { object } = field;
    if ((object.part?.form ?? 'merge') === 'merge' && isPatch(context.project, context.file.path, object)) {
      return { noFix: 'A merge patch adds its keys to a map, but would replace a list. Write out the whole list.' };
    }
    const change = (): Change => toList(field, mapping, spec.item.split('.'));
    return { drafts: [{ title: 'Turn the keys into a list', safety: spec.safety, ...validityOf(spec), change }] };
  });

function toList({ document, entry }: Field, mapping: Mapping, [first = '', ...deeper]: readonly string[]): Change {
  const { text, actions } = document.stream;
  const { end } = extentOf(document, entry);
  if (
    entry.value !== mapping ||
    descendants(mapping).some(({ aliases, holder }) => aliases ?? holder?.name === MERGE_KEY)
  ) {
    throw new CannotEdit('It is shared through an anchor.');
  }
  if (startingIn(actions, entry.start, end).some(({ blank, role }) => blank || role !== 'output')) {
    throw new CannotEdit('A template decides which keys it has.');
  }
  const style = styleOf(document, mapping);
  const items = mapping.entries.map((child) => {
    const key = document.source({ start: child.start, end: colonOf(child) - 1 }).trimEnd();
    return nested(deeper, key);
  });
  const hasValues = mapping.entries.some(
    ({ value }) => !isEmpty(value) && (value.type !== 'mapping' || value.entries.length > 0),
  );
  const doubt = hasValues ? 'and lose what stands under them' : undefined;

  if (mapping.flow) {
    if (commentsIn(document, mapping.start, mapping.end).length > 0)
      throw new CannotEdit('A comment stands inside its braces.');
    const written = items.map((item) => `{${writeEntry({ ...style, lines: false }, first, item).join('')}}`);
    return { edits: [{ start: mapping.start, end: mapping.end, text: `[${written.join(', ')}]` }], doubt };
  }
  const edits = mapping.entries.map((child, index) => {
    const span = { start: child.start, end: lineEnd(text, child.end) };
    const comments = commentsIn(document, span.start, span.end).map((comment) => document.source(comment));
    const lines = writeEntry(style, first, items[index] ?? '').map((line, row) => (row === 0 ? '- ' : '  ') + line);
    return { ...span, text: joinAt(document, child.start, [...comments, ...lines], keyColumn(document, mapping)) };
  });
  return { edits, doubt };
}
