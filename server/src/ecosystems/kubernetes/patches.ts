import { unlessSkipped } from '../../engine/model/errors';
import type { Project, Query } from '../../engine/queries/project';
import { partsIn } from '../../languages/yaml/semantics/kustomize/parts';
import type { PatchPart, Reference } from '../../languages/yaml/semantics/kustomize/reference';
import {
  allOf,
  escapesReject,
  matches,
  matchesObject,
  type BuildEffects,
} from '../../languages/yaml/semantics/kustomize/target';
import { keysOf } from '../../languages/yaml/semantics/objects/path-notations';
import type { Document } from '../../languages/yaml/syntax/document';
import { literalAt, valueAt, type Node } from '../../languages/yaml/syntax/nodes';
import { isNull } from '../../languages/yaml/syntax/scalars';
import { fieldsOf, isWantedField, type Deployer, type Fields } from './deployer';
import { valueOf } from './value';

/** What a build's patches and replacements do to the deployers in it. */

/** A deployer on its way through the builds that gather it. */
export interface GatheredDeployer extends Deployer {
  /** What those builds may have done to its name and labels. */
  readonly effects: BuildEffects;
  /** It is the deployer as it would be if some patch were not meant for it. */
  readonly isAlternative?: boolean;
}

/** One merge patch, operation of a JSON patch, or target of a replacement. */
interface FieldChange {
  /** The pointers at and below which it takes fields away first. */
  readonly removes: readonly string[];
  readonly fields: Fields;
  /** It sets the deployer's own list of patches, which this build holds. */
  readonly build?: string;
}

/** A merge patch replaces a list as a whole. */
const LISTS = ['sources', 'components', 'generators'];

/** By the offset of each. */
const changesIn: Query<ReadonlyMap<number, FieldChange>> = {
  keep: 'facts',
  compute: (project, path) =>
    new Map(
      [...(unlessSkipped(() => project.get(partsIn, path)) ?? [])].flatMap(([offset, { document, node, part }]) => {
        const change = readChange(document, node, part);
        return change.removes.length + change.fields.size > 0 || change.build ? [[offset, change]] : [];
      }),
    ),
};

function readChange(document: Document, node: Node, { path, offset, form }: PatchPart): FieldChange {
  if (form === 'merge') {
    const removes = LISTS.filter((key) => valueAt(node, 'spec', key)).map((key) => `/spec/${key}`);
    const build = valueAt(node, 'spec', 'patches') && `${path}:${offset}`;
    return { removes, fields: fieldsOf(path, document, node), build };
  }
  if (form === 'operation') {
    const [operation, pointer = ''] = [literalAt(node, 'op'), literalAt(node, 'path')];
    const value = valueAt(node, 'value');
    if (operation === 'test' || pointer === '') return { removes: [], fields: new Map() };
    // `-` adds to a list, so each use needs a key of its own.
    const at = pointer.replace(/\/-$/, `/-${offset}`);
    return { removes: [at], fields: value && !isNull(value) ? fieldsOf(path, document, value, at) : new Map() };
  }
  if (node.type !== 'scalar') return { removes: [], fields: new Map() };
  const pointer = `/${keysOf(node.text, form)[0]?.join('/') ?? ''}`.replace('/sources/', '/sources/0/');
  const filled = { ...valueOf(path, document, node), opaque: true };
  return { removes: [], fields: new Map(isWantedField(pointer) ? [[pointer, filled]] : []) };
}

/** The deployer after a patch. If the patch may be meant for another object, it is there both with it and without. */
export function patched(project: Project, deployer: GatheredDeployer, reference: Reference): GatheredDeployer[] {
  const { object, effects } = deployer;
  const { target, rejects, parts } = reference;
  const [apiVersion] = object.apiVersions;
  const match = allOf(
    // Builds set the namespace, but two releases of one name in different namespaces must be told apart.
    matchesObject({ ...target, namespace: object.namespace && target.namespace }, object, effects),
    matches(target, target.group, apiVersion?.group),
    ...rejects.map((reject) => escapesReject(reject, object, effects, apiVersion)),
  );
  if (match === 'no' || (match === 'maybe' && deployer.isAlternative)) return [deployer];

  const changes = parts.flatMap(
    ({ path, offset, use }) => (use === 'write' && project.get(changesIn, path).get(offset)) || [],
  );
  if (changes.length === 0) return [deployer];
  const fields = new Map(deployer.fields);
  for (const change of changes) {
    for (const pointer of fields.keys()) {
      if (change.removes.some((removed) => `${pointer}/`.startsWith(`${removed}/`))) fields.delete(pointer);
    }
    for (const [pointer, value] of change.fields)
      fields.set(pointer, match === 'yes' ? value : { ...value, uncertain: true });
  }
  const build = changes.findLast((change) => change.build)?.build ?? deployer.build;
  const result = { ...deployer, fields, build };
  return match === 'yes' ? [result] : [result, { ...deployer, isAlternative: true }];
}
