import { planMarkdown } from '../../report/plan';
import { pathsIn } from '../scope';
import type { Session } from '../session';

export async function plan(session: Session): Promise<string> {
  const paths = await pathsIn(session, {});
  const { checker } = session.analysis.readAfresh();
  const { project, selection } = checker;
  const reports = checker.checkAll(paths);
  const display = (path: string): string => session.folders.fromRoot(path);
  const { unreadable } = session.listing;
  return planMarkdown({ project, selection, reports, unreadable, directories: session.folders.paths, display });
}
