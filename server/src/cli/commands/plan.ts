import { Checker } from '../../engine/checker';
import { planMarkdown } from '../../report/plan';
import { enginePath } from '../../workspace/native-paths';
import { Arguments } from '../arguments';
import { outcomeOf, statusOf, thresholdOf } from '../outcome';
import type { Status } from '../run';
import { openScope, SCOPE_FLAGS } from '../scope';
import { display, print } from '../terminal';

export async function plan(words: readonly string[]): Promise<Status> {
  const args = new Arguments('plan', words, { ...SCOPE_FLAGS, since: 'value' } as const);
  const threshold = thresholdOf(args);
  const scope = await openScope(args, args.value('since'));
  const { project, selection } = scope;
  const reports = await new Checker(project, selection).checkAll(scope.files);
  const within = args.positionals.map((path) => enginePath(path));
  print((await planMarkdown({ project, selection, reports, within, display }, scope.unreadable)).trimEnd());
  return statusOf(outcomeOf(reports, scope), threshold);
}
