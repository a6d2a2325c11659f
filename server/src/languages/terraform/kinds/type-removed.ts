import * as z from 'zod';
import { defineKind } from '../../../engine/check/kind';
import type { Command } from '../../../engine/model/fix';
import { shellLine } from '../../../engine/text/shell-words';
import { replaceItem } from '../edits/builders';
import { instancesOf } from '../semantics/callers';
import { addressOf } from '../semantics/declarations';
import { programFor } from '../semantics/files';
import { isReferenced, referencesOf, subjectOf } from '../semantics/references';
import { declarationsOf, type Scope } from '../semantics/scope';
import { targetSchema, triggersFor, typeNames } from './shared/fields';
import type { Offer } from './shared/hits';

export const typeRemoved = defineKind({
  name: 'type-removed',
  description:
    'Finds the blocks of a removed type, and references to them. `{type}` in the message and title is filled in.',
  schema: targetSchema({
    safety: z.enum(['review', 'none']).default('review').describe('With `none`, deleting the block is not offered.'),
  }),
  triggers: (spec, dependency) => triggersFor(spec, dependency),
  *check(context, spec) {
    const { messageTemplate, message } = context.rule;
    const describe = (type: string): string => (messageTemplate ?? message).replaceAll('{type}', type);
    for (const scope of declarationsOf(context, spec)) {
      const { declaration } = scope;
      const forget = (prefix: string): string[][] => [['state', 'rm', prefix + addressOf(declaration)]];
      const commands = declaration.mode === 'resource' ? stateCommands(scope, forget) : [];
      const offer = spec.safety === 'review' ? offerRemoval(scope) : {};
      yield scope.hit(scope.head, { message: describe(declaration.type), commands, ...offer });
    }
    for (const { typeSpan, traversal, type } of referencesOf(context, spec)) {
      if (typeSpan) yield { span: typeSpan, subject: subjectOf(traversal), message: describe(type) };
    }
  },
  generalMessage(template, spec) {
    const types = new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(
      typeNames(spec).map((type) => `\`${type}\``),
    );
    return template.replace(/`?\{type\}`?/g, () => types);
  },
});

/** Commands for each root module that holds the declaration, given the prefix of its addresses there. */
export function stateCommands(scope: Scope, words: (prefix: string) => readonly (readonly string[])[]): Command[] {
  return instancesOf(scope.project, scope.directory).flatMap(({ directory, prefix }) =>
    words(prefix).map((line) => ({ line: shellLine([programFor(scope.project, directory), ...line]), directory })),
  );
}

function offerRemoval(scope: Scope): Offer {
  const { document, block } = scope;
  if (isReferenced(scope)) return { noFix: 'Other blocks still refer to it.' };
  if (block.broken) return {};
  return { fixes: [{ title: 'Remove the block', safety: 'review', edits: replaceItem({ document }, block, []) }] };
}
