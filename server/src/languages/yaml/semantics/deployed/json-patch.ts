import { stepsOf } from '../objects/path-notations';
import { fieldAt, isCertain, isFields, isList, textAt, UNKNOWN, withField, type Value } from './values';

type Edit = 'add' | 'replace' | 'remove';

/** Applies a JSON patch (RFC 6902). Undefined if nothing can be said of the result, as when Kustomize would fail. */
export function applyOperations(data: Value, operations: readonly Value[]): Value | undefined {
  return operations.reduce<Value | undefined>((before, one) => before && applyOperation(before, one), data);
}

function applyOperation(data: Value, operation: Value): Value | undefined {
  const [op, path, from] = [textAt(operation, 'op'), pointerAt(operation, 'path'), pointerAt(operation, 'from')];
  if (op === 'test') return data;
  if (!path) return undefined;
  if (op === 'add' || op === 'replace' || op === 'remove')
    return edit(data, path, op, fieldAt(operation, 'value') ?? null);
  const value = from?.reduce(
    (outer: Value | undefined, key) => (isList(outer) ? outer[Number(key)] : fieldAt(outer, key)),
    data,
  );
  if (!from || value === undefined || (op !== 'copy' && op !== 'move')) return undefined;
  const rest = op === 'move' ? edit(data, from, 'remove', null) : data;
  return rest && edit(rest, path, 'add', value);
}

function pointerAt(operation: Value, key: string): string[] | undefined {
  const text = textAt(operation, key) ?? '';
  if (!isCertain(text) || !/^(?:\/[^/]+)+$/.test(text)) return undefined;
  return stepsOf(text, 'pointer').map(({ key: name, start, end }) => name ?? text.slice(start, end));
}

function edit(
  outer: Value | undefined,
  [key = '', ...rest]: readonly string[],
  op: Edit,
  value: Value,
): Value | undefined {
  if (isList(outer)) {
    const index = key === '-' ? outer.length : Number(key);
    if (!(index >= 0 && index <= outer.length)) return UNKNOWN;
    if (rest.length === 0) return outer.toSpliced(index, op === 'add' ? 0 : 1, ...(op === 'remove' ? [] : [value]));
    const item = edit(outer[index], rest, op, value);
    return item && outer.with(index, item);
  }
  // What is not known to be a mapping may be a list, so no key can be noted in it.
  if (!isFields(outer)) return fieldAt(outer, key);
  if (rest.length === 0) return withField(outer, [key], op === 'remove' ? undefined : value);
  const inner = edit(fieldAt(outer, key), rest, op, value);
  return inner && withField(outer, [key], inner);
}
