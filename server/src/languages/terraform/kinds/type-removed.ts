import type { Check, Hit } from '../../../engine/check/kind';
import type { Command } from '../../../engine/model/fix';
import type { Project, Query } from '../../../engine/queries/project';
import { directoryOf } from '../../../engine/text/paths';
import { shellLine } from '../../../engine/text/shell-words';
import { replaceTopLevel } from '../edits/builders';
import { instancesOf } from '../module/callers';
import type { Mode } from '../module/declarations';
import { documentsHolding, programFor } from '../module/files';
import { referencesOf, referencesTo, subjectOf } from '../module/references';
import { declarationsOf, type Declaration } from '../module/scopes';
import type { Spec } from '../schema';

export const typeRemoved: Check<Spec<'type-removed'>> = function* (context, spec) {
  const describe = (type: string): string =>
    (context.rule.messageTemplate ?? context.rule.message).replaceAll('{type}', type);
  for (const declaration of declarationsOf(context, spec)) {
    const { block, address, type, mode } = declaration;
    yield {
      span: block.labels[0] ?? block.key,
      subject: address,
      message: describe(type),
      commands: mode === 'resource' ? stateCommands(declaration, (prefix) => [['state', 'rm', prefix + address]]) : [],
      ...(spec.safety === 'review' && removal(declaration)),
    };
  }
  for (const { typeSpan, traversal, type } of referencesOf(context, spec)) {
    if (typeSpan) yield { span: typeSpan, subject: subjectOf(traversal), message: describe(type) };
  }
};

/** Commands for each root module that holds the declaration, given the prefix of its addresses there. */
export function stateCommands(
  { project, document }: Declaration,
  words: (prefix: string) => readonly (readonly string[])[],
): Command[] {
  return instancesOf(project, directoryOf(document.path)).flatMap(({ directory, prefix }) =>
    words(prefix).map((line) => ({ line: shellLine([programFor(project, directory), ...line]), directory })),
  );
}

const referencedNames: Query<ReadonlySet<string>> = {
  keep: 'facts',
  compute(project, key) {
    const [directory, mode, type] = JSON.parse(key) as [string, Mode, string];
    const documents = documentsHolding(project, directory, `${type}.`);
    return new Set(
      documents
        .flatMap((document) => referencesTo(document, mode, type))
        .flatMap(({ name, typeSpan }) => (typeSpan ? name : [])),
    );
  },
};

export function isReferenced(project: Project, { document, mode, type, name }: Declaration): boolean {
  return project.get(referencedNames, JSON.stringify([directoryOf(document.path), mode, type])).has(name);
}

function removal(declaration: Declaration): Pick<Hit, 'fixes' | 'noFix'> {
  const { project, document, block } = declaration;
  if (isReferenced(project, declaration)) return { noFix: 'Other blocks still refer to it.' };
  if (block.broken) return {};
  return { fixes: [{ title: 'Remove the block', safety: 'review', edits: replaceTopLevel(document, block, []) }] };
}
