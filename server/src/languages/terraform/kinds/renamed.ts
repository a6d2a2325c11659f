import type { Check, Fix } from '../../../engine/rule';
import type { Span } from '../../../engine/text';
import { replaceText } from '../edits/builders';
import { has, splitPath } from '../module/scopes';
import type { Spec } from '../schema';
import { documentAt } from '../syntax/document';
import { textOf, type Document } from '../syntax/model';
import { deletion, ignoredHits, readHits, validityOf, type Validity } from './hits';
import { definitions } from './removed';

export const renamed: Check<Spec<'renamed'>> = function* (context, spec) {
  const document = documentAt(context.project, context.file.path);
  const { name } = splitPath(spec.path);
  const rename = (span: Span): Fix => ({ ...renaming(document, span, name, spec.to, spec), safety: spec.safety });

  yield* definitions(context, spec, (scope, item) => {
    if (!('type' in item)) return [has(scope, spec.to) ? deletion(scope, item, name, 'review') : rename(item.key)];
    // A dynamic block's label also names its iterator, which its content reads.
    return item.type === 'dynamic' ? [] : [rename(item.key)];
  });
  yield* readHits(context, spec, ({ step }) => ({ fixes: [rename(step)] }));
  yield* ignoredHits(context, spec, ({ step }) => rename(step));
};

/** The span may be a step such as `["name"]`, whose brackets stay. */
export function renaming(document: Document, span: Span, from: string, to: string, validity: Validity): Fix {
  const edits = replaceText(document, span, textOf(document, span).replace(from, to));
  return { title: `Rename to \`${to}\``, safety: 'review', edits, ...validityOf(validity) };
}
