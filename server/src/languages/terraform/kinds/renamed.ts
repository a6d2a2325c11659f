import { validityOf, type Validity } from '../../../engine/catalog/fields';
import type { Check, RuleContext } from '../../../engine/check/kind';
import { withRisks, type Fix, type Risk } from '../../../engine/model/fix';
import { atLeast, shortVersion } from '../../../engine/model/version';
import type { Span } from '../../../engine/text/spans';
import { replaceText } from '../edits/builders';
import { has, splitPath } from '../module/scopes';
import type { Spec } from '../schema';
import { documentAt } from '../syntax/document';
import { textOf, type Document } from '../syntax/model';
import { IGNORED, ignoreDoubt, overrideDoubt, withRisk } from './doubts';
import { deletion, ignoredHits, readHits } from './hits';
import { definitions } from './removed';

export const renamed: Check<Spec<'renamed'>> = function* (context, spec) {
  const document = documentAt(context.project, context.file.path);
  const { name } = splitPath(spec.path);
  const rename = (span: Span, ...doubts: Risk[]): Fix =>
    withRisk({ ...renaming(document, span, name, spec.to, spec), safety: spec.safety }, spec, ...doubts);

  yield* definitions(context, spec, (scope, item) => {
    // A dynamic block's label also names its iterator, which its content reads.
    if ('type' in item && item.type === 'dynamic') return [];
    if (!('type' in item) && has(scope, spec.to)) {
      return [withRisks(deletion(scope, item, name, 'review'), `\`${spec.to}\` may say otherwise`)];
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
function releaseDoubt({ module, bumpedTo }: RuleContext, { faulty }: Spec<'renamed'>): Risk {
  const oldest = bumpedTo ?? module.minimum;
  if (!faulty || oldest === undefined || !atLeast(oldest, faulty.from) || atLeast(oldest, faulty.until)) return false;
  return `before ${shortVersion(faulty.until)} that may replace the resource`;
}

/** The span may be a step such as `["name"]`, whose brackets stay. */
export function renaming(document: Document, span: Span, from: string, to: string, validity: Validity): Fix {
  const edits = replaceText(document, span, textOf(document, span).replace(from, to));
  return { title: `Rename to \`${to}\``, safety: 'review', edits, ...validityOf(validity) };
}
