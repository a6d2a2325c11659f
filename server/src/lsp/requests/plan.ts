import { planMarkdown } from '../../report/plan';
import { pathsIn } from '../scope';
import type { Session } from '../session';

export async function plan(session: Session): Promise<string> {
  const paths = await pathsIn(session, {});
  const { checker, selection } = session.analysis.moment();
  const reports = checker.checkAll(paths);
  const display = (path: string): string => session.folders.fromRoot(path);
  return planMarkdown({ project: checker.project, selection, reports, display }, session.listing.unreadable);
}
