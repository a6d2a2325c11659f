import type { Check, RuleContext } from '../../../engine/check/kind';
import type { Fix } from '../../../engine/model/fix';
import type { Query } from '../../../engine/queries/project';
import { directoryOf } from '../../../engine/text/paths';
import { replaceFragment, replaceText } from '../edits/builders';
import { blocksLabelled, type Identity } from '../module/declarations';
import { documentsHolding } from '../module/files';
import { ignoredAt, readsOf, type Read } from '../module/references';
import { declare, descend, isDynamic, rootScope } from '../module/scopes';
import type { Spec } from '../schema';
import { documentAt } from '../syntax/document';
import { literalOf } from '../syntax/expression';
import { attributeNamed, type Scalar } from '../syntax/model';
import { writeScalar } from '../syntax/strings';
import type { Step } from '../syntax/traversals';

type BecameSet = Spec<'list-became-set'>;

export const listBecameSet: Check<BecameSet> = function* (context, spec) {
  for (const read of readsOf(context, spec, true)) {
    const { steps, inherited, traversal } = read.reference;
    const index = steps[read.position + 1];
    if (!index || read.position + 1 < inherited || !picksElement(index, steps.slice(0, read.position), inherited))
      continue;
    const span = read.position < inherited ? traversal.root : read.step;
    yield { span, subject: read.subject, fixes: index.kind === 'index' ? lookups(context, read, index, spec) : [] };
  }
  for (const { declaration, steps, step, position } of ignoredAt(context, spec)) {
    if (steps[position + 1]?.kind !== 'index') continue;
    const edits = replaceText(declaration.document, { start: step.end, end: steps.at(-1)?.end ?? step.end }, '');
    const fix: Fix = { title: `Ignore all of \`${step.text}\``, safety: 'review', edits };
    yield { span: step, subject: declaration.address, fixes: [fix] };
  }
};

export const setBecameList: Check<Spec<'set-became-list'>> = (context, spec) =>
  readsOf(context, spec)
    .filter(
      ({ reference, position }) =>
        position === reference.steps.length - 1 && reference.traversal.loop?.key !== undefined,
    )
    .map(({ step, subject }) => ({ span: step, subject }));

/** The position of a splat that the next step still belongs to, or -1. */
function openSplat(steps: readonly Step[]): number {
  const last = steps.findLastIndex(({ kind }) => kind === 'splat' || kind === 'call');
  return steps[last]?.kind === 'splat' ? last : -1;
}

/** After a splat, an index may apply to the list that the splat makes rather than to the set. */
function picksElement(step: Step, earlier: readonly Step[], inherited: number): boolean {
  const position = openSplat(earlier);
  const splat = earlier[position];
  if (step.kind === 'call') return !splat && (step.text === 'element' || step.text === 'slice');
  if (step.kind !== 'index' || (splat && position < inherited)) return false;
  if (!splat?.legacy || step.legacy) return true;
  return earlier.slice(position).some(({ kind, legacy }) => kind === 'index' && !legacy);
}

/** The key of each block at a path, if they are all static and written out. */
const keysInOrder: Query<readonly Scalar[]> = {
  keep: 'facts',
  compute(project, key) {
    const [directory, { mode, type, name }, path, member] = JSON.parse(key) as [string, Identity, string, string];
    const declarations = documentsHolding(project, directory, type).flatMap((document) =>
      blocksLabelled(document, mode, type)
        .filter(({ labels }) => labels[1]?.text === name)
        .map((block) => declare(project, document, block)),
    );
    const scopes = declarations.flatMap((declaration) => descend(rootScope(declaration), path.split('.')));
    if (scopes.some((scope) => isDynamic(scope) || scope.parent?.body !== scopes[0]?.parent?.body)) return [];
    return scopes.map(({ declaration, body }) => literalOf(declaration.document, attributeNamed(body, member)) ?? null);
  },
};

function lookups({ project, file }: RuleContext, { reference }: Read, index: Step, spec: BecameSet): Fix[] {
  const { steps, traversal, mode, type, name } = reference;
  if (openSplat(steps.slice(0, steps.indexOf(index))) !== -1) return [];
  const document = documentAt(project, file.path);
  const wrap = (title: string, before: string, after: string, keepIndex = false): Fix => ({
    title,
    safety: 'review',
    // Two fixes of one traversal would each need their own opening call.
    claims: [{ path: file.path, start: traversal.start, end: traversal.end }],
    edits: [
      ...replaceFragment(document, { start: traversal.start, end: traversal.start }, before),
      ...replaceFragment(document, { start: index.start, end: keepIndex ? index.start : index.end }, after),
    ],
  });

  const query = JSON.stringify([directoryOf(file.path), { mode, type, name }, spec.path, spec.key]);
  const key =
    spec.key !== undefined && /^\d+$/.test(index.text) ? project.get(keysInOrder, query)[Number(index.text)] : null;
  if (key !== null && key !== undefined) {
    const test = `${spec.key ?? ''} == ${writeScalar(key)}`;
    return [wrap(`Select the element with \`${test}\``, 'one([for item in ', ` : item if item.${test}])`)];
  }
  const single = index.text === '0' ? [wrap('Take the only element with `one()`', 'one(', ')')] : [];
  // It validates, but picks an element that nobody chose, so it is never applied in bulk.
  return [...single, { ...wrap('Index `tolist()`, whose order may differ', 'tolist(', ')', true), needsInput: true }];
}
