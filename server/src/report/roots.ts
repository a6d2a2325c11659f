import type { HeldFix } from '../engine/fix/request';
import type { Finding } from '../engine/model/finding';
import type { RootVersion } from '../engine/model/root-version';
import { describeVersion } from './labels';
import { listSome } from './plain-text';

/** Sentences that name roots. Text is plain, with backticks around names. */

type Display = (path: string) => string;

const NAMED_ROOTS = 3;

/** "`envs/prod` (5.x, from `~> 5.42` in `envs/prod/versions.tf`)" */
export function describeRoots(roots: readonly RootVersion[], display: Display): string {
  const describe = (root: RootVersion): string => `\`${display(root.root)}\` (${describeVersion(root, display)})`;
  return listSome(roots.map(describe), NAMED_ROOTS);
}

/** "`envs/dev`, `envs/prod`" */
export function listRoots(roots: readonly RootVersion[], display: Display): string {
  return listSome(
    roots.map(({ root }) => `\`${display(root)}\``),
    NAMED_ROOTS,
  );
}

/** Whether a finding's roots are worth naming: its file is not simply the root's own. */
export function isShared({ module, roots }: Pick<Finding, 'module' | 'roots'>): boolean {
  return roots.some(({ root }) => root !== module);
}

/** The other roots whose version a finding's first fix waits for. */
export function rootsInTheWay({ module, roots, fixes: [fix] }: Finding): readonly RootVersion[] {
  return fix && isShared({ module, roots: [...roots, ...fix.waitsFor] }) ? fix.waitsFor : [];
}

/** Why a fix or a bump was not applied. */
export function describeHeld({ needs, reason, inTheWay }: HeldFix, display: Display): string {
  return [
    needs && `It needs the fix of \`${needs.rule.id}\` at ${display(needs.path)}:${needs.range.start.line}.`,
    reason,
    inTheWay && `In the way: ${describeRoots(inTheWay, display)}.`,
  ]
    .filter(Boolean)
    .join(' ');
}
