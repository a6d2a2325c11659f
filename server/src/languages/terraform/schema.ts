import * as z from 'zod';
import {
  deletionSafetyField,
  patternField,
  safetyField,
  validityFields,
  versionField,
} from '../../engine/catalog/fields';
import type { Check, RuleKind } from '../../engine/check/kind';
import type { Dependency, Triggers } from '../../engine/model/rule';

/** The fields of each kind of Terraform rule, as `docs/languages/terraform.md` describes them. */

const name = z.string().regex(/^[A-Za-z_][\w-]*$/, 'Expected a name such as node_config');
const path = z.string().regex(/^[A-Za-z_][\w-]*(\.[A-Za-z_][\w-]*)*$/, 'Expected names joined by dots');
const names = z.union([name.transform((one) => [one]), z.array(name).min(1)]);
const scalar = z.union([z.string(), z.number(), z.boolean(), z.null()]);
const safety = z.enum(['safe', 'review']);
const version = versionField;
const pattern = patternField;

const target = {
  resource: names.optional(),
  data: names.optional(),
  provider: z.boolean().optional(),
  sources: z.array(z.string().min(1)).min(1).optional(),
};
const at = { ...target, path };
const validity = validityFields;
/** The keys of every kind whose fixes can be safe. */
const fixable = { ...at, ...validity, risk: z.string().min(1).optional() };

const condition = z.strictObject({
  path: z.string().regex(/^\/?[\w-]+(\.[\w-]+)*$/, 'Expected names joined by dots, after a / to start at the top'),
  is: scalar.optional(),
  startsWith: z.string().min(1).optional(),
  written: z.literal(true).optional(),
  possible: z.literal(true).optional(),
  varies: z.literal(true).optional(),
});
const conditions = {
  when: z.array(condition).optional(),
  unless: z.array(condition).optional(),
  except: z.array(condition).optional(),
  reviewIf: z.array(condition).optional(),
};

/** The members of the objects in a list that is now written as blocks. */
export interface Shape {
  readonly members: readonly string[];
  readonly optional: readonly string[];
  readonly blocks: Readonly<Record<string, Shape>>;
}

const innerShape: z.ZodType<Shape> = z.lazy(() => shape);
const shape = z.strictObject({
  members: z.array(name).default([]),
  optional: z.array(name).default([]),
  blocks: z.record(name, innerShape).default({}),
});

function fields<Own extends z.ZodRawShape>(own: Own): z.ZodObject<Own, z.core.$strict> {
  return z.strictObject(own).refine((spec) => ['resource', 'data', 'provider'].some((key) => key in spec), {
    error: 'Name what the rule is about, with "resource", "data" or "provider"',
  });
}

const FIELDS = {
  'type-removed': fields({ ...target, safety: z.enum(['review', 'none']).default('review') }),
  removed: fields({ ...fixable, safety: deletionSafetyField, harmless: z.array(scalar).default([]) }),
  'output-only': fields({
    ...fixable,
    safety: deletionSafetyField,
    superseded: deletionSafetyField,
    to: name.optional(),
    reviewIf: conditions.reviewIf,
  }),
  renamed: fields({
    ...fixable,
    to: name,
    safety: safetyField,
    faulty: z.strictObject({ from: version, until: version }).optional(),
  }),
  moved: fields({
    ...fixable,
    ...conditions,
    to: path,
    safety: safetyField,
    values: z
      .array(
        z.strictObject({
          old: scalar,
          new: scalar,
          safety: safety.optional(),
          implied: z.boolean().optional(),
          onlyWithBump: validity.onlyWithBump,
        }),
      )
      .optional(),
    superseded: safetyField,
    reads: z.boolean().default(true),
  }),
  'flag-became-block': fields({ ...at, ...validity, to: name, safety: safetyField }),
  'argument-became-block': fields({
    ...fixable,
    ...shape.shape,
    safety: safetyField,
    lacking: name.optional(),
    empty: z
      .strictObject({
        set: name.optional(),
        block: z.record(name, scalar).optional(),
        computed: z.boolean().optional(),
        validFrom: version.optional(),
        safety: safetyField,
      })
      .optional(),
  }),
  required: fields({
    ...fixable,
    ...conditions,
    block: z.boolean().default(false),
    new: scalar.optional(),
    safety: safetyField,
    choices: z.array(scalar).default([]),
    blank: scalar.default(''),
    forbidden: z.array(scalar).default([]),
  }),
  'value-restricted': fields({
    ...fixable,
    allowed: z.array(scalar).min(1).optional(),
    forbidden: z.array(scalar).min(1).optional(),
    pattern: pattern.optional(),
    prefix: z.string().min(1).optional(),
    strip: z.strictObject({ safety: safetyField }).optional(),
    delete: z.strictObject({ safety: safetyField }).optional(),
    choices: z.array(scalar).default([]),
    possible: z.boolean().default(false),
  }),
  'default-changed': fields({
    ...fixable,
    ...conditions,
    old: scalar,
    oldFrom: version.optional(),
    new: scalar.optional(),
    safety: safetyField,
    prefer: z.enum(['old', 'new']).default('old'),
  }),
  'list-became-set': fields({ ...at, key: name.optional() }),
  'set-became-list': fields(at),
  'too-many-blocks': fields({ ...at, maxItems: z.int().min(1).default(1) }),
  conflict: fields({ ...fixable, against: names, safety: deletionSafetyField, possible: z.boolean().optional() }),
  present: fields({ ...target, ...conditions, path: path.optional(), form: z.enum(['argument', 'block']).optional() }),
  'map-entry': fields({
    ...at,
    keys: z.array(z.string().min(1)).optional(),
    old: scalar.optional(),
    choices: z.array(scalar).default([]),
  }),
  'read-changed': fields({ ...at, ...validity, to: name.optional(), interpolated: z.boolean().default(false) }),
  'now-sensitive': fields(at),
  ignored: fields(at),
};

