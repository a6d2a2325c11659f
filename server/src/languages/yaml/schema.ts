import * as z from 'zod';
import {
  deletionSafetyField,
  oneOrMore,
  patternField,
  safetyField,
  validityFields,
  versionField,
} from '../../engine/catalog/fields';
import type { RuleKind } from '../../engine/check/kind';
import type { Triggers } from '../../engine/model/rule';
import { ANY_KEY, EACH_ITEM, FIELD_PATH, parsePath, sharedLength } from './objects/field-path';
import { triggersOf, type Selector } from './objects/selector';

/** The fields of each kind of YAML rule, as `docs/languages/yaml.md` describes them. */

const word = z.string().min(1);
const value = z.union([z.string(), z.number(), z.boolean()]);
const valueType = z.enum(['string', 'integer', 'number', 'boolean', 'object', 'array']);
const pattern = patternField;
const versionPattern = z.string().regex(/^(?:[a-z0-9]+\*?|\*)$/, 'Expected an API version such as v1beta1 or v1beta*');
const valuePath = z.string().regex(FIELD_PATH, 'Expected a path such as spec.rules[].name');
const keyPath = valuePath.refine((path) => !/(?:\[\]|\*)$/.test(path), 'The path must end in a key');
const dottedKeys = z.string().regex(/^[\w-]+(?:\.[\w-]+)*$/, 'Expected keys joined by dots');

const selector = {
  group: oneOrMore(z.string()),
  object: oneOrMore(word).optional(),
  versions: oneOrMore(versionPattern).default(['*']),
};

const removed = z.strictObject({
  ...selector,
  path: oneOrMore(keyPath),
  oldType: valueType.optional(),
  backIn: versionField.optional(),
  safety: deletionSafetyField,
  ...validityFields,
});

const renamed = z.strictObject({
  ...selector,
  path: oneOrMore(keyPath),
  to: word,
  inline: word.optional(),
  safety: safetyField,
  ...validityFields,
});

const inlined = z.strictObject({ ...selector, path: oneOrMore(keyPath), safety: safetyField, ...validityFields });

const moved = z
  .strictObject({
    ...selector,
    path: keyPath,
    to: keyPath,
    pattern: pattern.optional(),
    safety: safetyField,
    ...validityFields,
  })
  .refine(
    ({ path, to }) => {
      const [from, destination] = [parsePath(path), parsePath(to)];
      const shared = sharedLength(from, destination);
      const rest = [...from.slice(shared), ...destination.slice(shared)];
      return shared < Math.min(from.length, destination.length) && !rest.includes(EACH_ITEM) && !rest.includes(ANY_KEY);
    },
    { path: ['to'], error: 'A field cannot move into itself, or into or out of a list' },
  );

const wrapped = z.strictObject({
  ...selector,
  path: oneOrMore(keyPath),
  to: word,
  keys: z.array(word).min(1),
  inline: word,
  safety: safetyField,
  ...validityFields,
});

const required = z.strictObject({
  ...selector,
  path: keyPath,
  when: z.array(z.strictObject({ path: word })).default([]),
  inner: dottedKeys.optional(),
});

const defaultChanged = z.strictObject({
  ...selector,
  path: keyPath,
  when: z.array(z.strictObject({ path: word })).default([]),
  old: value,
  new: value.optional(),
  safety: safetyField,
  ...validityFields,
});

const restricted = z.strictObject({
  ...selector,
  path: oneOrMore(valuePath),
  allowed: z.array(value).min(1).optional(),
  pattern: pattern.optional(),
  minimum: z.number().optional(),
  maximum: z.number().optional(),
  minLength: z.int().optional(),
  maxLength: z.int().optional(),
  minItems: z.int().optional(),
  maxItems: z.int().optional(),
  new: value.optional(),
});

const restrictedKeys = z.strictObject({ ...selector, path: valuePath, allowed: z.array(word), to: word.optional() });

const retyped = z.strictObject({ ...selector, path: oneOrMore(valuePath), newType: oneOrMore(valueType) });

const listed = z.strictObject({
  ...selector,
  path: oneOrMore(keyPath),
  item: dottedKeys,
  safety: safetyField,
  ...validityFields,
});

const secret = z.strictObject({ ...selector, path: oneOrMore(keyPath), form: z.enum(['key', 'map']).default('key') });

const apiVersion = z.strictObject({
  ...selector,
  to: versionPattern.optional(),
  choices: z.array(word).default([]),
  safety: safetyField,
});

export type Removed = z.output<typeof removed>;
export type Renamed = z.output<typeof renamed>;
export type Inlined = z.output<typeof inlined>;
export type Moved = z.output<typeof moved>;
export type Wrapped = z.output<typeof wrapped>;
export type Required = z.output<typeof required>;
export type DefaultChanged = z.output<typeof defaultChanged>;
export type Restricted = z.output<typeof restricted>;
export type RestrictedKeys = z.output<typeof restrictedKeys>;
export type Retyped = z.output<typeof retyped>;
export type Listed = z.output<typeof listed>;
export type Secret = z.output<typeof secret>;
export type ApiVersionChange = z.output<typeof apiVersion>;

function objectTriggers(spec: Selector): Triggers {
  return triggersOf(spec);
}

function keyTriggers(spec: Selector & { readonly path: string | readonly string[] }): Triggers {
  return triggersOf(spec, [spec.path].flat());
}

const kindSchema = (
  schema: z.ZodObject,
  triggers: (spec: never) => Triggers,
): Pick<RuleKind, 'schema' | 'triggers'> => ({ schema, triggers });

export const yamlKinds: Readonly<Record<string, Pick<RuleKind, 'schema' | 'triggers'>>> = {
  removed: kindSchema(removed, keyTriggers),
  renamed: kindSchema(renamed, keyTriggers),
  inlined: kindSchema(inlined, keyTriggers),
  moved: kindSchema(moved, keyTriggers),
  wrapped: kindSchema(wrapped, keyTriggers),
  required: kindSchema(required, objectTriggers),
  'default-changed': kindSchema(defaultChanged, objectTriggers),
  'value-restricted': kindSchema(restricted, keyTriggers),
  'keys-restricted': kindSchema(restrictedKeys, keyTriggers),
  'type-changed': kindSchema(retyped, keyTriggers),
  'map-became-list': kindSchema(listed, keyTriggers),
  'value-became-secret': kindSchema(secret, keyTriggers),
  'api-version-removed': kindSchema(apiVersion, objectTriggers),
};
