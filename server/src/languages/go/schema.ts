import * as z from 'zod';
import { safetyField, validityFields } from '../../engine/catalog/fields';
import type { RuleKind } from '../../engine/check/kind';
import type { Dependency, Triggers } from '../../engine/model/rule';
import { isVersion } from '../../engine/model/version';
import { patternFault, type Form } from './patterns';
import { expand, expandAll, splitName } from './symbols';

/** The kinds of rule for Go source and `go.mod`, as `docs/languages/go.md` describes them. */

const text = z.string().trim().min(1);
const identifier = z.string().regex(/^[A-Za-z_]\w*$/, 'Expected a Go identifier');
const symbol = z.string().regex(/^[~\w][\w./~-]*\.[A-Z]\w*$/, 'Expected an import path, a dot and an exported name');
const version = z.string().refine(isVersion, 'Expected a version such as 0.20.0');
const symbols = z.array(symbol).min(1);
const imports = z.record(identifier, text).default({});

/** What a fix is worth. Unless `validFrom` names an earlier release, its output needs the bump. */
const fixFields = { validFrom: validityFields.validFrom, safety: safetyField };

/** What a fix that needs review may change, as a clause that ends its title. */
const risk = text.optional();
/** Names that put a fix in doubt if they are in the same declaration. */
const reviewIf = z.array(z.strictObject({ name: identifier })).default([]);

const packageRemoved = z.strictObject({ package: text });

const symbolRemoved = z.strictObject({
  symbols,
  to: text.optional(),
  risk,
  imports,
  ...fixFields,
});

const fieldRemoved = z.strictObject({ types: symbols, fields: z.array(identifier).min(1) });

const fieldMoved = z.strictObject({
  types: symbols,
  /** Old names and new ones. */
  fields: z.record(identifier, identifier),
  /** The fields that lead to the new place, each with its empty value. */
  into: z
    .array(z.strictObject({ field: identifier, empty: text.regex(/\{\}/, 'Expected a literal with `{}`') }))
    .default([]),
  /** What counted if both places were set: the `new` field, the first `parent` in `into` as a whole, or `both`. */
  precedence: z.enum(['new', 'parent', 'both']).default('new'),
  /** Earlier names of the new field, which count as it does. */
  formerly: z.array(identifier).default([]),
  /** New values for old ones. The first that matches applies, and one without `value` drops the field of a literal. */
  values: z.array(z.strictObject({ match: text, replace: text.optional() })).default([]),
  /** The new field's zero value, which an assignment gets where a literal would drop the field. */
  unset: text.optional(),
  reviewIf,
  imports,
  ...fixFields,
});

const usageCase = z.strictObject({
  match: text,
  form: z.enum(['expression', 'type', 'statement']).default('expression'),
  /** For each hole, the types that it may have. */
  where: z.record(identifier, z.array(text).min(1)).default({}),
  /** Further holes, filled by a variable of one of these types that is in scope. */
  find: z.record(identifier, z.array(text).min(1)).default({}),
  replace: text.optional(),
  safety: z.enum(['safe', 'review']).optional(),
  noFix: text.optional(),
});

const usageChanged = z
  .strictObject({
    /** The names to look for and to underline. */
    keys: z.array(identifier).min(1),
    reviewIf,
    /** A hole of `find`. The fix is safe only if the matched value goes to something that is built from that variable. */
    ownedBy: identifier.optional(),
    /** The fix is safe only if the matched call is on a builder that the function makes, finishes and hands to nobody. */
    wholeChain: z.strictObject({ from: symbols, to: z.array(identifier).min(1) }).optional(),
    risk,
    cases: z.array(usageCase).min(1),
    fixTitle: text.optional(),
    /** Narrows the files to parse: each group is a list of strings of which a file must hold one. */
    triggers: z.array(z.array(z.string().min(1)).min(1)).default([]),
    imports,
    ...fixFields,
  })
  .refine(({ keys, cases }) => cases.every((each) => keys.some((key) => each.match.includes(key))), {
    path: ['keys'],
    error: 'Every `match` must hold one of the keys',
  });

const becameVariadic = z.strictObject({ symbols, parameter: text, imports, safety: safetyField });

const methodRequired = z.strictObject({
  interfaces: symbols,
  methods: z.array(identifier).min(1),
  /** Tells an implementation that has no assertion, such as a mock: it has these methods, and the first names this type. */
  recognise: z.strictObject({ methods: z.array(identifier).min(1), parameter: symbol }).optional(),
});

