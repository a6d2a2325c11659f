import * as z from 'zod';
import { oneOrMore, safetyField, validityFields } from '../../../engine/catalog/fields';
import { FIELD_PATH } from '../semantics/objects/field-path';

/** The keys of a pack entry that several kinds share. */

export const word = z.string().min(1);
export const scalar = z.union([z.string(), z.number(), z.boolean()]);
export const valueType = z.enum(['string', 'integer', 'number', 'boolean', 'object', 'array']);
export const dottedKeys = z.string().regex(/^[\w-]+(?:\.[\w-]+)*$/, 'Expected keys joined by dots');
export const versionPattern = z
  .string()
  .regex(/^(?:[a-z0-9]+\*?|\*)$/, 'Expected an API version such as v1beta1 or v1beta*');

const PATH = 'Keys joined by dots, such as `spec.rules[].name`. `[]` is each item, `*` any key, `\\.` a dot in a key.';
export const valuePath = z.string().regex(FIELD_PATH, 'Expected a path such as spec.rules[].name').describe(PATH);
export const keyPath = valuePath.refine((path) => !/(?:\[\]|\*)$/.test(path), 'The path must end in a key');
export const valuePaths = oneOrMore(valuePath).describe(PATH);
export const keyPaths = oneOrMore(keyPath).describe(PATH);

export const selectorKeys = {
  group: oneOrMore(z.string()).describe("The objects' API groups. The core group is `''`."),
  object: oneOrMore(word).optional().describe('Their Kubernetes kinds. Without it, every kind of the groups.'),
  versions: oneOrMore(versionPattern).default(['*']).describe('Their API versions. Each may end in `*`.'),
};

export const fixKeys = { safety: safetyField, ...validityFields };
