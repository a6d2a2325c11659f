import { withRisks, type Fix, type Risk } from '../../../engine/model/fix';
import { isSetElsewhere } from '../module/declarations';
import { isIgnored, isRead } from '../module/references';
import type { Declaration, Scope } from '../module/scopes';

/** A fix that its rule leaves for review says in its title what the rule gives as the risk. */
export function withRisk(fix: Fix, { risk }: { readonly risk?: string }, ...doubts: readonly Risk[]): Fix {
  return withRisks(fix, fix.safety === 'review' && risk, ...doubts);
}

/** Deleting or renaming an argument in one file lets through the value that it hid in another. */
export function overrideDoubt({ parent, declaration }: Scope, ...names: readonly string[]): Risk {
  const { project, document } = declaration;
  const shared = parent ? undefined : names.find((name) => isSetElsewhere(project, document.path, declaration, name));
  return shared !== undefined && `another file sets \`${shared}\` too, and may then decide`;
}

/** Until the upgrade, an expression that reads a deleted argument quietly gets another value. */
export function readDoubt(declaration: Declaration, path: string): Risk {
  return isRead(declaration, path) && 'what reads it may get another value';
}

export const IGNORED = 'with `ignore_changes` the new setting may be skipped, or force a replacement';

/** Terraform keeps the value in state for an ignored argument, and an argument that is new has none there. */
export function ignoreDoubt(declaration: Declaration, ...paths: readonly string[]): Risk {
  const { project, document } = declaration;
  const ignored =
    paths.some((path) => isIgnored(declaration, path)) ||
    isSetElsewhere(project, document.path, declaration, 'lifecycle');
  return ignored && IGNORED;
}
