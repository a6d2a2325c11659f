import { isDeepStrictEqual } from 'node:util';
import type { FindingOutline } from '../engine/model/finding';
import { isWithin } from '../engine/text/paths';
import type { FindingScope } from '../protocol';
import { resolveLink } from '../workspace/walk';
import type { Session } from './session';

/** The test for a scope's findings. */
export function inScope(session: Session, scope: FindingScope): (finding: FindingOutline) => boolean {
  const { upgrade, module, rule, uri, range } = scope;
  const root = module === undefined ? undefined : session.documents.pathOf(module);
  const path = uri === undefined ? undefined : session.documents.pathOf(uri);
  return (finding) =>
    (upgrade === undefined || finding.rule.upgrade.id === upgrade) &&
    (rule === undefined || finding.rule.id === rule) &&
    (module === undefined || finding.module === root) &&
    (uri === undefined || finding.path === path) &&
    (range === undefined || isDeepStrictEqual(session.buffers.toRange(finding.path, finding.range), range));
}

/** The files that may hold a scope's findings, as the disk has them now. */
export async function pathsIn(session: Session, { module, uri }: FindingScope): Promise<string[]> {
  if (uri !== undefined) {
    const path = session.documents.pathOf(uri);
    return path !== undefined && session.covers(path) ? [path] : [];
  }
  await session.runTask(() => session.relist());
  const { folders, listing, buffers } = session;

  const root = module === undefined ? undefined : session.documents.pathOf(module);
  const paths = new Set(listing.files);
  for (const path of buffers.paths) {
    // A dependency's source that was opened from a definition is not part of the workspace.
    const belongs = module !== undefined || folders.paths.length === 0 || folders.holderOf(path) !== undefined;
    if (paths.has(path) || !belongs || !session.covers(path)) continue;
    // A file that is open through a link is fixed once, in that buffer.
    paths.delete(resolveLink(path)?.real ?? path);
    paths.add(path);
  }
  return [...paths].filter((path) => module === undefined || (root !== undefined && isWithin(path, root))).sort();
}
