import * as go from '../../../server/src/languages/go/api';
import * as yaml from '../../../server/src/languages/yaml/api';

/** Where a repository gives its operator the right to create events. */

export const EVENTS_GROUP = 'events.k8s.io';
const MARKER = /^\/\/ ?\+kubebuilder:rbac:(.*)/;

export interface Grant {
  readonly path: string;
  /** The core group is the empty string. */
  readonly groups: readonly string[];
  /** The end of the comment, if it is a marker, and the namespace that it is for. */
  readonly marker?: { readonly file: go.File; readonly end: number; readonly namespace: string | undefined };
}

function allowsEvents(resources: readonly string[], verbs: readonly string[]): boolean {
  return (
    resources.some((each) => ['events', '*'].includes(each)) && verbs.some((each) => ['create', '*'].includes(each))
  );
}

/** The markers of a file's module. */
export function markerGrants(from: go.File): Grant[] {
  return go.filesHolding(from, 'module', 'kubebuilder:rbac').items.flatMap((file) =>
    file.outline.comments.flatMap(({ start, end }): Grant[] => {
      const text = file.text.slice(start, end).trimEnd();
      const [, options] = MARKER.exec(text) ?? [];
      if (options === undefined) return [];
      // A list is written `a;b` or `{a,b}`, with or without quotes.
      const list = (name: string): string[] =>
        new RegExp(`\\b${name}=(\\{[^}]*|[^,]*)`)
          .exec(options)?.[1]
          ?.replace(/[{"\s]/g, '')
          .split(/[;,]/) ?? [];
      if (!allowsEvents(list('resources'), list('verbs'))) return [];
      const groups = list('groups').map((group) => (group === 'core' ? '' : group));
      return [{ path: file.path, groups, marker: { file, end: start + text.length, namespace: list('namespace')[0] } }];
    }),
  );
}

/** The groups in which a file may grant events, other than by a marker. */
const groupsInFile: yaml.Query<readonly string[]> = {
  keep: 'facts',
  compute(project, path) {
    const text = yaml.unlessSkipped(() => project.text(path)) ?? '';
    // Whatever names the group may grant it: Go code that builds a role, a chart's values, a template of any language.
    if (/events\.k8s\.io(?![/\w])/.test(text.replace(/\+kubebuilder:rbac:.*/g, ''))) return [EVENTS_GROUP];
    if (!yaml.isYamlFile(path) || !text.includes('apiGroups')) return [];
    const objects = yaml.unlessSkipped(() => yaml.objectsIn(project, path, () => true)) ?? [];
    return objects
      .filter(({ kind }) => kind === 'Role' || kind === 'ClusterRole')
      .flatMap(({ root }) => yaml.itemsAt(root, 'rules'))
      .flatMap((rule) => {
        // A templated value may be anything.
        const list = (key: string): string[] => yaml.itemsAt(rule, key).map((item) => yaml.literalAt(item) ?? '*');
        return allowsEvents(list('resources'), list('verbs')) ? list('apiGroups') : [];
      });
  },
};

const MAY_HOLD_ROLES = /(?<!_test)\.(go|ya?ml|json|tpl|tmpl|jsonnet|libsonnet|cue|tf)$/i;

const grantsInRepository: yaml.Query<readonly Grant[]> = {
  keep: 'facts',
  compute: (project, repository) =>
    project
      .walk(repository)
      .filter((path) => MAY_HOLD_ROLES.test(path))
      .map((path) => ({ path, groups: project.get(groupsInFile, path) }))
      .filter(({ groups }) => groups.length > 0),
};

/** The manifests and other files of a file's repository. */
export function otherGrants({ project, path }: go.File): readonly Grant[] {
  return project.get(grantsInRepository, project.repositoryOf(path));
}
