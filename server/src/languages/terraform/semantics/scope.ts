import type { Hit, RuleContext } from '../../../engine/check/kind';
import type { Project } from '../../../engine/queries/project';
import { directoryOf } from '../../../engine/text/paths';
import type { Span } from '../../../engine/text/spans';
import { documentAt } from '../syntax/document';
import { blocksOfType, textOf, type Attribute, type Block, type Document } from '../syntax/tree';
import { unitIn } from '../terragrunt/unit';
import {
  addressOf,
  identityOf,
  impliedProvider,
  otherDefinitions,
  providerArgument,
  providerOf,
  type BlockMode,
  type Identity,
} from './declarations';
import { documentHolding, documentsHolding, holdsCode, isOverride } from './files';
import { isProvider } from './requirements';

/** The blocks that a rule is about. */
export interface Target {
  readonly resource?: readonly string[];
  readonly data?: readonly string[];
  readonly provider?: boolean;
  /** Narrows the pack's provider sources. */
  readonly sources?: readonly string[];
}

/** An argument or nested block of them, such as `node_config.taint`. */
export interface TargetPath extends Target {
  readonly path: string;
}

/** A `resource`, `data` or `provider` block. */
interface Declaration extends Identity {
  readonly project: Project;
  readonly document: Document;
  /** The provider configuration that it uses or is: `google` or `google.west`. */
  readonly provider: string;
  /** The names at its top that another file sets too. */
  readonly setElsewhere: readonly string[];
  /** Those for which that file has the last word. */
  readonly overridden: readonly string[];
}

/** A declaration's body, or a static or dynamic block inside it. */
export class Scope {
  readonly project: Project;
  readonly document: Document;
  /** The scope of the whole declaration. */
  readonly top: Scope;
  /** The names of the blocks from the declaration down. */
  readonly path: readonly string[];
  /** What to underline when something is missing from it. */
  readonly head: Span;

  private constructor(
    readonly declaration: Declaration,
    /** The block as written. */
    readonly block: Block,
    /** Holds the arguments. For a dynamic block, its `content`. */
    readonly body: Block,
    readonly parent?: Scope,
  ) {
    const label = !parent || this.isDynamic ? block.labels[0] : undefined;
    this.project = declaration.project;
    this.document = declaration.document;
    this.top = parent?.top ?? this;
    this.path = parent ? [...parent.path, label?.text ?? block.type] : [];
    this.head = label ?? block.key;
  }

  /** The scope of a top-level block. */
  static of(project: Project, document: Document, block: Block): Scope {
    const { path } = document;
    const identity = identityOf(block);
    const { mode, type, name } = identity;
    const others = otherDefinitions(project, path, identity);
    const setElsewhere = others.flatMap(({ sets }) => sets);
    const later = others.filter((other) => isOverride(other.path) && (!isOverride(path) || other.path > path));
    const overridden = later.flatMap(({ sets }) => sets);

    let provider = providerArgument(document, block) ?? impliedProvider(type);
    if (mode === 'provider') provider = name ? `${type}.${name}` : type;
    else if (setElsewhere.includes('provider')) provider = providerOf(project, directoryOf(path), identity);
    return new Scope({ mode, type, name, project, document, provider, setElsewhere, overridden }, block, block);
  }

  get isDynamic(): boolean {
    return this.block !== this.body;
  }

  /** The module's directory. */
  get directory(): string {
    return directoryOf(this.document.path);
  }

  /** A hit in this scope, with the declaration's address as its subject. */
  hit(span: Span, rest?: Omit<Hit, 'span' | 'subject'>): Hit {
    return { span, subject: addressOf(this.declaration), ...rest };
  }

  attribute(name: string): Attribute | undefined {
    return this.body.attributes.get(name);
  }

  /** An argument, unless an override file replaces it. */
  effectiveAttribute(name: string): Attribute | undefined {
    return this.isOverridden(name) ? undefined : this.attribute(name);
  }

