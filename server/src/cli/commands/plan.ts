import { Checker } from '../../engine/check/checker';
import { absolutePath } from '../../engine/text/paths';
import { planMarkdown } from '../../report/plan';
import { bumpedVersions } from '../../report/plan-steps';
import { resultOf, statusOf, type Status } from '../result';
import { openScope, type ScopeFlags } from '../scope';
import { display, print } from '../terminal';

export interface PlanFlags extends ScopeFlags {
  readonly full?: boolean;
}

export async function plan(paths: readonly string[], flags: PlanFlags): Promise<Status> {
  const scope = await openScope(paths, flags);
  const { project, selection, files, directories, unreadable } = scope;
  const { since, full, failOn } = flags;
  const bumped = bumpedVersions({ project, paths: files }, selection);
  const reports = new Checker(project, selection, { bumped }).checkAll(files);
  const within = paths.map(absolutePath);
  print(planMarkdown({ project, selection, reports, unreadable, directories, within, since, full, display }).trimEnd());
  return statusOf(resultOf(reports, scope), failOn);
}
