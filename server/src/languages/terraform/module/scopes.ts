import type { RuleContext } from '../../../engine/check/kind';
import type { Project } from '../../../engine/queries/project';
import { directoryOf } from '../../../engine/text/paths';
import type { Span } from '../../../engine/text/spans';
import { documentAt } from '../syntax/document';
import { attributeNamed, blocksOfType, type Attribute, type Block, type Document } from '../syntax/model';
import {
  addressOf,
  blocksLabelled,
  impliedProvider,
  nameOf,
  overriddenNames,
  providerArgument,
  providerOf,
  sourceOfProvider,
  type Identity,
  type Mode,
} from './declarations';
import { isOverride } from './files';
import { isOneOf } from './requirements';

/** The blocks that a rule is about. */
export interface Target {
  readonly resource?: readonly string[];
  readonly data?: readonly string[];
  readonly provider?: boolean;
  /** Narrows the pack's provider sources. */
  readonly sources?: readonly string[];
}

export interface Declaration extends Identity {
  readonly project: Project;
  readonly document: Document;
  readonly block: Block;
  readonly address: string;
  /** The provider configuration that it uses or is: `google` or `google.west`. */
  readonly provider: string;
  readonly overridden: readonly string[];
}

/** A declaration's body, or a static or dynamic block inside it. */
export interface Scope {
  readonly declaration: Declaration;
  /** Holds the arguments. For a dynamic block, its `content`. */
  readonly body: Block;
  /** The block as written. */
  readonly block: Block;
  /** What to underline when something is missing from it. */
  readonly head: Span;
  /** From the declaration down. */
  readonly path: readonly string[];
  readonly parent?: Scope;
}

export function sourcesOf({ rule }: RuleContext, target: Target): readonly string[] {
  return target.sources ?? rule.upgrade.dependency.sources;
}

export function typesOf(target: Target): [Mode, string][] {
  return (['resource', 'data'] as const).flatMap((mode) =>
    (target[mode] ?? []).map((type): [Mode, string] => [mode, type]),
  );
}

/** The file's blocks that a rule is about, less those that another provider serves. */
export function declarationsOf(context: RuleContext, target: Target): Declaration[] {
  const { project, file } = context;
  const document = documentAt(project, file.path);
  const directory = directoryOf(file.path);
  const providers = target.provider ? blocksOfType(document, 'provider') : [];
  return [...typesOf(target).flatMap(([mode, type]) => blocksLabelled(document, mode, type)), ...providers]
    .map((block) => declare(project, document, block))
    .filter(({ provider }) => isOneOf(sourceOfProvider(project, directory, provider), sourcesOf(context, target)));
}

export function declare(project: Project, document: Document, block: Block): Declaration {
  const mode = block.type as Mode;
  const type = block.labels[0]?.text ?? '';
  const name = nameOf(document, block);
  const identity = { mode, type, name };
  const overridden = overriddenNames(project, document.path, identity);

  let provider = providerArgument(document, block) ?? impliedProvider(type);
  if (mode === 'provider') provider = name ? `${type}.${name}` : type;
  else if (isOverride(document.path) || overridden.includes('provider')) {
    provider = providerOf(project, directoryOf(document.path), identity);
  }
  return { ...identity, project, document, block, address: addressOf(mode, type, name), provider, overridden };
}

export function rootScope(declaration: Declaration): Scope {
  const { block } = declaration;
  return { declaration, body: block, block, head: block.labels[0] ?? block.key, path: [] };
}

export function childScopes(parent: Scope, name: string): Scope[] {
  const { declaration } = parent;
  // An override file's nested blocks replace all those of their type.
  if (!parent.parent && declaration.overridden.includes(name)) return [];
  const path = [...parent.path, name];
  return parent.body.blocks.flatMap((block): Scope[] => {
    if (block.type === name) return [{ declaration, body: block, block, head: block.key, path, parent }];
    const [label] = block.labels;
    if (block.type !== 'dynamic' || label?.text !== name) return [];
    return blocksOfType(block, 'content').map((body) => ({ declaration, body, block, head: label, path, parent }));
  });
}

export function descend(scope: Scope, path: readonly string[]): Scope[] {
  return path.reduce((scopes, name) => scopes.flatMap((parent) => childScopes(parent, name)), [scope]);
}

export function splitPath(path: string): { parents: string[]; name: string } {
  const parents = path.split('.');
  return { name: parents.pop() ?? '', parents };
}

/** The blocks in which the last name of a path would stand. */
export function holdersOf(context: RuleContext, spec: Target & { readonly path: string }): Scope[] {
  const { parents } = splitPath(spec.path);
  return declarationsOf(context, spec).flatMap((declaration) => descend(rootScope(declaration), parents));
}

/** The arguments at a rule's path. */
export function argumentsAt(
  context: RuleContext,
  spec: Target & { readonly path: string },
): { scope: Scope; attribute: Attribute }[] {
  const { name } = splitPath(spec.path);
  return holdersOf(context, spec).flatMap((scope) => {
    const attribute = attributeNamed(scope.body, name);
    return attribute ? [{ scope, attribute }] : [];
  });
}

export function isDynamic(scope: Scope): boolean {
  return scope.block !== scope.body;
}

export function has(scope: Scope, name: string): boolean {
  return attributeNamed(scope.body, name) !== undefined || childScopes(scope, name).length > 0;
}

/** Whether an override file has the last word on a name in this scope. */
export function isOverridden(scope: Scope, name: string): boolean {
  return !scope.parent && scope.declaration.overridden.includes(name);
}

/** True only if it is certain: a half-typed block or another file may hold what is not seen here. */
export function lacks(scope: Scope, name: string): boolean {
  const { block, document } = scope.declaration;
  if (block.broken || has(scope, name) || isOverridden(scope, name)) return false;
  return scope.parent !== undefined || !isOverride(document.path);
}

export function iteratorName(document: Document, dynamic: Block): string {
  const iterator = attributeNamed(dynamic, 'iterator');
  const name = iterator && /[\w-]+/.exec(document.text.slice(iterator.value.start, iterator.value.end))?.[0];
  return name ?? dynamic.labels[0]?.text ?? '';
}
