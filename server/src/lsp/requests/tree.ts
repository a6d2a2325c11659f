import { rootKey } from '../../engine/check/roots';
import { groupBy } from '../../engine/model/group-by';
import type { Params, ViewRow } from '../../protocol';
import { describeVersion } from '../../report/labels';
import { count, printable } from '../../report/plain-text';
import { openSteps, pendingRuns } from '../follow-ups';
import { oncePerRevision, type ServerState } from '../server-state';
import { currentLeg, legOf, legsLabel, type Leg, type Roots } from '../view/legs';
import { scopeOf, workspaceStatus, type Checked, type RootStatus } from '../view/root-status';
import { byPlace, byRule, findingRow, notCheckedRows, plain, ruleRow } from '../view/rows';
import { Stages, upgradeRequest, type Branch } from '../view/stages';

/** With more roots than this, the row for all of them is the one that starts open. */
const FEW_ROOTS = 3;

const topRows = oncePerRevision(readTopRows);
const knownChildren = new WeakMap<Branch, readonly Branch[]>();

export function tree(state: ServerState, { ids = [] }: Params<'breakwater/tree'>): ViewRow[] {
  let rows: readonly Branch[] = topRows(state);
  for (const id of ids) {
    const parent = rows.find((row) => row.id === id);
    rows = parent ? childrenOf(parent) : [];
  }
  return rows.map(({ children: _children, ...row }) => row);
}

function childrenOf(row: Branch): readonly Branch[] {
  const { children = [] } = row;
  const rows = knownChildren.get(row) ?? (typeof children === 'function' ? children() : children);
  knownChildren.set(row, rows);
  return rows;
}

function readTopRows(state: ServerState): Branch[] {
  const { roots, elsewhere } = workspaceStatus(state);
  const steps = openSteps(
    state,
    pendingRuns(state).flatMap((run) => run.steps),
  );
  const withSteps = new Set(steps.map(({ dependency, root }) => rootKey({ id: dependency }, root)));
  const hasWork = ({ dependency, root, next, raisedFrom, findings, skipped, unchecked }: RootStatus): boolean =>
    (next ?? raisedFrom) !== undefined ||
    findings.length + skipped.length + unchecked.length > 0 ||
    withSteps.has(rootKey(dependency, root.root));
  const shown = [...roots.values()]
    .filter(hasWork)
    .sort((a, b) => a.root.root.localeCompare(b.root.root) || a.dependency.id.localeCompare(b.dependency.id));
  const byDependency = groupBy(shown, ({ dependency }) => dependency.id);
  const isOneOfMany = ({ dependency }: RootStatus): boolean =>
    (byDependency.get(dependency.id)?.length ?? 0) > FEW_ROOTS;
  return [
    ...[...byDependency.values()]
      .filter((all) => all.length > 1)
      .map((all) => rootsRow(state, all, isOneOfMany(all[0]))),
    ...shown.map((status) => rootsRow(state, [status], !isOneOfMany(status))),
    ...rowsWithoutRoot(state, elsewhere),
  ];
}

/** One root, or all the roots of a dependency, where one rule is one row however many roots it is found in. */
function rootsRow(state: ServerState, roots: Roots, isOpen: boolean): Branch {
  const [{ dependency, root }, other] = roots;
  const display = (path: string): string => state.folders.display(path);
  const legs = roots.map(currentLeg);
  const description = `${legsLabel(state, legs)} · ${dependency.title}`;
  const label = other ? `All ${count(roots.length, 'root')}` : printable(display(root.root));
  const skipped = [...new Set(roots.flatMap((status) => status.skipped))];
  const unchecked = [...new Set(roots.flatMap((status) => status.unchecked))];
  const isUnderWay = legs.every(({ kind }) => kind === 'under-way');
  return {
    id: other ? dependency.id : rootKey(dependency, root.root),
    label,
    description: plain(description),
    tooltip: [label, description, ...(other ? [] : [`Version: ${describeVersion(root, display)}`])]
      .map(plain)
      .join('\n'),
    icon: other ? 'layers' : 'package',
    state: isOpen ? 'expanded' : 'collapsed',
    actions: { upgrade: isUnderWay ? undefined : upgradeRequest(roots), plan: scopeOf(roots) },
    children: () => [
      ...new Stages(state, roots, legs).rows(),
      ...notCheckedRows(state, skipped, unchecked),
      ...nextUpgradeRows(state, roots),
    ],
  };
}

/** What comes once the upgrade under way is finished. */
function nextUpgradeRows(state: ServerState, roots: Roots): Branch[] {
  const legs = roots.filter(({ raisedFrom }) => raisedFrom).map((status) => legOf(status, 'ahead'));
  const ahead = legs.filter(({ status, findings }: Leg) => status.next !== undefined || findings.length > 0);
  const [first, ...others] = ahead.map(({ status }) => status);
  if (!first) return [];
  const own: Roots = [first, ...others];
  return [
    {
      id: 'next',
      label: 'Next upgrade',
      description: plain(legsLabel(state, ahead)),
      icon: 'arrow-right',
      state: 'collapsed',
      actions: { upgrade: upgradeRequest(own) },
      children: () => new Stages(state, own, ahead).rows(),
    },
  ];
}

function rowsWithoutRoot(state: ServerState, { findings, skipped, unchecked }: Checked): Branch[] {
  const rules = byRule(findings).map((alike) => ({
    ...ruleRow(alike),
    children: () => byPlace(alike).map((finding, index) => findingRow(state, finding, index)),
  }));
  return [...rules, ...notCheckedRows(state, skipped, unchecked)];
}
