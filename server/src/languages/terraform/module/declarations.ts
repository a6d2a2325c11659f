import type { Project, Query } from '../../../engine/queries/project';
import { directoryOf } from '../../../engine/text/paths';
import { perDocument } from '../syntax/document';
import { literalOf } from '../syntax/expression';
import { attributeNamed, textOf, type Block, type Document } from '../syntax/model';
import { documentHolding, isOverride, moduleFiles } from './files';
import { sourceOf } from './requirements';

export type Mode = 'resource' | 'data' | 'provider';

export function addressOf(mode: Mode, type: string, name: string): string {
  return mode === 'resource' ? `${type}.${name}` : `${mode}.${type}${name && `.${name}`}`;
}

const byType = perDocument((document) => {
  const index = new Map<string, Block[]>();
  const scoped = document.blocks.flatMap((block) => (block.type === 'check' ? block.blocks : []));
  for (const block of [...document.blocks, ...scoped]) {
    const key = `${block.type} ${block.labels[0]?.text ?? ''}`;
    const sharing = index.get(key);
    if (sharing) sharing.push(block);
    else index.set(key, [block]);
  }
  return index;
});

/** The top-level blocks with a keyword and a first label. */
export function blocksLabelled(document: Document, keyword: string, label = ''): readonly Block[] {
  return byType(document).get(`${keyword} ${label}`) ?? [];
}

/** The `provider` argument, such as `google.west`. */
export function providerArgument(document: Document, block: Block): string | undefined {
  const provider = attributeNamed(block, 'provider');
  return provider && /[\w-]+(\.[\w-]+)?/.exec(textOf(document, provider.value))?.[0];
}

interface Declared {
  readonly provider?: string;
  /** The arguments and nested blocks that it sets. */
  readonly names: readonly string[];
}

/** Keyed by path, mode and type, with a NUL between them. */
const declaredInFile: Query<ReadonlyMap<string, Declared>> = {
  keep: 'facts',
  compute(project, key) {
    const [path = '', mode = '', type = ''] = key.split('\0');
    const document = documentHolding(project, path, type);
    if (!document) return new Map();
    return new Map(
      blocksLabelled(document, mode, type).map((block) => [
        nameOf(document, block),
        { provider: providerArgument(document, block), names: namesIn(block) },
      ]),
    );
  },
};

/** The second label, or for a `provider` block its alias. */
export function nameOf(document: Document, block: Block): string {
  const alias = block.type === 'provider' ? literalOf(document, attributeNamed(block, 'alias')) : undefined;
  return block.labels[1]?.text ?? String(alias ?? '');
}

function namesIn(block: Block): string[] {
  const types = block.blocks.map(({ type, labels }) => (type === 'dynamic' ? (labels[0]?.text ?? '') : type));
  return [...block.attributes.map(({ name }) => name), ...types];
}

export interface Identity {
  readonly mode: Mode;
  readonly type: string;
  readonly name: string;
}

function declaredIn(project: Project, paths: readonly string[], { mode, type, name }: Identity): Declared[] {
  return paths.flatMap((path) => project.get(declaredInFile, `${path}\0${mode}\0${type}`).get(name) ?? []);
}

const overrideFiles: Query<readonly string[]> = {
  keep: 'facts',
  compute: (project, directory) => moduleFiles(project, directory).filter(isOverride),
};

/** What override files after this one set, and so take out of its hands. */
export function overriddenNames(project: Project, path: string, identity: Identity): string[] {
  const overrides = project.get(overrideFiles, directoryOf(path));
  const later = overrides.slice(overrides.indexOf(path) + 1);
  return declaredIn(project, later, identity).flatMap(({ names }) => names);
}

/** Whether a file other than this one also sets a name at the top of the block, which takes an override file. */
export function isSetElsewhere(project: Project, path: string, identity: Identity, name: string): boolean {
  const directory = directoryOf(path);
  const files = isOverride(path) ? moduleFiles(project, directory) : project.get(overrideFiles, directory);
  const others = files.filter((other) => other !== path);
  return declaredIn(project, others, identity).some(({ names }) => names.includes(name));
}

/** The arguments and nested blocks that any file of the module gives a block. */
export function namesSetOn(project: Project, directory: string, identity: Identity): string[] {
  return declaredIn(project, moduleFiles(project, directory), identity).flatMap(({ names }) => names);
}

/** The provider configuration that a resource uses, wherever in the module it is declared. */
export function providerOf(project: Project, directory: string, identity: Identity): string {
  const declared = declaredIn(project, moduleFiles(project, directory), identity);
  return declared.findLast(({ provider }) => provider !== undefined)?.provider ?? impliedProvider(identity.type);
}

export function impliedProvider(type: string): string {
  return type.split('_', 1)[0] ?? type;
}

export function sourceOfProvider(project: Project, directory: string, provider: string): string {
  return sourceOf(project, directory, provider.split('.', 1)[0] ?? provider);
}
