import type { Query } from '../../../engine/queries/project';
import type { Scalar } from '../syntax/tree';
import { Configuration } from './configuration';
import { memberOf, stringOf, Text, type Value } from './values';

/** Stands for any element of a collection in a path. */
export const ELEMENT = '[]';

/** The values that a unit's `inputs` show at a path inside a variable. Undefined if they are not seen to set it. */
export const inputValues: Query<readonly Scalar[] | undefined, [unit: string, variable: string, ...path: string[]]> = {
  keep: 'facts',
  compute(project, [unit, variable, ...path]) {
    const inputs = Configuration.ofUnit(project, unit)
      .merged.map((file) => file.evaluate(file.document?.attributes.get('inputs')?.value))
      .findLast((members) => members instanceof Map && members.has(variable));
    if (!inputs) return undefined;
    const found = path.reduce(
      (values, step) => values.flatMap((value) => inside(value, step)),
      [memberOf(inputs, variable)],
    );
    return found.flatMap((value): Scalar[] => {
      const scalar = value instanceof Text ? stringOf(value) : value;
      return scalar === undefined || scalar instanceof Map || Array.isArray(scalar) ? [] : [scalar];
    });
  },
};

function inside(value: Value, step: string): Value[] {
  if (step !== ELEMENT) return [memberOf(value, step)];
  if (value instanceof Map) return [...value.values()].map((member) => member());
  return Array.isArray(value) ? value : [];
}
