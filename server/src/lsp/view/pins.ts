import { rootKey } from '../../engine/check/roots';
import { unlessSkipped } from '../../engine/model/errors';
import { groupBy } from '../../engine/model/group-by';
import { nameOf } from '../../engine/text/paths';
import { LineIndex, type Range } from '../../engine/text/positions';
import type { FileSpan } from '../../engine/text/spans';
import { CONFIG_FILE } from '../../workspace/config/format';
import type { ServerState } from '../server-state';
import type { Roots } from './legs';
import { workspaceStatus, type RootStatus } from './root-status';

/** A place that names a dependency's version, with those of its roots that have the same upgrade before them. */
export interface PinPlace {
  readonly range: Range;
  readonly roots: Roots;
}

/** The pins in a file, less those of roots that are current. */
export function pinsIn(state: ServerState, path: string): PinPlace[] {
  const { project } = state.analysis;
  if (!state.covers(path) || project.settings(path).mistake) return [];
  const pinned = project.ecosystemsOf(path).flatMap((it) => unlessSkipped(() => it.rootsPinnedBy(project, path)) ?? []);
  // Most files pin nothing, and are asked about after every few keys.
  if (pinned.length === 0 && nameOf(path) !== CONFIG_FILE) return [];

  const spansOf = ({ dependency, root: { root } }: RootStatus): FileSpan[] => {
    const stated = project.settingsIn(root).versions.get(dependency.id)?.place;
    const written = pinned.includes(root)
      ? unlessSkipped(() => project.ecosystemOf(dependency).pinsOf(project, root, dependency))
      : [];
    return [stated ?? [], written ?? []].flat().filter((span) => span.path === path);
  };
  const lines = new LineIndex(unlessSkipped(() => project.text(path)) ?? '');
  const all = [...workspaceStatus(state).roots.values()]
    .filter(({ next }) => next !== undefined)
    .flatMap((status) => spansOf(status).map((span) => ({ status, range: lines.range(span) })));
  const alike = groupBy(all, ({ status, range }) => `${range.start.line} ${status.next?.id ?? ''}`);
  return [...alike.values()].map(([{ range, status }, ...others]) => {
    const rest = new Map(others.map((it) => [rootKey(it.status.dependency, it.status.root.root), it.status]));
    rest.delete(rootKey(status.dependency, status.root.root));
    return { range, roots: [status, ...rest.values()] };
  });
}
