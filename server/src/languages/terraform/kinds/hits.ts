import type { Hit, RuleContext } from '../../../engine/check/kind';
import type { Fix, Safety } from '../../../engine/model/fix';
import { removeItem, removeListEntry } from '../edits/builders';
import { ignoredAt, readsOf, type Ignored, type Read } from '../module/references';
import type { Scope, Target } from '../module/scopes';
import type { Attribute, Block, Scalar } from '../syntax/model';
import { writeScalar } from '../syntax/strings';

/** What several kinds of rule report and offer alike. */

export function assignment(name: string, value: Scalar): string {
  return `\`${name} = ${writeScalar(value)}\``;
}

export function deletion(scope: Scope, item: Attribute | Block, name: string, safety: Safety): Fix {
  const title = 'type' in item ? `Remove the \`${name}\` block` : `Remove \`${name}\``;
  return { title, safety, edits: removeItem(scope, item) };
}

export function readHits(
  context: RuleContext,
  spec: Target & { readonly path: string },
  offer: (read: Read) => Pick<Hit, 'fixes' | 'noFix'>,
): Hit[] {
  return readsOf(context, spec).map((read) => ({ span: read.step, subject: read.subject, ...offer(read) }));
}

export function ignoredHits(
  context: RuleContext,
  spec: Target & { readonly path: string },
  fixFor: (ignored: Ignored) => Fix,
): Hit[] {
  return ignoredAt(context, spec).map((ignored) => ({
    span: ignored.step,
    subject: ignored.declaration.address,
    fixes: [fixFor(ignored)],
  }));
}

export function stopIgnoring({ declaration, entry }: Ignored, safety: Safety): Fix {
  return { title: 'Remove it from `ignore_changes`', safety, edits: removeListEntry(declaration.document, entry) };
}

export const NOTHING_TO_READ = { noFix: 'Only you know what this expression should read instead.' };
export const UNREADABLE_JSON = 'The value is JSON that cannot be written as an expression.';
