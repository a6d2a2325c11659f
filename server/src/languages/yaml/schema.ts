import { z } from 'zod';
import type { Triggers } from '../../engine/rule';
import { isVersion } from '../../engine/version';
import { kindSchema, type KindSchema } from '../kind-schema';
import { FIELD_PATH, parsePath, sharedLength, EACH_ITEM, ANY_KEY } from './objects/field-path';
import { triggersOf, type Selector } from './objects/selector';
import { compilePattern } from './kinds/pattern';

/** The fields of each kind of YAML rule, as `docs/languages/yaml.md` describes them. */

const word = z.string().min(1);
const value = z.union([z.string(), z.number(), z.boolean()]);
const safety = z.enum(['safe', 'review']);
const valueType = z.enum(['string', 'integer', 'number', 'boolean', 'object', 'array']);
const pattern = word.refine((source) => compilePattern(source) !== undefined, 'Not a regular expression');
const versionPattern = z.string().regex(/^(?:[a-z0-9]+\*?|\*)$/, 'Expected an API version such as v1beta1 or v1beta*');
const valuePath = z.string().regex(FIELD_PATH, 'Expected a path such as spec.rules[].name');
const keyPath = valuePath.refine((path) => !/(?:\[\]|\*)$/.test(path), 'The path must end in a key');
const dottedKeys = z.string().regex(/^[\w-]+(?:\.[\w-]+)*$/, 'Expected keys joined by dots');

function oneOrMore(item: z.ZodType<string>): z.ZodType<string[]> {
  return z.union([item.transform((one): string[] => [one]), z.array(item).min(1)]);
}

const selector = {
  group: oneOrMore(z.string()),
  object: oneOrMore(word).optional(),
  versions: oneOrMore(versionPattern).default(['*']),
};

const removed = z.strictObject({
  ...selector,
  path: oneOrMore(keyPath),
  was: valueType.optional(),
  wasRequired: z.boolean().default(false),
  backIn: z.string().refine(isVersion, 'Expected a version such as 2.0.0').optional(),
  safety: z.enum(['safe', 'review', 'none']).default('review'),
});

const renamed = z.strictObject({
  ...selector,
  path: oneOrMore(keyPath),
  to: word,
  inline: word.optional(),
  safety: safety.default('safe'),
});

const inlined = z.strictObject({ ...selector, path: oneOrMore(keyPath), safety: safety.default('safe') });

const moved = z
  .strictObject({
    ...selector,
    path: keyPath,
    to: keyPath,
    pattern: pattern.optional(),
    safety: safety.default('safe'),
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
  into: word,
  keys: z.array(word).min(1),
  inline: word,
  safety: safety.default('safe'),
});

const required = z.strictObject({
  ...selector,
  path: keyPath,
  beside: z.array(word).default([]),
  inner: dottedKeys.optional(),
});

const defaultChanged = z.strictObject({
  ...selector,
  path: keyPath,
  beside: z.array(word).default([]),
  from: value,
  to: value.optional(),
});

const restricted = z.strictObject({
  ...selector,
  path: oneOrMore(valuePath),
  values: z.array(value).min(1).optional(),
  pattern: pattern.optional(),
  minimum: z.number().optional(),
  maximum: z.number().optional(),
  minLength: z.int().optional(),
  maxLength: z.int().optional(),
  minItems: z.int().optional(),
  maxItems: z.int().optional(),
  use: value.optional(),
});

const restrictedKeys = z.strictObject({ ...selector, path: valuePath, keys: z.array(word), moveTo: word.optional() });

const retyped = z.strictObject({ ...selector, path: oneOrMore(valuePath), type: oneOrMore(valueType) });

const listed = z.strictObject({
  ...selector,
  path: oneOrMore(keyPath),
  item: dottedKeys,
});

const secret = z.strictObject({ ...selector, path: oneOrMore(keyPath), form: z.enum(['key', 'map']).default('key') });

const apiVersion = z.strictObject({
  ...selector,
  to: versionPattern.optional(),
  choices: z.array(word).default([]),
  safety: safety.default('safe'),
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

export const yamlKinds: Readonly<Record<string, KindSchema>> = {
  removed: kindSchema(removed, keyTriggers),
  renamed: kindSchema(renamed, keyTriggers),
  inlined: kindSchema(inlined, keyTriggers),
  moved: kindSchema(moved, keyTriggers),
  wrapped: kindSchema(wrapped, keyTriggers),
  required: kindSchema(required, objectTriggers),
  'default-changed': kindSchema(defaultChanged, objectTriggers),
  restricted: kindSchema(restricted, keyTriggers),
  'restricted-keys': kindSchema(restrictedKeys, keyTriggers),
  retyped: kindSchema(retyped, keyTriggers),
  listed: kindSchema(listed, keyTriggers),
  secret: kindSchema(secret, keyTriggers),
  'api-version': kindSchema(apiVersion, objectTriggers),
};
