import { rootKey, rootsInUse, type RootUse } from '../../engine/check/roots';
import type { PreviewBasis } from '../../protocol';
import { versionLabel } from '../../report/labels';
import type { Folders } from '../folders';
import type { EditorRun } from './run';
import { digestOf } from './text-edits';

/** Tells whether a run gives what a preview showed. An edit elsewhere that changes nothing of that is taken in. */

function usesOf({ workspace, paths }: EditorRun): Map<string, RootUse> {
  const uses = rootsInUse(workspace.checker.project, paths);
  return new Map(uses.map((use) => [rootKey(use.dependency, use.root.root), use]));
}

export function basisOf(run: EditorRun): PreviewBasis {
  const files = run.result.files.map(({ path, before, after }) => [path, digestOf(before) + digestOf(after)] as const);
  const versions = [...usesOf(run)].map(([key, { root }]) => [key, versionLabel(root)] as const);
  return { files: Object.fromEntries(files), versions: Object.fromEntries(versions) };
}

/** A clause that names what has changed since the preview, if anything has that matters to it. */
export function whatChanged(shown: PreviewBasis, run: EditorRun, folders: Folders): string | undefined {
  const now = basisOf(run);
  const path = Object.keys({ ...shown.files, ...now.files }).find((it) => shown.files[it] !== now.files[it]);
  for (const [key, { dependency, root }] of usesOf(run)) {
    const [was, is] = [shown.versions[key], versionLabel(root)];
    if (was !== undefined && was !== is)
      return `${dependency.title} in ${folders.display(root.root)} has gone from ${was} to ${is}`;
  }
  return path && `${folders.display(path)} or its fixes have changed`;
}
