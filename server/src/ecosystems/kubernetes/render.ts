import type { Project } from '../../engine/queries/project';
import { isChart, type Build } from '../../languages/yaml/semantics/kustomize/builds';
import type { Reference } from '../../languages/yaml/semantics/kustomize/reference';
import { buildOf, filesOfBuild } from './build-files';
import { patched, type GatheredDeployer } from './patches';
import { distinctPins, type Pin } from './pin';
import { surveyOf } from './survey';

/** What some files come to once Kustomize has gathered and patched them, as far as versions depend on it. */
export interface Rendering {
  readonly deployers: readonly GatheredDeployer[];
  readonly pins: readonly Pin[];
  /** The patches and kustomizations that could not be read, and so were not applied. */
  readonly unread: readonly Reference[];
}

const EMPTY: Rendering = { deployers: [], pins: [], unread: [] };

/** Renders each build of a repository once, however many others include it. */
export class Renderer {
  private readonly rendered = new Map<string, Rendering>();
  private readonly rendering = new Set<string>();

  constructor(private readonly project: Project) {}

  /** `onto` is what a component among the files works on. */
  render(paths: readonly string[], onto = EMPTY): Rendering {
    const isComponent = (path: string): boolean => buildOf(this.project, path)?.component === true;
    const gathered = join([onto, ...paths.filter((path) => !isComponent(path)).map((path) => this.renderOnce(path))]);
    return paths.filter(isComponent).reduce((below, path) => this.renderFile(path, below), gathered);
  }

  /** Applies patches, and adds the pins that stand beside them. An image that is set there replaces those below. */
  customize(below: Rendering, build: Build | undefined, own: readonly Pin[]): Rendering {
    const { references = [], patchFiles = [], transformed } = build ?? {};
    let { deployers } = below;
    for (const reference of references) deployers = deployers.flatMap((one) => patched(this.project, one, reference));
    const added = [...own, ...patchFiles.flatMap((path) => surveyOf(this.project, path).pins)];
    const isReplaced = ({ form, operator }: Pin): boolean =>
      form === 'image' && added.some((pin) => pin.form === form && pin.operator.id === operator.id);
    return {
      deployers: deployers.map(({ effects, ...deployer }) => ({
        ...deployer,
        effects: {
          names: transformed && transformed.names !== 'same' ? 'affixed' : effects.names,
          labels: effects.labels || transformed?.labels === true,
        },
      })),
      pins: [...below.pins.filter((pin) => !isReplaced(pin)), ...added],
      unread: [...below.unread, ...references.filter(({ unread }) => unread)],
    };
  }

  private renderOnce(path: string): Rendering {
    const rendering = this.rendered.get(path) ?? this.renderFile(path, EMPTY);
    this.rendered.set(path, rendering);
    return rendering;
  }

  private renderFile(path: string, below: Rendering): Rendering {
    const { deployers, pins } = surveyOf(this.project, path);
    const build = buildOf(this.project, path);
    const effects = { names: 'same', labels: false } as const;
    const own = { ...EMPTY, deployers: deployers.map((deployer) => ({ ...deployer, effects })) };
    if (!build) return { ...own, pins };
    // Kustomize refuses a build that includes itself.
    if (this.rendering.has(path)) return below;
    this.rendering.add(path);
    const inputs = isChart(path) ? filesOfBuild(this.project, path) : build.inputs;
    const gathered = this.render(inputs, join([below, own]));
    this.rendering.delete(path);
    return this.customize(gathered, build, pins);
  }
}

/** What arrives by several ways is kept once, or else bases that share bases would multiply it. */
function join(parts: readonly Rendering[]): Rendering {
  const keyOf = ({ object, fields, build }: GatheredDeployer): string =>
    JSON.stringify([object.path, object.offset, build, [...fields.values()]]);
  return {
    deployers: [...new Map(parts.flatMap(({ deployers }) => deployers).map((one) => [keyOf(one), one])).values()],
    pins: distinctPins(parts.flatMap(({ pins }) => pins)),
    unread: [...new Set(parts.flatMap(({ unread }) => unread))],
  };
}
