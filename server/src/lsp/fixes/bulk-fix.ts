import { LSPErrorCodes, ResponseError, type CancellationToken } from 'vscode-languageserver';
import type { Checker } from '../../engine/check/checker';
import type { Reach, Selection } from '../../engine/check/selection';
import type { FixRequest, FixResult } from '../../engine/fix/request';
import { firstFix, type Applicability, type Finding } from '../../engine/model/finding';
import { overlay } from '../../engine/queries/snapshot';
import type { BulkFixRequest, FindingScope, Target } from '../../protocol';
import type { WorkspaceState } from '../workspace-state';
import { inScope, pathsIn } from '../scope';
import type { Session } from '../session';
import { WITHOUT_INPUT } from './actions';
import { combineRuns, type PreviewFile } from './combine-runs';

type FindingTest = (finding: Finding) => boolean;

/** A bulk fix that is worked out, and not yet applied. */
export interface BulkFix {
  readonly request: BulkFixRequest;
  readonly state: WorkspaceState;
  readonly paths: readonly string[];
  /** What `breakwater fix` would do. Its changes are the ticked ones. */
  readonly safe: FixResult;
  readonly files: readonly PreviewFile[];
  /** How to find the same findings in the fixed text, whose raised pins would select the next upgrade's. */
  readonly afterwards: { readonly selection: Selection; readonly concerns: FindingTest };
}

/** Two runs of the one fix loop: the safe fixes, and then on their result those that need review or the bump. */
export async function prepareBulkFix(
  session: Session,
  request: BulkFixRequest,
  token?: CancellationToken,
): Promise<BulkFix> {
  const { scope, target, safeOnly } = request;
  // A module is upgraded with its roots, and so with every other module that they pull in.
  const wanted = target ? { ...scope, module: undefined } : scope;
  const paths = await pathsIn(session, wanted);
  const state = session.analysis.readAfresh();
  const { project } = state.checker;
  const bump = target !== undefined;
  const chooser = (allowed: readonly Applicability[], concerns: FindingTest = () => true): FixRequest['choose'] => {
    const isWanted = followScope(session, wanted);
    return (finding) => {
      if (token?.isCancellationRequested) throw new ResponseError(LSPErrorCodes.RequestCancelled, 'Cancelled.');
      return concerns(finding) && isWanted(finding) ? firstFix(finding, ...allowed) : undefined;
    };
  };

  const module = scope.module === undefined ? undefined : session.documents.pathOf(scope.module);
  const { own, selection } = target
    ? upgradeOf(state.checker, paths, target, module)
    : { own: paths, selection: state.checker.selection };
  const safe = await state.fixFiles({ paths: own, selection, bump, choose: chooser(['safe']) });

  const left = safe.remaining.flatMap(({ findings }) => findings);
  const known = [...left, ...safe.applied.flatMap(({ finding }) => finding ?? [])];
  const upgradeInFile = ({ rule, path }: Finding): string => `${rule.upgrade.id} ${path}`;
  const concerned = new Set(known.map(upgradeInFile));
  const afterwards = {
    selection: target ? { ...selection, upgrades: [...new Set(known.map(({ rule }) => rule.upgrade.id))] } : selection,
    concerns: (finding: Finding) => concerned.has(upgradeInFile(finding)),
  };
  const bulkFix = { request, state, paths, safe, afterwards };
  if (safeOnly || (scope.range && safe.applied.length > 0)) return { ...bulkFix, files: combineRuns(safe.files, []) };

  const snapshot = overlay(project.snapshot, new Map(safe.files.map(({ path, after }) => [path, after])));
  const unfixed = [...new Set(left.map(({ path }) => path))];
  const choose = chooser(WITHOUT_INPUT, afterwards.concerns);
  // This run sees only some files, so it must not raise a pin that the first one held back.
  const reach = narrowed(selection, new Set(safe.bumps.map(({ root }) => root.root)));
  const second = target ? { ...afterwards.selection, reach } : afterwards.selection;
  const rest = await state.fixFiles({ snapshot, paths: unfixed, selection: second, bump, choose });
  return { ...bulkFix, files: combineRuns(safe.files, rest.files) };
}

/** Edits move other findings into a range, so a scope of one finding matches only the first that is found there. */
function followScope(session: Session, scope: FindingScope): FindingTest {
  const matches = inScope(session, scope);
  let first: Finding | undefined;
  return scope.range ? (finding) => (first ??= matches(finding) ? finding : undefined) === finding : matches;
}

/** The files and the selection for raising the roots of one module, or all roots. */
function upgradeOf(
  { project, selection: { earlier, reach } }: Checker,
  paths: readonly string[],
  target: Target,
  module: string | undefined,
): { own: readonly string[]; selection: Selection } {
  const selection = { to: { [target.dependency]: target.version }, earlier, reach };
  if (module === undefined) return { own: paths, selection };
  const dependency = project.settingsIn(module).catalog.dependencies.find(({ id }) => id === target.dependency);
  if (!dependency) return { own: [], selection };
  const ecosystem = project.ecosystemOf(dependency);
  const inModule = paths.filter((path) => ecosystem.moduleOf(project, path) === module);
  const above = inModule.flatMap((path) => ecosystem.rootsOf(project, path));
  const roots = new Set(above.filter((root) => reach?.selects(root) ?? true));
  const own = paths.filter((path) => ecosystem.rootsOf(project, path).some((root) => roots.has(root)));
  return {
    own: [...new Set([...inModule, ...own])].sort(),
    selection: { ...selection, reach: narrowed(selection, roots) },
  };
}

function narrowed({ reach }: Selection, roots: ReadonlySet<string>): Reach {
  return { selects: (root) => roots.has(root), isGiven: (path) => reach?.isGiven(path) ?? true };
}
