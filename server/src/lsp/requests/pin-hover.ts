import type { CancellationToken } from 'vscode-languageserver';
import { Checker } from '../../engine/check/checker';
import { hasReached } from '../../engine/model/root-version';
import { distinctUnchecked } from '../../engine/model/unchecked';
import { releaseLabel, versionLabel } from '../../report/labels';
import { inline, table } from '../../report/markdown';
import { count } from '../../report/plain-text';
import { bumpedVersions } from '../../report/plan-steps';
import { listRoots } from '../../report/roots';
import { describeUnchecked } from '../../report/unchecked';
import { checkInTurns } from '../cancellation';
import { filesIn, inScope, reachIn } from '../scope';
import type { ServerState } from '../server-state';
import { countBreaks, type Roots } from '../view/legs';
import { scopeOf } from '../view/root-status';

/** Each step from a pin to the newest release, with the counts that a plan to that release would give. */
export async function pinHover(state: ServerState, roots: Roots, token: CancellationToken): Promise<string> {
  const [{ dependency, root, path }] = roots;
  const { project, selection: usual } = state.analysis.readAfresh().checker;
  const scope = scopeOf(roots);
  const steps = project.settings(path).catalog.steps(dependency.id);
  const ahead = steps.filter(({ version }) => roots.some((status) => !hasReached(status.root, version)));
  const to = { [dependency.id]: steps.at(-1)?.target ?? '' };
  const selection = { to, earlier: usual.earlier, reach: reachIn(state, usual, scope) };
  const paths = filesIn(state, project, scope);
  const checker = new Checker(project, selection, { bumped: bumpedVersions({ project, paths }, selection) });
  const reports = await checkInTurns(checker, paths, token);

  const findings = reports.flatMap((report) => report.findings).filter(inScope(state, scope));
  const rows = ahead.map((step) => {
    const { breaks, automatic } = countBreaks(findings.filter(({ rule }) => rule.upgrade.id === step.id));
    return [inline(releaseLabel(step)), breaks, automatic];
  });
  const skipped = reports.filter((report) => report.skipped.length > 0).length;
  const unchecked = distinctUnchecked(reports.flatMap((report) => report.unchecked));
  const gaps = [skipped > 0 && count(skipped, 'file'), describeUnchecked(unchecked)].filter(Boolean);
  const names = listRoots(
    roots.map((status) => status.root),
    (other) => state.folders.display(other),
  );
  return [
    `**${inline(`${dependency.title} ${versionLabel(root)}`)}** in ${inline(names)}`,
    table(['Upgrade to', 'Breaks', 'Automatic'], rows),
    ...(gaps.length > 0 ? [inline(`Not checked: ${gaps.join('; ')}.`)] : []),
  ].join('\n\n');
}
