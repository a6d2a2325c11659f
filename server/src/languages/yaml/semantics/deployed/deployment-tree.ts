import { unlessSkipped } from '../../../../engine/model/errors';
import type { Project } from '../../../../engine/queries/project';
import { ancestors, childOf, directoryOf, isWithin, resolvePath } from '../../../../engine/text/paths';
import { isChart, isKustomization } from '../kustomize/builds';
import { literalPrefixOf } from '../objects/objects';
import type { Builder, BuildResult } from './builder';
import { forget, idOf, type BuiltObject } from './built-object';
import { deployersOf, mayRename, settingsLayerOf, type Deployer } from './deployers';
import { isCertain, textAt } from './values';
import { substituteVariables } from './variables';

/** One build, as it is applied by hand or by a deployer. */
export interface Placement {
  readonly deployer?: Deployer;
  readonly directory: string;
  readonly destination?: string;
  readonly result: BuildResult;
}

/** A deployer that may or may not mean the files whose paths start so. */
export interface Doubt {
  readonly prefix: string;
  /** Otherwise it only gives a namespace to the objects that have none. */
  readonly renames: boolean;
}

/** A deployer could deploy a renamed copy of itself for ever. */
const DEEPEST = 8;

/** All that follows from applying one file: its build, what the deployers in that deploy, and so on. */
export class DeploymentTree {
  readonly placements: Placement[] = [];
  readonly doubts: Doubt[] = [];
  readonly files: ReadonlySet<string>;
  readonly directory: string;
  private readonly repository: string;
  private readonly followed = new Set<string>();

  constructor(
    private readonly project: Project,
    private readonly builder: Builder,
    readonly entry: string,
  ) {
    this.repository = project.repositoryOf(entry);
    const first: Placement = { directory: directoryOf(entry), result: builder.build([entry]) };
    // The files of `flux bootstrap` hold a deployer that deploys them again, with all that is beside them.
    const bootstrap = first.result.objects
      .flatMap(deployersOf)
      .filter(({ destination }) => destination === undefined)
      .filter(({ path }) => isCertain(path) && isWithin(entry, resolvePath(this.repository, `./${path}`)))
      .flatMap((deployer) => (this.isHere(deployer, [first]) ? (this.place(deployer, [first]) ?? []) : []))
      .find(({ result }) => result.files.has(entry));
    this.directory = (bootstrap ?? first).directory;
    this.follow([bootstrap ?? first]);
    this.files = new Set(this.placements.flatMap(({ result }) => [...result.files]));
  }

  /** `chain` is a placement and those that lead to it, the innermost first. */
  private follow(chain: readonly [Placement, ...Placement[]]): void {
    const [placement] = chain;
    this.placements.push(placement);
    if (placement.deployer) this.followed.add(keyOf(placement.deployer, placement.destination));
    for (const deployer of placement.result.objects.flatMap(deployersOf)) {
      if (this.followed.has(keyOf(deployer, placement.destination))) continue;
      const isHere = this.isHere(deployer, chain);
      const isFollowed = isHere && isCertain(deployer.path) && chain.length <= DEEPEST;
      const inner = isFollowed ? this.place(deployer, chain) : undefined;
      if (inner) this.follow([inner, ...chain]);
      else if (isHere !== false) this.addDoubt(deployer);
    }
  }

  /**
   * Whether a deployer's source is this repository, or undefined if the files do not say. The outermost one is taken
   * to mean it if it has that path. Every repository has `./`, so that counts only for the one of `flux bootstrap`.
   */
  private isHere({ source, path }: Deployer, chain: readonly Placement[]): boolean | undefined {
    const outer = chain[0]?.deployer?.source;
    if (source === outer && isCertain(source)) return true;
    if (/^(?:OCIRepository|Bucket|ExternalArtifact)\//.test(source) && outer !== undefined) return undefined;
    const [address, outerAddress] = [source, outer].map((one) => one && addressOf(one, chain));
    if (address && outerAddress) return address === outerAddress;
    const isTop = resolvePath(this.repository, `./${path}`) === this.repository;
    return !isTop || source === 'GitRepository/flux-system' || undefined;
  }

  private addDoubt(deployer: Deployer): void {
    const known = literalPrefixOf(deployer.path).replace(/^\.?\/|^\.$/, '');
    const prefix = childOf(this.repository, isCertain(deployer.path) ? known.replace(/(?<=[^/])$/, '/') : known);
    this.doubts.push({ prefix, renames: mayRename(deployer) });
  }

  private place(deployer: Deployer, chain: readonly Placement[]): Placement | undefined {
    const directory = resolvePath(this.repository, `./${deployer.path}`);
    const inputs = isWithin(directory, this.repository) ? this.inputsIn(directory, deployer.recursive) : [];
    if (inputs.length === 0) return undefined;
    const layer = unlessSkipped(() => settingsLayerOf(this.project, deployer));
    const built = this.builder.build(inputs, layer && { ...layer, directory });
    const inCluster = (): BuiltObject[] =>
      [...new Set([...chain, ...this.placements])]
        .filter(({ destination }) => destination === chain[0]?.destination)
        .flatMap(({ result }) => result.objects);
    let objects = layer ? substituteVariables(built.objects, deployer.object, inCluster) : built.objects.map(forget);
    if (deployer.object.mayBeDeleted) objects = objects.map((object) => ({ ...object, mayBeDeleted: true }));
    const destination = deployer.destination ?? chain[0]?.destination;
    return { deployer, directory, destination, result: { ...built, objects } };
  }

  /** A directory without a kustomization is deployed whole, and each kustomization below it stands for its own. */
  private inputsIn(directory: string, recursive: boolean): string[] {
    const { project, builder } = this;
    const entryOf = (folder: string): string | undefined =>
      project.list(folder).find((path) => (isKustomization(path) || isChart(path)) && builder.isBuild(path));
    const own = entryOf(directory);
    if (own !== undefined) return [own];
    const inputOf = (path: string): string =>
      [...ancestors(directoryOf(path))]
        .filter((folder) => isWithin(folder, directory))
        .map(entryOf)
        .findLast(Boolean) ?? path;
    const files = recursive ? project.walk(directory) : project.list(directory);
    return [...new Set(files.filter((path) => /\.ya?ml$/.test(path)).map(inputOf))];
  }
}

/** A deployer that deploys its own manifest is met again there. */
function keyOf({ object, path, destination }: Deployer, from: string | undefined): string {
  return JSON.stringify([object.manifest.path, object.manifest.start, idOf(object), path, destination ?? from]);
}

/** A repository's address without what differs between its SSH and HTTPS forms. */
function addressOf(source: string, chain: readonly Placement[]): string | undefined {
  const isSource = (object: BuiltObject): boolean => `${idOf(object).kind}/${idOf(object).name}` === source;
  const named = chain.flatMap(({ result }) => result.objects.find(isSource) ?? [])[0];
  const url = source.startsWith('GitRepository/') ? textAt(named?.data, 'spec', 'url') : source;
  if (url === undefined || !isCertain(url)) return undefined;
  return url
    .toLowerCase()
    .replace(/^(?:\w+:\/\/)?(?:[^@/]+@)?|(?:\.git)?\/?$/g, '')
    .replace(':', '/');
}
