import { literalAt } from '../../syntax/nodes';
import type { LocatedNode } from '../kustomize/located';
import { targetOf } from '../kustomize/reader';
import type { Target } from '../kustomize/target';
import { stepsOf } from '../objects/path-notations';
import { changeIf, forget, type BuiltObject } from './built-object';
import { matchesType } from './selection';
import { fieldAt, isFields, isList, UNKNOWN, withField, type Value } from './values';

/** Names a field of some types of object, for one of Kustomize's transformers to change. */
export interface FieldSpec {
  /** The key of the list that it stands in, such as `namePrefix`. */
  readonly list: string;
  readonly type: Target;
  /** Absent if a variable is in it. */
  readonly path: string | undefined;
  readonly create: boolean;
  /** For a `nameReference`, the type of the object that the field refers to. */
  readonly refersTo?: Target;
}

export function readFieldSpec(list: string, at: LocatedNode, refersTo?: Target): FieldSpec {
  const { group, version, kind } = targetOf(at, false);
  const [path, create] = [literalAt(at.node, 'path'), literalAt(at.node, 'create') === 'true'];
  return { list, type: { group, version, kind, patterns: false }, path, create, refersTo };
}

export function distinctSpecs(specs: readonly FieldSpec[]): FieldSpec[] {
  return [...new Map(specs.map((spec) => [JSON.stringify(spec), spec])).values()];
}

/** Of two specs for one field of which one is the more general, Kustomize keeps one or both, by their order. */
export function overlaps(spec: FieldSpec, specs: readonly FieldSpec[]): boolean {
  const mayBeSame = (other: FieldSpec): boolean =>
    (['group', 'version', 'kind'] as const).every(
      (key) => !spec.type[key] || !other.type[key] || spec.type[key] === other.type[key],
    );
  const purposeOf = ({ list, path, refersTo }: FieldSpec): string => JSON.stringify([list, path, refersTo]);
  return specs.some((other) => other !== spec && purposeOf(other) === purposeOf(spec) && mayBeSame(other));
}

type Change = (old: Value | undefined) => Value | undefined;

/** Changes the fields that a spec names. `change` gets undefined for one that is to be created. */
export function changeFields(object: BuiltObject, spec: FieldSpec, change: Change): BuiltObject {
  const { type, path, create } = spec;
  const apply = (): BuiltObject => {
    if (path === undefined) return forget(object);
    const keys = stepsOf(path, 'field-spec').flatMap(({ key }) => key ?? []);
    return { ...object, data: changeAt(object.data, keys, create && !path.includes('[]'), change) ?? UNKNOWN };
  };
  return changeIf(matchesType(type, object), object, apply)[0] ?? object;
}

function changeAt(
  value: Value | undefined,
  keys: readonly string[],
  create: boolean,
  change: Change,
): Value | undefined {
  const [key, ...rest] = keys;
  if ((value === undefined || value === null) && !create) return value;
  if (key === undefined) return change(value ?? undefined);
  if (isList(value)) return value.map((item) => changeAt(item, keys, create, change) ?? null);
  if (typeof value === 'string') return value;
  const inner = fieldAt(value, key);
  const changed = changeAt(inner, rest, create, change);
  return changed === inner && isFields(value) ? value : withField(value, [key], changed);
}
