import { groupBy } from '../../../engine/model/group-by';
import type { Project, Query } from '../../../engine/queries/project';
import { directoryOf } from '../../../engine/text/paths';
import { literalOf, textOf, type Block, type Document } from '../syntax/tree';
import { documentHolding, isOverride, moduleFiles } from './files';

export type BlockMode = 'resource' | 'data' | 'provider';

/** What tells a block from the others of its module. An override file may hold more of the same block. */
export interface Identity {
  readonly mode: BlockMode;
  readonly type: string;
  /** The second label, or for a `provider` block its alias. */
  readonly name: string;
}

export function identityOf({ type: mode, labels, attributes }: Block): Identity {
  const alias = mode === 'provider' ? literalOf(attributes.get('alias')?.value) : undefined;
  return { mode: mode as BlockMode, type: labels[0]?.text ?? '', name: labels[1]?.text ?? String(alias ?? '') };
}

export function addressOf({ mode, type, name }: Identity): string {
  return mode === 'resource' ? `${type}.${name}` : `${mode}.${type}${name && `.${name}`}`;
}

/** The `provider` argument, such as `google.west`. */
export function providerArgument(document: Document, block: Block): string | undefined {
  const provider = block.attributes.get('provider');
  return provider && /[\w-]+(\.[\w-]+)?/.exec(textOf(document, provider.value))?.[0];
}

export function impliedProvider(type: string): string {
  return type.split('_', 1)[0] ?? type;
}

/** What one file says of a block. */
interface Definition {
  readonly path: string;
  readonly name: string;
  readonly provider?: string;
  /** The arguments and nested blocks that it sets. */
  readonly sets: readonly string[];
}

const definitionsInFile: Query<readonly Definition[], [path: string, mode: BlockMode, type: string]> = {
  keep: 'facts',
  compute(project, [path, mode, type]) {
    const document = documentHolding(project, path, type);
    return (document?.blocksLabelled(mode, type) ?? []).map((block) => {
      const nested = block.blocks.map((child) =>
        child.type === 'dynamic' ? (child.labels[0]?.text ?? '') : child.type,
      );
      const sets = [...block.attributes.keys(), ...nested];
      return { path, name: identityOf(block).name, provider: document && providerArgument(document, block), sets };
    });
  },
};

const definitionsByName: Query<
  ReadonlyMap<string, Definition[]>,
  [directory: string, mode: BlockMode, type: string]
> = {
  keep: 'facts',
  compute(project, [directory, mode, type]) {
    const all = moduleFiles(project, directory).flatMap((path) => project.get(definitionsInFile, [path, mode, type]));
    return groupBy(all, ({ name }) => name);
  },
};

/** What each file of a module says of a block, in the order that Terraform merges them. */
export function definitionsOf(project: Project, directory: string, { mode, type, name }: Identity): Definition[] {
  return project.get(definitionsByName, [directory, mode, type]).get(name) ?? [];
}

/** What the other files say of a block in this one. That takes an override file, which most modules do not have. */
export function otherDefinitions(project: Project, path: string, identity: Identity): Definition[] {
  const directory = directoryOf(path);
  if (!isOverride(moduleFiles(project, directory).at(-1) ?? '')) return [];
  const others = definitionsOf(project, directory, identity).filter((other) => other.path !== path);
  return isOverride(path) ? others : others.filter((other) => isOverride(other.path));
}

/** The provider configuration that a resource uses, wherever in the module it is declared. */
export function providerOf(project: Project, directory: string, identity: Identity): string {
  const last = definitionsOf(project, directory, identity).findLast(({ provider }) => provider !== undefined);
  return last?.provider ?? impliedProvider(identity.type);
}
