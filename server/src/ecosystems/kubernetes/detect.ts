import { unlessSkipped } from '../../engine/model/errors';
import type { RootVersion, VersionSource } from '../../engine/model/root-version';
import type { Dependency } from '../../engine/model/rule';
import { compareVersions } from '../../engine/model/version';
import type { Project } from '../../engine/queries/project';
import { LineIndex } from '../../engine/text/positions';
import { releasesOf, whyUnknown, type Pin } from './pin';
import { rootPins } from './roots';

export function detect(project: Project, root: string, { id }: Dependency): RootVersion {
  const pins = rootPins(project, root, id);
  // `breakwater.yaml` can say what a template comes to. It cannot say how a merge conflict will be settled.
  const isStated = project.settingsIn(root).versions.has(id);
  const unknown = pins.find((pin) => pin.unreadable !== undefined || (!isStated && !releasesOf(pin)));
  if (unknown) {
    const remedy = unknown.unreadable === undefined ? ' State the version in breakwater.yaml.' : '';
    return { root, unreadable: { path: unknown.value.path, reason: whyUnknown(unknown) + remedy } };
  }
  const readable = pins.filter(releasesOf);
  const first = readable.find((pin) => releasesOf(pin)?.version !== undefined) ?? readable[0];
  if (!first) return { root };
  const [minimum] = readable.flatMap((pin) => releasesOf(pin)?.minimum ?? []).sort(compareVersions);
  return { root, version: releasesOf(first)?.version, minimum, source: sourceOf(project, first) };
}

function sourceOf(project: Project, { value, locked }: Pin): VersionSource {
  const { path, start, text } = locked ?? value;
  const { line } = new LineIndex(unlessSkipped(() => project.text(path)) ?? '').position(start);
  return { path, text: text || '*', line };
}
