import type { Project, Query } from '../../../engine/queries/project';
import type { Span } from '../../../engine/text/spans';
import { blocksOfType, literalOf, memberNamed, type Document, type Expression } from '../syntax/tree';
import { documentHolding, moduleFiles } from './files';

/** An entry of `required_providers`, or the legacy `version` of a `provider` block. */
export interface Requirement {
  readonly path: string;
  readonly localName: string;
  /** As `namespace/type`. */
  readonly source?: string;
  /** Empty if it has none. */
  readonly constraint: string;
  readonly legacy: boolean;
}

/** A requirement with the place of its constraint, which for generated code may be any file that Terragrunt reads. */
export interface PlacedRequirement extends Requirement {
  /** The name of the file that Terraform finds it in. */
  readonly fileName: string;
  readonly span: Span;
  /** The span holds the constraint and nothing else. */
  readonly isEditable: boolean;
  /** Only Terragrunt can work out the constraint. */
  readonly isComputed?: boolean;
}

/** `provider` followed by a label, as opposed to the `provider` argument of a resource. */
const PROVIDER_BLOCK = /\bprovider(?:\s*["/]|\s+[\w-]+\s*[{/])/;

/** Whether a file is worth parsing for its requirements. */
export function mayPin(text: string): boolean {
  return text.includes('required_providers') || (text.includes('version') && PROVIDER_BLOCK.test(text));
}

type WrittenRequirement = Requirement & { readonly written: Expression };

/** Each with its constraint as it is written. */
export function requirementsIn(document: Document): WrittenRequirement[] {
  const stringOf = (value: Expression | undefined): string | undefined => {
    const literal = literalOf(value);
    return typeof literal === 'string' ? literal : undefined;
  };
  const requirement = (localName: string, value: Expression, legacy: boolean): WrittenRequirement => {
    const written = memberNamed(value, 'version') ?? value;
    const source = stringOf(memberNamed(value, 'source'));
    return {
      path: document.path,
      localName,
      source: source && shortSource(source),
      constraint: stringOf(written) ?? '',
      legacy,
      written,
    };
  };
  const entries = blocksOfType(document, 'terraform')
    .flatMap((block) => blocksOfType(block, 'required_providers'))
    .flatMap((block) => [...block.attributes.values()].map(({ name, value }) => requirement(name, value, false)));
  const legacy = blocksOfType(document, 'provider').flatMap(({ labels, attributes }) => {
    const version = attributes.get('version');
    return version ? [requirement(labels[0]?.text ?? '', version.value, true)] : [];
  });
  return [...entries, ...legacy];
}

/** What stands between the quotes of a constraint that is a plain string. */
export function constraintSpan({ text }: Document, { kind, inner, start, end }: Expression): Span | undefined {
  return kind === 'literal' && !inner && text[start] === '"' ? { start: start + 1, end: end - 1 } : undefined;
}

const requirementsInFile: Query<readonly Requirement[]> = {
  keep: 'facts',
  compute(project, path) {
    const document = documentHolding(project, path, mayPin);
    return document ? requirementsIn(document).map(({ written, ...requirement }) => requirement) : [];
  },
};

const requirementsInModule: Query<readonly Requirement[]> = {
  keep: 'facts',
  compute: (project, directory) =>
    moduleFiles(project, directory).flatMap((path) => project.get(requirementsInFile, path)),
};

/** In the order that Terraform merges them. */
export function requirementsOf(project: Project, directory: string): readonly Requirement[] {
  return project.get(requirementsInModule, directory);
}

/** The provider that a local name stands for in a module, as `namespace/type`. */
export function sourceOf(project: Project, directory: string, name: string): string {
  const stated = requirementsOf(project, directory).findLast(({ localName, source }) => source && localName === name);
  return stated?.source ?? shortSource(name);
}

/** Whether a module's provider configuration, such as `google` or `google.west`, is of one of the sources. */
export function isProvider(project: Project, directory: string, provider: string, sources: readonly string[]): boolean {
  const source = sourceOf(project, directory, provider.split('.', 1)[0] ?? provider);
  return sources.includes(source) || sources.map(shortSource).includes(source);
}

/** Drops the host, since a mirror or OpenTofu's registry serves the same provider. */
export function shortSource(source: string): string {
  const [type = '', namespace = 'hashicorp'] = source.toLowerCase().split('/').reverse();
  return `${namespace === '-' ? 'hashicorp' : namespace}/${type}`;
}
