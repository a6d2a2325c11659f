import type { HostedProject } from '../check/host';
import { rootKey, rootVersion } from '../check/roots';
import { isPast, type Selection } from '../check/selection';
import { describeUnreadable } from '../check/version-conflicts';
import type { Finding } from '../model/finding';
import { pathsOf } from '../model/fix';
import { groupBy } from '../model/group-by';
import { reachedVersion, type RootVersion } from '../model/root-version';
import { atLeast } from '../model/version';
import { bumpKey, type RootBump } from './bump';
import { OUTSIDE, type Obstacle } from './obstacles';

/** Why a root's pins must stay as they are. */

export type HeldBumps = [RootBump, Obstacle][];

function changesAnything({ fix, commands }: RootBump): boolean {
  return fix.edits.length + commands.length > 0;
}

/** What can be told before any pin is raised. */
export function obstacleToBump(bump: RootBump, { reach }: Selection): Obstacle | undefined {
  const { dependency, root, obstacle } = bump;
  if (root.unreadable) return { reason: describeUnreadable(dependency, root.unreadable, root.root) };
  if (changesAnything(bump) && reach?.selects(root.root) === false) return { reason: OUTSIDE, outside: root.root };
  return obstacle === undefined ? undefined : { reason: obstacle };
}

/** The bumps that edit a pin which a root that stays depends on too, such as one in a file that both include. */
export function draggingOthers(
  before: HostedProject,
  after: HostedProject,
  raised: readonly RootBump[],
  staying: readonly RootBump[],
): HeldBumps {
  const moving = new Set(raised.map(bumpKey));
  const statedIn = groupBy(
    staying,
    ({ root, dependency }) => before.settingsIn(root.root).versions.get(dependency.id)?.place?.path,
  );
  const edited = raised.flatMap((bump) => pathsOf(bump.fix).map((path) => ({ bump, path })));
  return [...groupBy(edited, ({ bump, path }) => `${bump.dependency.id} ${path}`).values()].flatMap((editors) => {
    const [{ bump, path }] = editors;
    const { dependency } = bump;
    const ecosystem = before.ecosystemOf(dependency);
    const coverage = before.settings(bump.path).catalog.coverage(dependency.id);
    const isDragged = (old: RootVersion): boolean => {
      const now = rootVersion(after, dependency, old.root);
      const [from, to] = [reachedVersion(old), reachedVersion(now)];
      if (from === undefined || to === undefined) return from !== to;
      return coverage.crossesBreak(from, to) || !atLeast(old.minimum ?? from, now.minimum ?? to);
    };
    const pinned = ecosystem.handles(path) ? ecosystem.rootsPinnedBy(before, path) : [];
    const inTheWay = [...new Set([...pinned, ...(statedIn.get(path) ?? []).map(({ root }) => root.root)])]
      .map((root) => rootVersion(before, dependency, root))
      .filter((root) => !moving.has(bumpKey({ dependency, root })) && isDragged(root));
    const obstacle = { reason: 'It shares a pin with a root that is not being upgraded.', inTheWay };
    return inTheWay.length === 0 ? [] : editors.map(({ bump }): HeldBumps[number] => [bump, obstacle]);
  });
}

/** The bumps that need a safe fix which the run has not made. `whyHeld` knows of those that it tried. */
export function lackingFixes(
  bumps: readonly RootBump[],
  left: readonly Finding[],
  whyHeld: (finding: Finding) => Obstacle | undefined,
): HeldBumps {
  const byRoot = new Map(bumps.filter(changesAnything).map((bump) => [rootKey(bump.dependency, bump.root.root), bump]));
  const held = new Map<RootBump, Obstacle>();
  for (const finding of left.filter(({ impact }) => impact !== 'note')) {
    const { rule, fixes, hasUnwritableFix, noFix } = finding;
    const safe = fixes.find(({ safety }) => safety === 'safe');
    if (!safe && !hasUnwritableFix) continue;
    const waitsFor = new Set(safe?.waitsFor.map(({ root }) => root));
    for (const root of finding.roots) {
      const bump = byRoot.get(rootKey(rule.upgrade.dependency, root.root));
      // A fix that waits for this very root needs a later release than the bump's.
      if (!bump || held.has(bump) || isPast(rule, root) || waitsFor.has(root.root)) continue;
      const cause = safe?.needsBump
        ? { reason: 'That would break a root which is not being upgraded.', inTheWay: safe.waitsFor }
        : (whyHeld(finding) ?? { reason: noFix ?? 'That was not among the chosen fixes.' });
      held.set(bump, { ...cause, needs: finding });
    }
  }
  return [...held];
}
