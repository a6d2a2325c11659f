import type { Project, Query } from '../../../engine/queries/project';
import { literalOf } from '../syntax/expression';
import { attributeNamed, textOf, type Attribute, type Document } from '../syntax/model';
import { blocksLabelled } from './declarations';
import { documentHolding, documentsHolding } from './files';

/** An argument, with the file that it stands in. */
export interface Setting {
  readonly document: Document;
  readonly attribute: Attribute;
}

/** What a variable's declaration guarantees, whoever gives it a value. */
export interface Guarantees {
  readonly neverNull: boolean;
  /** Its type is declared in full, without `any`. */
  readonly typed: boolean;
}

const TFVARS = /\.tfvars(\.json)?$/i;

/** The arguments of a `variable` block, merged with its overrides. Undefined if it is missing or half typed. */
export function variableSettings(project: Project, directory: string, name: string): Map<string, Setting> | undefined {
  const blocks = documentsHolding(project, directory, 'variable', name).flatMap((document) =>
    blocksLabelled(document, 'variable', name).map((block) => ({ document, block })),
  );
  if (blocks.length === 0 || blocks.some(({ block }) => block.broken)) return undefined;
  return new Map(
    blocks.flatMap(({ document, block }) =>
      block.attributes.map((attribute): [string, Setting] => [attribute.name, { document, attribute }]),
    ),
  );
}

const tfvarsFiles: Query<readonly string[]> = {
  keep: 'facts',
  compute: (project, directory) => project.list(directory).filter((path) => TFVARS.test(path)),
};

/** What each `.tfvars` file beside the module gives a variable. Any of them may be passed with `-var-file`. */
export function tfvarsSettings(project: Project, directory: string, name: string): Setting[] {
  return project.get(tfvarsFiles, directory).flatMap((path) => {
    const document = documentHolding(project, path, name);
    const attribute = document && attributeNamed(document, name);
    return attribute ? [{ document, attribute }] : [];
  });
}

const guarantees: Query<Guarantees> = {
  keep: 'facts',
  compute(project, key) {
    const settings = variableSettings(project, ...(JSON.parse(key) as [string, string]));
    const [nullable, type] = [settings?.get('nullable'), settings?.get('type')];
    const declared = type ? textOf(type.document, type.attribute.value) : 'any';
    return {
      neverNull: nullable !== undefined && literalOf(nullable.document, nullable.attribute) === false,
      // A bare `list` or `map` means one of `any`.
      typed: !/\bany\b|\b(list|map)\b(?!\s*[(=])/.test(declared),
    };
  },
};

export function guaranteesOf(project: Project, directory: string, name: string): Guarantees {
  return project.get(guarantees, JSON.stringify([directory, name]));
}
