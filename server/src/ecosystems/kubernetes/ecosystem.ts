import type { Ecosystem } from '../../engine/check/ecosystem';
import { escapeRegExp } from '../../engine/text/escape';
import { directoryOf } from '../../engine/text/paths';
import { isYamlFile } from '../../languages/file-types';

/** Manifests name API versions but never the operator's release, so only `breakwater.yaml` can state it. */
export const kubernetesOperators: Ecosystem = {
  handles: isYamlFile,
  moduleOf: (_project, path) => directoryOf(path),
  rootsOf: (_project, path) => [directoryOf(path)],
  rootsPinnedBy: () => [],

  uses(project, path, { sources }) {
    const text = isYamlFile(path) ? project.text(path) : undefined;
    if (text === undefined) return false;
    return sources.some((source) => text.includes(source) && apiVersionIn(source).test(text));
  },

  detect: (_project, root) => ({ root }),

  bump: (_project, { goals }) => ({
    edits: [],
    commands: [],
    notes: goals.map(
      ({ upgrade, version }) =>
        `Manifests do not pin the operator. Install ${upgrade.dependency.title} ${version} in the cluster yourself.`,
    ),
  }),
};

/** Matches an `apiVersion`, or the `group` of a patch's target, in a group that is or ends in `source`. */
function apiVersionIn(source: string): RegExp {
  const suffix = escapeRegExp(source);
  return new RegExp(`(?:apiVersion|group)["']?:\\s*(?:&\\S+\\s+)?["']?(?:[\\w.-]+\\.)?${suffix}(?![\\w.-])`);
}
