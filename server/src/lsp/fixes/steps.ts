import { rootKey, type RootUse } from '../../engine/check/roots';
import type { Selection } from '../../engine/check/selection';
import type { RootBump } from '../../engine/fix/bump';
import type { Finding } from '../../engine/model/finding';
import { groupBy } from '../../engine/model/group-by';
import type { Step } from '../../protocol';
import { Rollout, type FileSet } from '../../report/rollout';
import type { ServerState } from '../server-state';
import { stepsOf } from '../steps';

interface Changes {
  readonly fixed: readonly Finding[];
  readonly left?: readonly Finding[];
  readonly bumps?: readonly RootBump[];
}

interface FindingInRoot extends Pick<RootUse, 'dependency' | 'root'> {
  readonly finding: Finding;
}

/** What some fixes and bumps take outside the files, root by root. */
export function stepsOfFixes({ folders }: ServerState, files: FileSet, selection: Selection, changes: Changes): Step[] {
  const rollout = new Rollout(files, selection);
  const [fixedIn, leftIn] = [byRoot(changes.fixed), byRoot(changes.left ?? [])];
  const bumps = new Map(changes.bumps?.map((bump) => [rootKey(bump.dependency, bump.root.root), bump]));
  const uses = new Map([...[...fixedIn].map(([key, [first]]) => [key, first] as const), ...bumps] as [
    string,
    Pick<RootUse, 'dependency' | 'root'>,
  ][]);
  return [...uses].flatMap(([key, use]) => {
    const bump = bumps.get(key);
    const move = bump && rollout.moveOf(bump, bump.version);
    const fixed = fixedIn.get(key)?.map(({ finding }) => finding) ?? [];
    const source = {
      use,
      moves: move ? [move] : [],
      passes: bump?.passes ?? [],
      fixed,
      left: leftIn.get(key)?.map(({ finding }) => finding) ?? [],
      commands: [...fixed.flatMap(({ commands }) => commands), ...(bump?.commands ?? [])],
      notes: bump?.notes,
    };
    return stepsOf(source, rollout, selection.earlier, folders).steps;
  });
}

function byRoot(findings: readonly Finding[]): Map<string, [FindingInRoot, ...FindingInRoot[]]> {
  const all = findings.flatMap((finding) =>
    finding.roots.map((root) => ({ dependency: finding.rule.upgrade.dependency, root, finding })),
  );
  return groupBy(all, ({ dependency, root }) => rootKey(dependency, root.root));
}
