import type { Selection } from '../../engine/check/selection';
import { fixFiles } from '../../engine/fix/fix-loop';
import { bulkChoice, type FixRequest as Run, type FixResult } from '../../engine/fix/request';
import type { Finding } from '../../engine/model/finding';
import { overlay } from '../../engine/queries/snapshot';
import type { FixRequest } from '../../protocol';
import type { Moment } from '../analysis';
import { inScope, pathsIn } from '../scope';
import type { Session } from '../session';
import { Editable } from './editable';
import { layer, type LayeredFile } from './layers';

/** A bulk fix that is worked out, and not yet applied. */
export interface Draft {
  readonly request: FixRequest;
  readonly moment: Moment;
  readonly editable: Editable;
  readonly paths: readonly string[];
  /** What `breakwater fix` would do. Its changes are the ticked ones. */
  readonly safe: FixResult;
  readonly files: readonly LayeredFile[];
  /** Finds, in text whose pins may be raised, what this draft was about. */
  readonly afterwards: { readonly selection: Selection; readonly concerns: (finding: Finding) => boolean };
}

function upgradeInFile({ rule, path }: Finding): string {
  return `${rule.upgrade.id} ${path}`;
}

/** Edits move findings, so one that is known by its range is recognised once, and by identity from then on. */
function once(matches: (finding: Finding) => boolean): (finding: Finding) => boolean {
  let chosen: Finding | undefined;
  return (finding) => (chosen ??= matches(finding) ? finding : undefined) === finding;
}

/** Two runs of the one fix loop: the safe fixes, and then on their result those that need review or the bump. */
export async function draftFixes(session: Session, request: FixRequest, stopIfCancelled: () => void): Promise<Draft> {
  const { scope, target, safeOnly } = request;
  const paths = await pathsIn(session, scope);
  const moment = session.analysis.moment();
  const editable = new Editable(moment.buffers, session.folders);
  const run = (changes: Pick<Run, 'snapshot' | 'paths' | 'selection' | 'choose'>): Promise<FixResult> =>
    fixFiles({
      ...changes,
      host: moment.host,
      bump: target !== undefined,
      mayWrite: (path) => editable.obstacle(path) === undefined,
      choose(finding) {
        stopIfCancelled();
        return changes.choose(finding);
      },
    });
  const wanted = (): ((finding: Finding) => boolean) =>
    scope.range ? once(inScope(session, scope)) : inScope(session, scope);

  const selection = target ? { to: { [target.dependency]: target.version } } : moment.selection;
  const [isWanted, chooseSafe] = [wanted(), bulkChoice(false)];
  const safe = await run({
    snapshot: moment.snapshot,
    paths: target && scope.module !== undefined ? ownPaths(session, moment, paths, request) : paths,
    selection,
    choose: (finding) => (isWanted(finding) ? chooseSafe(finding) : undefined),
  });

  const left = safe.remaining.flatMap(({ findings }) => findings);
  const known = [...left, ...safe.applied.flatMap(({ finding }) => finding ?? [])];
  const subjects = new Set(known.map(upgradeInFile));
  const afterwards = {
    selection: target ? { ...selection, upgrades: [...new Set(known.map(({ rule }) => rule.upgrade.id))] } : selection,
    concerns: (finding: Finding) => subjects.has(upgradeInFile(finding)),
  };
  const draft = { request, moment, editable, paths, safe, afterwards };
  if (safeOnly || (scope.range && safe.applied.length > 0)) return { ...draft, files: layer(safe.files, []) };

  const isStillWanted = wanted();
  const rest = await run({
    snapshot: overlay(moment.snapshot, new Map(safe.files.map(({ path, after }) => [path, after]))),
    paths: [...new Set(left.map(({ path }) => path))],
    selection: afterwards.selection,
    choose: (finding) =>
      afterwards.concerns(finding) && isStillWanted(finding) ? finding.fixes.find((fix) => !fix.needsInput) : undefined,
  });
  return { ...draft, files: layer(safe.files, rest.files) };
}

/** The directory of a module also holds its nested modules, whose pins must stay. */
function ownPaths(session: Session, { checker }: Moment, paths: string[], request: FixRequest): string[] {
  const { project } = checker;
  const root = session.documents.pathOf(request.scope.module ?? '');
  return paths.filter((path) => {
    const dependency = project.settings(path).catalog.dependencies.find(({ id }) => id === request.target?.dependency);
    return dependency && project.ecosystemOf(dependency).moduleOf(project, path) === root;
  });
}
