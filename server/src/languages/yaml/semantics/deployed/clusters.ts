import { unlessSkipped } from '../../../../engine/model/errors';
import { groupBy } from '../../../../engine/model/group-by';
import type { Project, Query } from '../../../../engine/queries/project';
import { directoryOf } from '../../../../engine/text/paths';
import { isYamlFile } from '../../../file-types';
import { DEPLOYER, isChart } from '../kustomize/builds';
import { repositoryAt } from '../kustomize/scope';
import { Builder, type BuildResult } from './builder';
import { forget, NAMESPACE, withValue, type BuiltObject } from './built-object';
import { DeploymentTree, type Doubt, type Placement } from './deployment-tree';
import { isCertain, textAt, UNKNOWN } from './values';

/** An object as a cluster gets it. Read its `data` with `textAt`, and trust a text only if it `isCertain`. */
export interface DeployedObject extends Pick<
  BuiltObject,
  'manifest' | 'data' | 'changedBy' | 'mayBeDeleted' | 'nested'
> {
  /** Its build also has objects that the files do not show. */
  readonly amongUnseen: boolean;
}

/** Objects that the files show to go to one cluster. Two of these may or may not be the same cluster. */
export interface Cluster {
  /** The directory that is deployed. */
  readonly directory: string;
  /** The file that a deployment starts from. Absent for manifests that no build has. */
  readonly entry?: string;
  /** The name or address under which Flux or Argo CD reaches it from another cluster. */
  readonly destination?: string;
  readonly objects: readonly DeployedObject[];
  /** The kustomizations, charts and manifests that are deployed there. */
  readonly files: ReadonlySet<string>;
}

/** What a repository deploys, by each build that no other includes. */
const deployedUnder: Query<{ clusters: Cluster[]; doubts: Doubt[] }> = {
  keep: 'briefly',
  compute(project, repository) {
    const builder = new Builder(project);
    const candidates = entriesUnder(project, builder, repository)
      .map((entry) => new DeploymentTree(project, builder, entry))
      .filter(
        ({ entry, placements, doubts }) =>
          builder.isBuild(entry) || placements.some(({ deployer }) => deployer) || doubts.length > 0,
      );
    const trees = outermost(candidates);
    const doubts = trees.flatMap((tree) => tree.doubts);
    return { clusters: trees.flatMap((tree) => clustersOfTree(tree, doubts)), doubts };
  },
};

/** The trees that no other deploys, unless that one is deployed itself. Of those that deploy each other, one is kept. */
function outermost(trees: readonly DeploymentTree[]): DeploymentTree[] {
  const holders = groupBy(
    trees.flatMap((tree) => [...tree.files].map((file) => ({ tree, file }))),
    ({ file }) => file,
  );
  const verdicts = new Map<DeploymentTree, boolean>();
  const isKept = (tree: DeploymentTree): boolean => {
    if (!verdicts.has(tree)) {
      verdicts.set(tree, false);
      verdicts.set(tree, !holders.get(tree.entry)?.some((holder) => isKept(holder.tree)));
    }
    return verdicts.get(tree) === true;
  };
  return trees.filter(isKept);
}

/** The kustomizations and charts that no other includes, and the other files that may hold a deployer. */
function entriesUnder(project: Project, builder: Builder, repository: string): string[] {
  const { builds, includers, patchFiles } = project.get(repositoryAt, repository);
  return project.walk(repository).filter((path) => {
    if (patchFiles.has(path) || includers.get(path)?.some((outer) => builder.isBuild(outer))) return false;
    if (builds.has(path)) return !builds.get(path)?.component;
    return isYamlFile(path) && DEPLOYER.test(unlessSkipped(() => project.text(path)) ?? '');
  });
}

