import type { Project } from '../../../../engine/queries/project';
import type { FileSpan } from '../../../../engine/text/spans';
import { SettingsLoader } from '../kustomize/loader';
import { childAt, listAt, type LocatedNode } from '../kustomize/located';
import { textAt, UNKNOWN, valueOf } from './values';

/** A kustomization, or the like settings of a Flux or Argo CD resource. */
export interface SettingsLayer {
  readonly at: LocatedNode;
  /** For settings that a build has put together, the places that they come from. */
  readonly places?: readonly FileSpan[];
}

export interface SettingsItem extends LocatedNode, Pick<SettingsLayer, 'places'> {}

/**
 * What one build is told to do. Flux and Argo CD write their settings into the kustomization of the directory, so their
 * `namePrefix` takes the place of its own, and their patches come after its own.
 */
export class BuildSettings {
  constructor(
    private readonly project: Project,
    readonly directory: string,
    private readonly layers: readonly SettingsLayer[],
  ) {}

  text(key: string): string | undefined {
    return this.layers.map(({ at }) => textIn(childAt(at, key))).findLast((text) => text !== undefined);
  }

  items(key: string): SettingsItem[] {
    return this.layers.flatMap(({ at, places }) => listAt(at, key).map((item) => ({ ...item, places })));
  }

  values(key: string): LocatedNode[] {
    return this.layers.flatMap(({ at }) => childAt(at, key) ?? []);
  }

  /** Whether a template or a variable stands where one of these lists should. */
  hidesList(...keys: string[]): boolean {
    return keys
      .flatMap((key) => this.values(key))
      .some((at) => at.node.type !== 'sequence' && textIn(at) !== undefined);
  }

  /** What an item stands for. Undefined unless all of it could be read. */
  load(find: (loader: SettingsLoader) => LocatedNode[]): LocatedNode[] | undefined {
    const unread: LocatedNode[] = [];
    const found = find(new SettingsLoader(this.project, this.directory, (at) => unread.push(at)));
    return unread.length === 0 && found.length > 0 ? found : undefined;
  }
}

export function textIn(at: LocatedNode | undefined): string | undefined {
  return at?.document.tree.problem ? UNKNOWN : textAt(at && valueOf(at));
}