export type Spec<Kind extends keyof typeof FIELDS> = z.output<(typeof FIELDS)[Kind]>;
export type Condition = z.output<typeof condition>;

interface Subject {
  readonly resource?: readonly string[];
  readonly data?: readonly string[];
  readonly provider?: boolean;
  readonly path?: string;
  readonly when?: readonly Condition[];
}

/** A word as it stands in a block's header, so that `google_project` does not match every type that it begins. */
function declared(word: string): string[] {
  return ['"', ' ', '\t', '/'].map((next) => word + next);
}

function subjects(spec: Subject, spell: (type: string) => string[]): string[] {
  const types = new Set([...(spec.resource ?? []), ...(spec.data ?? [])]);
  return [...types].flatMap(spell);
}

function lastName(dotted: string): string {
  return dotted.split(/[./]/).at(-1) ?? dotted;
}

/** For rules about something that is written down. */
function written(...more: string[]): (spec: Subject) => Triggers {
  return (spec) => [
    subjects(spec, (type) => [type]),
    ...[...(spec.path ? [lastName(spec.path)] : []), ...more].map((word) => [word]),
  ];
}

/** For rules about something that is left out, where only what would hold it can be looked for. */
function omitted(spec: Subject): Triggers {
  const holder = spec.path?.split('.').slice(-2, -1) ?? [];
  const needed = (spec.when ?? []).map((condition) => lastName(condition.path));
  return [subjects(spec, declared), ...[...holder, ...needed].map((word) => [word])];
}

const TRIGGERS: Partial<Record<string, (spec: never) => Triggers>> = {
  required: omitted,
  'default-changed': omitted,
  ignored: written('ignore_changes'),
  'now-sensitive': written('output'),
  'map-entry': (spec: Spec<'map-entry'>) => [
    ...written()(spec),
    spec.keys ?? [spec.old === '' ? '""' : String(spec.old)],
  ],
};

/**
 * `provider` alone stands in every repository and many resources. So a rule about that block looks for its header, and
 * for a rarer word that keeps the pack unloaded elsewhere.
 */
function forProviderBlock(kind: string, spec: Subject, { sources }: Dependency, [, ...rest]: Triggers): Triggers {
  const types = sources.map((source) => source.slice(source.lastIndexOf('/') + 1));
  const headers = [
    ...subjects(spec, (type) => [type]),
    ...['provider "', 'provider"'],
    ...types.flatMap((type) => [`"${type}"`, `${type} {`, `${type}{`, `provider ${type}`]),
  ];
  if (kind !== 'removed') return [headers, ...rest, types];
  // Removed settings tend to end alike, and few gates are quicker than many.
  return [
    [
      lastName(spec.path ?? '')
        .split('_')
        .slice(-2)
        .join('_'),
    ],
    ...rest,
  ];
}

export function kindsOf(checks: { [Kind in keyof typeof FIELDS]: Check<Spec<Kind>> }): RuleKind[] {
  return Object.entries(FIELDS).map(([name, schema]): RuleKind => ({
    name,
    schema,
    check: checks[name as keyof typeof FIELDS] as Check,
    triggers(spec: Subject, dependency) {
      const triggers = (TRIGGERS[name] ?? written())(spec as never);
      return spec.provider ? forProviderBlock(name, spec, dependency, triggers) : triggers;
    },
    ...(name === 'type-removed' && { generalMessage: withAllTypes }),
  }));
}

function withAllTypes(template: string, spec: Subject): string {
  const types = new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(subjects(spec, (type) => [`\`${type}\``]));
  return template.replace(/`?\{type\}`?/g, () => types);
}