function clustersOfTree({ entry, directory, placements }: DeploymentTree, doubts: readonly Doubt[]): Cluster[] {
  const objectsOf = ({ deployer, result }: Placement): DeployedObject[] => {
    if (deployer) return finalObjects(result, deployer.defaultNamespace);
    // A chart is installed in whichever namespace its user names.
    return withDoubts(result, entry, doubts, isChart(entry) ? UNKNOWN : undefined);
  };
  // Applications that leave their destination open may each go to a cluster of their own.
  const keyOf = ({ destination, directory: own }: Placement): string | undefined =>
    destination !== undefined && !isCertain(destination) ? `${destination} ${own}` : destination;
  return [...groupBy(placements, keyOf).values()].map((alike) => ({
    entry,
    directory: alike[0].destination === undefined ? directory : alike[0].directory,
    destination: alike[0].destination,
    objects: alike.flatMap(objectsOf),
    files: new Set(alike.flatMap(({ result }) => [...result.files])),
  }));
}

/** A build that seems to stand alone may be the one that a deployer with an unknown path or source means. */
function withDoubts(
  result: BuildResult,
  entry: string,
  doubts: readonly Doubt[],
  namespace?: string,
): DeployedObject[] {
  const own = doubts.filter(({ prefix }) => entry.startsWith(prefix));
  const objects = own.some(({ renames }) => renames) ? result.objects.map(forget) : result.objects;
  return finalObjects({ ...result, objects }, own.length > 0 ? UNKNOWN : namespace);
}

function finalObjects({ objects, open }: BuildResult, defaultNamespace: string | undefined): DeployedObject[] {
  return objects.map((built) => {
    const placed = withValue(built, NAMESPACE, textAt(built.data, ...NAMESPACE) ?? defaultNamespace);
    // Configuration that cannot be seen may make any field follow an object that was renamed.
    const { manifest, data, changedBy, mayBeDeleted, nested } = open ? withValue(placed, ['spec'], UNKNOWN) : placed;
    return { manifest, data, changedBy, mayBeDeleted, nested, amongUnseen: open };
  });
}

/**
 * The clusters that some files are deployed to, each with all that it gets. Each of the files that no build has is a
 * cluster of its own, without an `entry`.
 */
export function clustersOf(project: Project, paths: readonly string[]): Cluster[] {
  const builder = new Builder(project);
  const alone = (path: string, doubts: readonly Doubt[]): Cluster => {
    const result = builder.build([path]);
    return { directory: directoryOf(path), objects: withDoubts(result, path, doubts), files: result.files };
  };
  const exports = new Set(paths.filter((path) => isYamlFile(path) && isExport(project, builder, path)));
  const manifests = paths.filter((path) => isYamlFile(path) && !exports.has(path));
  const deployed = [...groupBy(manifests, (path) => project.repositoryOf(path))].flatMap(([repository, files]) => {
    const { clusters, doubts } = project.get(deployedUnder, repository);
    const { patchFiles, builds, includers } = project.get(repositoryAt, repository);
    const wanted = new Set(files);
    const concerned = clusters.filter(
      (cluster) =>
        [...cluster.files].some((path) => wanted.has(path)) ||
        cluster.objects.some(({ changedBy }) => changedBy.some(({ path }) => wanted.has(path))),
    );
    const inBuilds = new Set(clusters.flatMap((cluster) => [...cluster.files]));
    const loose = files.filter((path) => !inBuilds.has(path) && !patchFiles.has(path) && !builds.has(path));
    // A component that no build includes is for one that is not here, which may do anything to its objects.
    const doubtsAbout = (path: string): readonly Doubt[] =>
      includers.get(path)?.some((outer) => builds.get(outer)?.component) ? [{ prefix: path, renames: true }] : doubts;
    return [...concerned, ...loose.map((path) => alone(path, doubtsAbout(path)))];
  });
  return [...deployed, ...[...exports].map((path) => alone(path, []))];
}

/** Only a cluster gives an object a uid, so the names beside it are final wherever the file lies. */
function isExport(project: Project, builder: Builder, path: string): boolean {
  const objects = unlessSkipped(() => project.text(path))?.includes('uid:') ? builder.build([path]).objects : [];
  return objects.length > 0 && objects.every(({ data }) => isCertain(textAt(data, 'metadata', 'uid') ?? UNKNOWN));
}
