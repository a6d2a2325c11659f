import type { Project, Query } from '../../../engine/queries/project';
import type { Span } from '../../../engine/text/spans';
import { expressionOf } from '../syntax/expression';
import { attributeNamed, blocksOfType, type Attribute, type Document, type Expression } from '../syntax/model';
import { documentHolding, moduleFiles } from './files';
import { glanceAt } from './glance';

/** An entry of `required_providers`, or the legacy `version` of a `provider` block. */
export interface Requirement {
  readonly localName: string;
  readonly source?: string;
  /** The span is the text between the quotes. */
  readonly constraint?: Span & { readonly text: string };
  readonly legacy: boolean;
}

/** The files of a module that may hold requirements, in the order that Terraform merges them. */
export function pinningFiles(project: Project, directory: string): string[] {
  return moduleFiles(project, directory).filter((path) => glanceAt(project, path).mayPin);
}

export function requirementsAt(project: Project, path: string): Requirement[] {
  const document = glanceAt(project, path).mayPin ? documentHolding(project, path) : undefined;
  return document ? requirementsIn(document) : [];
}

function requirementsIn(document: Document): Requirement[] {
  const entries = blocksOfType(document, 'terraform')
    .flatMap((block) => blocksOfType(block, 'required_providers'))
    .flatMap((block) => block.attributes.map((attribute) => entry(document, attribute)));
  const legacy = blocksOfType(document, 'provider').flatMap((block) => {
    const version = attributeNamed(block, 'version');
    const constraint = version && stringOf(expressionOf(document, version));
    return constraint ? [{ localName: block.labels[0]?.text ?? '', constraint, legacy: true }] : [];
  });
  return [...entries, ...legacy];
}

function entry(document: Document, attribute: Attribute): Requirement {
  const value = expressionOf(document, attribute);
  const member = (name: string): Expression | undefined =>
    value.kind === 'object' ? value.members.find((candidate) => candidate.name === name)?.value : undefined;
  const constraint = stringOf(member('version') ?? value);
  return { localName: attribute.name, source: stringOf(member('source'))?.text, constraint, legacy: false };
}

function stringOf(value: Expression | undefined): Requirement['constraint'] {
  if (value?.kind !== 'literal' || typeof value.value !== 'string') return undefined;
  return { text: value.value, start: value.start + 1, end: value.end - 1 };
}

const sourcesInFile: Query<readonly (readonly [string, string])[]> = {
  keep: 'facts',
  compute: (project, path) =>
    requirementsAt(project, path).flatMap(({ localName, source }) =>
      source === undefined ? [] : [[localName, source] as const],
    ),
};

const sourcesInModule: Query<ReadonlyMap<string, string>> = {
  keep: 'facts',
  compute: (project, directory) =>
    new Map(pinningFiles(project, directory).flatMap((path) => project.get(sourcesInFile, path))),
};

/** The provider that a local name stands for in a module, as `namespace/type`. */
export function sourceOf(project: Project, directory: string, localName: string): string {
  return shortSource(project.get(sourcesInModule, directory).get(localName) ?? localName);
}

/** Drops the host, since a mirror or OpenTofu's registry serves the same provider. */
export function shortSource(source: string): string {
  const [type = '', namespace = 'hashicorp'] = source.toLowerCase().split('/').reverse();
  return `${namespace === '-' ? 'hashicorp' : namespace}/${type}`;
}

export function isOneOf(source: string, sources: readonly string[]): boolean {
  return sources.some((candidate) => shortSource(candidate) === source);
}
