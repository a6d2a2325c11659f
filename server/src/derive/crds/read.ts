import { parseAllDocuments } from 'yaml';
import { InputError, messageOf } from '../../engine/model/errors';
import { LineIndex } from '../../engine/text/positions';
import type { SourceFile } from '../../engine/text/spans';
import type { ScalarValue } from '../../languages/yaml/syntax/scalars';
import { maskTemplate } from '../../languages/yaml/syntax/template';

/** The part of OpenAPI that CRDs use. */
export interface Schema {
  readonly type?: string;
  readonly description?: string;
  readonly properties?: Readonly<Record<string, Schema>>;
  readonly additionalProperties?: Schema | boolean;
  readonly items?: Schema;
  readonly required?: readonly string[];
  readonly enum?: readonly (ScalarValue | null)[];
  readonly default?: unknown;
  readonly pattern?: string;
  readonly format?: string;
  readonly minimum?: number;
  readonly maximum?: number;
  readonly minLength?: number;
  readonly maxLength?: number;
  readonly minItems?: number;
  readonly maxItems?: number;
  readonly 'x-kubernetes-int-or-string'?: boolean;
  readonly 'x-kubernetes-preserve-unknown-fields'?: boolean;
  readonly 'x-kubernetes-validations'?: readonly { readonly rule?: string; readonly message?: string }[];
}

export interface Definition {
  readonly group: string;
  readonly kind: string;
  /** The served versions, with the storage version last. */
  readonly versions: ReadonlyMap<string, Schema>;
}

interface Manifest {
  readonly kind?: unknown;
  readonly items?: unknown;
  readonly spec?: {
    readonly group?: unknown;
    readonly names?: { readonly kind?: unknown };
    readonly versions?: unknown;
    /** These two are from `apiextensions.k8s.io/v1beta1`. */
    readonly version?: unknown;
    readonly validation?: { readonly openAPIV3Schema?: Schema };
  };
}

interface Version {
  readonly name?: unknown;
  readonly served?: boolean;
  readonly storage?: boolean;
  readonly schema?: { readonly openAPIV3Schema?: Schema };
}

const ANYTHING: Schema = { 'x-kubernetes-preserve-unknown-fields': true };

/** The CRDs in some files, by kind and group. Other objects are passed over. */
export function readDefinitions(files: readonly SourceFile[]): Map<string, Definition> {
  const definitions = new Map<string, Definition>();
  for (const file of files) {
    const pending = parse(file);
    for (const value of pending) {
      const manifest = (value ?? {}) as Manifest;
      const items = Array.isArray(value) ? value : manifest.items;
      if (Array.isArray(items)) for (const item of items) pending.push(item);
      else if (manifest.kind === 'CustomResourceDefinition' && manifest.spec?.names) {
        const definition = toDefinition(file, manifest.spec);
        definitions.set(`${definition.kind}.${definition.group}`, definition);
      }
    }
  }
  return definitions;
}

function parse(file: SourceFile): unknown[] {
  try {
    if (/\.json(?:\.gz)?$/i.test(file.path)) return [JSON.parse(file.text)];
    // Charts template a CRD's labels and annotations, but hardly ever its schema.
    const text = /^\s*\{\{|: \{\{/m.test(file.text) ? maskTemplate(file.text).masked : file.text;
    return parseAllDocuments(text, { uniqueKeys: false, prettyErrors: false, merge: true }).map((document): unknown => {
      const [error] = document.errors;
      if (!error) return document.toJS() as unknown;
      const { line } = new LineIndex(text).position(error.pos[0]);
      throw new InputError(file.path, line, `Not valid YAML: ${error.message}.`);
    });
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(file.path, undefined, `It cannot be read: ${messageOf(error)}.`);
  }
}

function toDefinition({ path }: SourceFile, spec: NonNullable<Manifest['spec']>): Definition {
  const { group } = spec;
  const kind = spec.names?.kind;
  const versions = (Array.isArray(spec.versions) ? spec.versions : [{ name: spec.version }]) as (Version | null)[];
  if (typeof group !== 'string' || typeof kind !== 'string') {
    throw new InputError(path, undefined, 'A CRD has no spec.group or no spec.names.kind.');
  }
  const served = versions
    .filter((version) => version?.served !== false)
    .toSorted((a, b) => Number(a?.storage === true) - Number(b?.storage === true))
    .map((version): [string, Schema] => {
      if (typeof version?.name !== 'string') throw new InputError(path, undefined, `A version of ${kind} has no name.`);
      const schema = version.schema?.openAPIV3Schema ?? spec.validation?.openAPIV3Schema ?? ANYTHING;
      const { apiVersion, kind: _kind, metadata, status, ...properties } = schema.properties ?? {};
      return [version.name, schema.properties ? { ...schema, properties } : schema];
    });
  return { group, kind, versions: new Map(served) };
}