  /** The static and dynamic blocks of a type. An override file's blocks replace all of them. */
  children(name: string): Scope[] {
    if (this.isOverridden(name)) return [];
    return this.body.blocks.flatMap((block) => {
      const isDynamic = block.type === 'dynamic' && block.labels[0]?.text === name;
      const bodies = isDynamic ? blocksOfType(block, 'content') : block.type === name ? [block] : [];
      return bodies.map((body) => new Scope(this.declaration, block, body, this));
    });
  }

  descend(path: readonly string[]): Scope[] {
    return path.reduce<Scope[]>((scopes, name) => scopes.flatMap((scope) => scope.children(name)), [this]);
  }

  has(name: string): boolean {
    return this.body.attributes.has(name) || this.children(name).length > 0;
  }

  /** True only if it is certain: a half-typed block or another file may hold what is not seen here. */
  lacks(name: string): boolean {
    if (this.top.block.broken || this.has(name) || this.isOverridden(name)) return false;
    return this.parent !== undefined || !isOverride(this.document.path);
  }

  isOverridden(name: string): boolean {
    return !this.parent && this.declaration.overridden.includes(name);
  }

  isSetElsewhere(name: string): boolean {
    return !this.parent && this.declaration.setElsewhere.includes(name);
  }
}

export function sourcesOf({ rule }: RuleContext, target: Target): readonly string[] {
  return target.sources ?? rule.upgrade.dependency.sources;
}

export function typesOf({ resource = [], data = [] }: Target): { mode: BlockMode; type: string }[] {
  return [
    ...resource.map((type) => ({ mode: 'resource' as const, type })),
    ...data.map((type) => ({ mode: 'data' as const, type })),
  ];
}

/** The file's blocks that a rule is about, less those that another provider serves. */
export function declarationsOf(context: RuleContext, target: Target): Scope[] {
  const { project, file } = context;
  if (!holdsCode(project, file.path)) return [];
  const document = documentAt(project, file.path);
  const providers = target.provider ? blocksOfType(document, 'provider') : [];
  return [...typesOf(target).flatMap(({ mode, type }) => document.blocksLabelled(mode, type)), ...providers]
    .map((block) => Scope.of(project, document, block))
    .filter(({ directory, declaration }) =>
      isProvider(project, directory, declaration.provider, sourcesOf(context, target)),
    );
}

/** The blocks of a type in every file of a module, whichever provider serves them. Any label will do without a type. */
export function declarationsIn(project: Project, directory: string, mode: string, type?: string): Scope[] {
  return documentsHolding(project, directory, type ?? mode).flatMap((document) => {
    const blocks = type === undefined ? blocksOfType(document, mode) : document.blocksLabelled(mode, type);
    return blocks.map((block) => Scope.of(project, document, block));
  });
}

/** The `provider` blocks that Terragrunt generates for the unit in a directory. */
export function generatedProvidersOf(project: Project, directory: string): Scope[] {
  const paths = new Set(unitIn(project, directory)?.generated.map(({ place }) => place.path));
  return [...paths]
    .flatMap((path) => documentHolding(project, path) ?? [])
    .flatMap((document) => blocksOfType(document, 'provider').map((block) => Scope.of(project, document, block)));
}

export function lastName(path: string): string {
  return path.slice(path.lastIndexOf('.') + 1);
}

export function parentsOf(path: string): string[] {
  return path.split('.').slice(0, -1);
}

/** The blocks in which the last name of a path would stand. */
export function holdersOf(context: RuleContext, target: TargetPath): Scope[] {
  return declarationsOf(context, target).flatMap((scope) => scope.descend(parentsOf(target.path)));
}

export function argumentsAt(context: RuleContext, target: TargetPath): { scope: Scope; attribute: Attribute }[] {
  return holdersOf(context, target).flatMap((scope) => {
    const attribute = scope.attribute(lastName(target.path));
    return attribute ? [{ scope, attribute }] : [];
  });
}

/** The name under which a block's `for_each` gives each element: `each`, or a dynamic block's iterator. */
export function iteratorName(document: Document, block: Block): string {
  if (block.type !== 'dynamic') return 'each';
  const iterator = block.attributes.get('iterator');
  return (iterator && /[\w-]+/.exec(textOf(document, iterator.value))?.[0]) ?? block.labels[0]?.text ?? '';
}
