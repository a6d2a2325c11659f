import type { Ecosystem } from '../../engine/ecosystem';
import { directoryOf } from '../../engine/paths';

const MANIFEST = /\.(?:ya?ml|tpl|json|patch)$|\/Kustomization$/i;

/** Manifests name API versions but never the operator's release, so only `breakwater.yaml` can state it. */
export const kubernetesOperators: Ecosystem = {
  moduleOf: (_project, path) => directoryOf(path),

  uses(project, path, { sources }) {
    const text = MANIFEST.test(path) ? project.text(path) : undefined;
    if (text === undefined) return false;
    return sources.some((source) => text.includes(source) && apiVersionIn(source).test(text));
  },

  detect: (_project, root) => ({ root }),

  bump: (_project, _root, { dependency }, version) => ({
    edits: [],
    commands: [],
    notes: [`Manifests do not pin the operator. Install ${dependency.title} ${version} in the cluster yourself.`],
  }),
};

/** Matches an `apiVersion`, or the `group` of a patch's target, in a group that is or ends in `source`. */
function apiVersionIn(source: string): RegExp {
  const suffix = source.replace(/[^\w-]/g, '\\$&');
  return new RegExp(`(?:apiVersion|group)["']?:\\s*(?:&\\S+\\s+)?["']?(?:[\\w.-]+\\.)?${suffix}(?![\\w.-])`);
}
