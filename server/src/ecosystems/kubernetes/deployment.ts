import type { Project } from '../../engine/queries/project';
import { ancestors, childOf, directoryOf, isWithin, resolvePath } from '../../engine/text/paths';
import { isYamlFile } from '../../languages/file-types';
import { buildsIn, type Build } from '../../languages/yaml/semantics/kustomize/builds';
import { literalPrefixOf } from '../../languages/yaml/semantics/objects/objects';
import { buildOf, filesOfBuild } from './build-files';
import {
  destinationOf,
  instancesOf,
  pinsOf,
  sourcesOf,
  variablesOf,
  withVariables,
  type Deployer,
  type Source,
} from './deployer';
import { operatorsFor } from './operators';
import { isAnotherProduct, type Pin } from './pin';
import type { Renderer, Rendering } from './render';
import { substitute, type Variables } from './value';

/** Stands for a destination that a template fills in, which may be any cluster. */
export const ANY_CLUSTER = '*';

/** Where something is deployed. */
interface Destination {
  /** The directory of the root that it belongs to. */
  readonly root: string;
  /** The name or address of a cluster. For the one that a root is applied to, that root's directory. */
  readonly cluster: string;
}

/** The files of one directory or build that go to a destination. */
export interface Placement extends Destination, Pick<Rendering, 'unread'> {
  readonly files: ReadonlySet<string>;
}

type ClusterPin = Pin & Pick<Destination, 'cluster'>;

/** A deployer that installs an operator. */
export interface Installer {
  readonly name: string | undefined;
  readonly pin: Pin;
}

/** All that follows from applying some files of one directory: their builds, and what the deployers in those deploy. */
export class Deployment {
  readonly placements: Placement[] = [];
  readonly pins: ClusterPin[] = [];
  readonly installers: Installer[] = [];
  /** How the paths begin that have a variable which the files do not define. */
  readonly unresolved: string[] = [];
  readonly root: string;
  private readonly repository: string;
  private readonly done = new Set<string>();
  private readonly underWay = new Set<string>();

  constructor(
    private readonly project: Project,
    private readonly renderer: Renderer,
    entries: readonly [string, ...string[]],
  ) {
    this.repository = project.repositoryOf(entries[0]);
    const rendering = renderer.render(entries);
    const bootstrap = this.findBootstrap(entries, rendering);
    this.root = bootstrap?.directory ?? directoryOf(entries[0]);
    const destination = { root: this.root, cluster: this.root };
    if (bootstrap) this.follow(bootstrap.deployer, destination);
    else this.place(entries, rendering, destination, new Map());
  }

  get files(): string[] {
    return this.placements.flatMap(({ files }) => [...files]);
  }

  /**
   * Flux keeps a cluster in step through a deployer in the very directory that it deploys. That directory is the root,
   * and the deployer's variables hold for all of it.
   */
  private findBootstrap(
    entries: readonly string[],
    { deployers }: Rendering,
  ): { deployer: Deployer; directory: string } | undefined {
    for (const deployer of deployers.filter((one) => !destinationOf(one))) {
      for (const source of sourcesOf(deployer)) {
        const directory = this.directoryOf(deployer, source);
        if (directory === undefined || !entries.every((path) => isWithin(path, directory))) continue;
        const files = this.withBuildFiles(this.inputsIn(directory, source.recursive));
        if (entries.every((path) => files.has(path))) return { deployer, directory };
      }
    }
    return undefined;
  }

  private place(inputs: readonly string[], rendering: Rendering, destination: Destination, variables: Variables): void {
    this.placements.push({ ...destination, files: this.withBuildFiles(inputs), unread: rendering.unread });
    const pins = rendering.pins.map((pin) => ({ ...pin, value: substitute(pin.value, variables) }));
    this.addPins(pins, destination.cluster);
    for (const deployer of rendering.deployers) {
      for (const instance of instancesOf(withVariables(deployer, variables))) this.follow(instance, destination);
    }
  }

  private follow(deployer: Deployer, from: Destination): void {
    const { project, renderer } = this;
    const { path, offset, name } = deployer.object;
    const elsewhere = destinationOf(deployer);
    const cluster = elsewhere ? (elsewhere.opaque ? ANY_CLUSTER : elsewhere.text) : from.cluster;
    const id = `${path}:${offset}`;
    const key = JSON.stringify([id, from, deployer.build, [...deployer.fields.values()]]);
    if (this.underWay.has(id) || this.done.has(key)) return;
    this.done.add(key);

    const pins = operatorsFor(project, path).flatMap((operator) => pinsOf(deployer, operator));
    this.addPins(pins, cluster);
    this.installers.push(...pins.map((pin) => ({ name, pin })));

    const sources = sourcesOf(deployer).flatMap((source) => {
      if (source.directory.opaque) this.addUnresolved(source);
      const directory = this.directoryOf(deployer, source);
      const inputs = directory === undefined ? [] : this.inputsIn(directory, source.recursive);
      if (directory === undefined || inputs.length === 0) return [];
      const components = source.components.flatMap(({ text }) => this.entryOf(resolvePath(directory, text)) ?? []);
      return [{ directory, inputs: [...inputs, ...components] }];
    });
    if (sources.length === 0) this.addPins(deployer.pins, cluster);
    this.underWay.add(id);
    for (const { directory, inputs } of sources) {
      const rendering = renderer.customize(renderer.render(inputs), this.patchesOf(deployer), deployer.pins);
      // What goes to another cluster runs on that cluster's operator, so it is a root of its own.
      this.place(inputs, rendering, elsewhere ? { root: directory, cluster } : from, variablesOf(deployer));
    }
    this.underWay.delete(id);
  }

  private addPins(pins: readonly Pin[], cluster: string): void {
    for (const pin of pins) if (!isAnotherProduct(pin)) this.pins.push({ ...pin, cluster });
  }

  private addUnresolved({ directory }: Source): void {
    this.unresolved.push(childOf(this.repository, literalPrefixOf(directory.text).replace(/^\.?\//, '')));
  }

  private patchesOf({ build }: Deployer): Build | undefined {
    return this.project.get(buildsIn, build.replace(/:\d+$/, '')).find(({ id }) => id === build);
  }

  /**
   * A path starts at the top of a repository, and if this one has it, this one is taken to be meant. Every repository
   * has `./`, so that counts only for the deployer that `flux bootstrap` writes.
   */
  private directoryOf({ object }: Deployer, { directory: { text, opaque } }: Source): string | undefined {
    const directory = resolvePath(this.repository, `./${text}`);
    const isMeant =
      directory === this.repository ? object.name === 'flux-system' : isWithin(directory, this.repository);
    return isMeant && !opaque ? directory : undefined;
  }

  private entryOf(directory: string): string | undefined {
    return this.project.list(directory).find((path) => buildOf(this.project, path));
  }

  /** A directory without a kustomization is deployed whole, and each kustomization below it stands for its own. */
  private inputsIn(directory: string, recursive: boolean): string[] {
    const entry = this.entryOf(directory);
    if (entry !== undefined) return [entry];
    const files = (recursive ? this.project.walk(directory) : this.project.list(directory)).filter(isYamlFile);
    const inputOf = (path: string): string => {
      const between = [...ancestors(directoryOf(path))].filter((other) => isWithin(other, directory));
      return between.map((other) => this.entryOf(other)).findLast(Boolean) ?? path;
    };
    return [...new Set(files.map(inputOf))];
  }

  private withBuildFiles(inputs: readonly string[]): Set<string> {
    const files = new Set(inputs);
    for (const path of files) for (const other of filesOfBuild(this.project, path)) files.add(other);
    return files;
  }
}
