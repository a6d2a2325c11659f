import type { Check, Fix, RuleContext } from '../../../engine/rule';
import type { Span } from '../../../engine/text';
import { atLeast, shortVersion } from '../../../engine/version';
import { replaceText } from '../edits/builders';
import { has, splitPath } from '../module/scopes';
import type { Spec } from '../schema';
import { documentAt } from '../syntax/document';
import { textOf, type Document } from '../syntax/model';
import { ignoreDoubt, IGNORED, overrideDoubt, withDoubts, withRisk, type Doubt } from './doubts';
import { deletion, ignoredHits, readHits, validityOf, type Validity } from './hits';
import { definitions } from './removed';

export const renamed: Check<Spec<'renamed'>> = function* (context, spec) {
  const document = documentAt(context.project, context.file.path);
  const { name } = splitPath(spec.path);
  const rename = (span: Span, ...doubts: Doubt[]): Fix =>
    withRisk({ ...renaming(document, span, name, spec.to, spec), safety: spec.safety }, spec, ...doubts);

  yield* definitions(context, spec, (scope, item) => {
    // A dynamic block's label also names its iterator, which its content reads.
    if ('type' in item && item.type === 'dynamic') return [];
    if (!('type' in item) && has(scope, spec.to)) {
      return [withDoubts(deletion(scope, item, name, 'review'), `\`${spec.to}\` may say otherwise`)];
    }
    return [
      rename(
        item.key,
        overrideDoubt(scope, name, spec.to),
        ignoreDoubt(scope.declaration, spec.path),
        releaseDoubt(context, spec),
      ),
    ];
  });
  yield* readHits(context, spec, ({ step }) => ({ fixes: [rename(step)] }));
  yield* ignoredHits(context, spec, ({ step }) => rename(step, IGNORED));
};

/** Some releases know the new name, but do not carry the value in state over to it. */
function releaseDoubt({ module, bumpedTo }: RuleContext, { faulty }: Spec<'renamed'>): Doubt {
  const oldest = bumpedTo ?? module.floor;
  if (!faulty || oldest === undefined || !atLeast(oldest, faulty.from) || atLeast(oldest, faulty.until)) return false;
  return `before ${shortVersion(faulty.until)} that may replace the resource`;
}

/** The span may be a step such as `["name"]`, whose brackets stay. */
export function renaming(document: Document, span: Span, from: string, to: string, validity: Validity): Fix {
  const edits = replaceText(document, span, textOf(document, span).replace(from, to));
  return { title: `Rename to \`${to}\``, safety: 'review', edits, ...validityOf(validity) };
}
