import {
  clustersOf,
  groupBy,
  type Cluster,
  type Finding,
  type RunbookContext,
} from '../../../server/src/languages/yaml/api';
import { asoObjectsIn, isNameCertain, keyOf, resourcesOf, type Resource } from './resources';

/** ASO objects that go to one cluster. Those of two deployments may be in two, so no command names both. */
export interface Deployment extends Pick<Cluster, 'directory' | 'entry' | 'files'> {
  /** Completes "the cluster that gets". */
  readonly label: string;
  readonly resources: readonly Resource[];
}

export function deploymentsOf({ project, paths, display }: RunbookContext): Deployment[] {
  const all = clustersOf(project, paths).map(({ objects, destination, ...cluster }) => ({
    ...cluster,
    label: `\`${display(cluster.directory) || '.'}\`${destination === undefined ? '' : ` as \`${destination}\``}`,
    resources: objects.flatMap(resourcesOf),
  }));
  const loose = all.filter(({ entry, resources }) => entry === undefined && resources.length > 0);
  return [...all.filter(({ entry }) => entry !== undefined), ...joinManifests(loose)];
}

/** Manifests that no build has are taken to be for one cluster, unless two directories have the same object. */
function joinManifests(files: readonly Deployment[]): Deployment[] {
  const named = files.flatMap(({ directory, resources }) =>
    resources.filter(isNameCertain).map((resource) => ({ directory, key: keyOf(resource) })),
  );
  const isRepeated = [...groupBy(named, ({ key }) => key).values()].some((alike) =>
    alike.some(({ directory }) => directory !== alike[0].directory),
  );
  return [...groupBy(files, ({ directory }) => isRepeated && directory).values()].map((alike) => ({
    directory: alike[0].directory,
    label: isRepeated ? alike[0].label : 'these manifests',
    files: new Set(alike.flatMap((file) => [...file.files])),
    resources: alike.flatMap(({ resources }) => resources),
  }));
}

/** Gives the objects that a finding is about, or undefined if it is in a patch for objects that the files do not show. */
export function subjectFinder(
  { project, paths }: RunbookContext,
  deployments: readonly Deployment[],
): (finding: Finding) => Resource[] | undefined {
  const places = deployments.flatMap((deployment) =>
    deployment.resources.flatMap((resource) =>
      [resource.manifest, ...resource.changedBy].map((place) => ({ place, resource, deployment })),
    ),
  );
  const placesIn = groupBy(places, ({ place }) => place.path);
  const checked = new Set<string | undefined>(paths);
  return ({ path, span, subject, roots }) => {
    const holds = ({ start, end }: Finding['span']): boolean => start <= span.start && span.start <= end;
    const [, kind] = /^([A-Z]\w*)\./.exec(subject) ?? [];
    const found = (placesIn.get(path) ?? []).filter(
      ({ place, resource }) => holds(place) && (kind ?? resource.kind) === resource.kind,
    );
    // A base also serves overlays that were not asked about, or whose cluster is past this upgrade.
    const due = found.filter(
      ({ deployment: { entry, directory } }) => checked.has(entry) || roots.some(({ root }) => root === directory),
    );
    if (found.length > 0) return (due.length > 0 ? due : found).map(({ resource }) => resource);
    // A manifest that a build reads and does not put out has been deleted by a patch.
    const isManifest = asoObjectsIn(project, path, span.start).some(
      ({ root, document, partial }) => !partial && !document.host && holds(root),
    );
    return isManifest && deployments.some(({ files }) => files.has(path)) ? [] : undefined;
  };
}