const goMinimum = z.strictObject({
  minimum: z.string().regex(/^\d+\.\d+(\.\d+)?$/, 'Expected a version such as 1.23.0'),
  safety: safetyField,
});

const moduleMinimum = z.strictObject({
  modules: z.array(text).min(1),
  minimum: version.regex(/^v/, 'Expected a module version such as v0.32.0'),
  directive: z.enum(['require', 'replace']).default('require'),
  safety: safetyField,
});

export type PackageRemoved = z.output<typeof packageRemoved>;
export type SymbolRemoved = z.output<typeof symbolRemoved>;
export type FieldRemoved = z.output<typeof fieldRemoved>;
export type FieldMoved = z.output<typeof fieldMoved>;
export type UsageCase = z.output<typeof usageCase>;
export type UsageChanged = z.output<typeof usageChanged>;
export type BecameVariadic = z.output<typeof becameVariadic>;
export type MethodRequired = z.output<typeof methodRequired>;
export type GoMinimum = z.output<typeof goMinimum>;
export type ModuleMinimum = z.output<typeof moduleMinimum>;

function imported(paths: readonly string[]): string[] {
  return [...new Set(paths)].flatMap((path) => [`${path}"`, `${path}\``]);
}

/** A symbol is spelt after a dot, unless its package is imported with one. */
export function symbolTriggers(written: readonly string[], dependency: Dependency): Triggers {
  const names = expandAll(written, dependency).map(splitName);
  const spellings = names.flatMap(({ package: path, name }) => [`.${name}`, `. "${path}"`, `."${path}"`]);
  return [[...new Set(spellings)], imported(names.map((name) => name.package))];
}

function usageTriggers(spec: UsageChanged, dependency: Dependency): Triggers {
  const packages = Object.entries(spec.imports)
    .filter(([name]) => spec.cases.every((each) => new RegExp(`(?<![\\w$])${name}\\.`).test(each.match)))
    .map(([, path]) => imported([expand(path, dependency)]));
  return [...spec.triggers, spec.keys, ...packages];
}

function methodTriggers({ interfaces, recognise }: MethodRequired, dependency: Dependency): Triggers {
  const asserted = interfaces.map(splitName).flatMap(({ name }) => [`${name} =`, `${name}  `, `${name}=`]);
  if (!recognise) return [asserted, ['_ '], ...symbolTriggers(interfaces, dependency)];
  const declared = `) ${recognise.methods[0]}(`;
  return [
    [...asserted, declared],
    ['_ ', declared],
    ...symbolTriggers([...interfaces, recognise.parameter], dependency),
  ];
}

function patternFaults(
  key: string,
  entries: readonly { match: string; form?: Form }[],
  context: z.RefinementCtx,
): void {
  for (const [index, { match, form = 'expression' }] of entries.entries()) {
    const reason = patternFault(match, form);
    if (reason !== undefined)
      context.addIssue({ code: 'custom', path: [key, index, 'match'], message: reason.replace(/\.$/, '') });
  }
}

function kindSchema<Spec>(
  schema: RuleKind<Spec>['schema'],
  triggers: RuleKind<Spec>['triggers'],
): Pick<RuleKind<Spec>, 'schema' | 'triggers'> {
  return { schema, triggers };
}

export const goKinds = {
  'package-removed': kindSchema(packageRemoved, (spec, dependency) => [imported([expand(spec.package, dependency)])]),
  'symbol-removed': kindSchema(symbolRemoved, (spec, dependency) => symbolTriggers(spec.symbols, dependency)),
  'field-removed': kindSchema(fieldRemoved, (spec, dependency) => [
    ...symbolTriggers(spec.types, dependency),
    spec.fields,
  ]),
  'field-moved': kindSchema(
    fieldMoved.superRefine(({ values }, context) => patternFaults('values', values, context)),
    (spec, dependency) => [...symbolTriggers(spec.types, dependency), Object.keys(spec.fields)],
  ),
  'usage-changed': kindSchema(
    usageChanged.superRefine(({ cases }, context) => patternFaults('cases', cases, context)),
    usageTriggers,
  ),
  'became-variadic': kindSchema(becameVariadic, (spec, dependency) => symbolTriggers(spec.symbols, dependency)),
  'method-required': kindSchema(methodRequired, methodTriggers),
  'go-minimum': kindSchema(goMinimum, (_spec, dependency) => [dependency.sources]),
  'module-minimum': kindSchema(moduleMinimum, (spec, dependency) => [dependency.sources, spec.modules]),
};
