import { Checker } from '../../engine/check/checker';
import { absolutePath } from '../../engine/text/paths';
import { planMarkdown } from '../../report/plan';
import { resultOf, statusOf, type Status } from '../result';
import { openScope, type ScopeFlags } from '../scope';
import { display, print } from '../terminal';

export async function plan(paths: readonly string[], flags: ScopeFlags): Promise<Status> {
  const scope = await openScope(paths, flags);
  const { project, selection } = scope;
  const reports = new Checker(project, selection).checkAll(scope.files);
  const within = paths.map(absolutePath);
  print(planMarkdown({ project, selection, reports, within, display }, scope.unreadable).trimEnd());
  return statusOf(resultOf(reports, scope), flags.failOn);
}
