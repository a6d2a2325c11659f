import type { RuleContext } from '../../../engine/check/kind';
import type { Span } from '../../../engine/text/spans';
import { unquoteCode } from '../syntax/embedded';
import { stepsOf } from '../syntax/traversals';
import { blocksOfType, type AccessStep, type Expression } from '../syntax/tree';
import { stepReaching } from './references';
import { declarationsOf, type Scope, type TargetPath } from './scope';

/** An entry of `ignore_changes` that passes through a path. `step` is the path's last name. */
export interface IgnoreEntry {
  readonly scope: Scope;
  readonly entry: Span;
  readonly steps: readonly AccessStep[];
  readonly step: AccessStep;
  readonly position: number;
}

export function ignoreEntriesAt(context: RuleContext, target: TargetPath): IgnoreEntry[] {
  if (!context.file.text.includes('ignore_changes')) return [];
  return declarationsOf(context, target).flatMap((scope) => entriesThrough(scope, target.path));
}

/** Whether `ignore_changes` covers a path from the top: by naming it or a block around it, or with `all`. */
export function isIgnored({ top }: Scope, path: string): boolean {
  if (ignoreLists(top).some((list) => list.kind === 'variable' && list.name === 'all')) return true;
  return path
    .split('.')
    .flatMap((_, index, names) => entriesThrough(top, names.slice(0, index + 1).join('.')))
    .some(({ steps, position }) => steps.slice(position + 1).every(({ kind }) => kind !== 'name'));
}

function ignoreLists({ document, block }: Scope): Expression[] {
  const attributes = blocksOfType(block, 'lifecycle').flatMap((it) => it.attributes.get('ignore_changes') ?? []);
  return attributes.map(({ value }) => unquoteCode(document, value));
}

function entriesThrough(scope: Scope, path: string): IgnoreEntry[] {
  const entries = ignoreLists(scope).flatMap((list) => (list.kind === 'tuple' ? list.items : []));
  return entries.flatMap((entry) => {
    const steps = stepsOf(scope.document, unquoteCode(scope.document, entry));
    const reached = stepReaching(steps, path);
    return reached ? [{ scope, entry, steps, ...reached }] : [];
  });
}
