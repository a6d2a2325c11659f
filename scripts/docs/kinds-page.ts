import { stringify } from 'yaml';
import * as z from 'zod';
import type { Catalog } from '../../server/src/engine/catalog/catalog';
import type { RuleKind } from '../../server/src/engine/check/kind';
import type { Language } from '../../server/src/engine/check/language';
import { groupBy } from '../../server/src/engine/model/group-by';
import type { Rule } from '../../server/src/engine/model/rule';
import { LANGUAGES } from '../../server/src/languages';
import { blocks, code, codeBlock, inline } from '../../server/src/report/markdown';

type JsonSchema = z.core.JSONSchema.JSONSchema;
type Key = readonly [name: string, meaning: string];

/** A key that this many of a language's kinds describe alike is explained once, above them. */
const SHARED = 4;

/** The reference of the kinds of rule, from their own schemas. Each example is the shortest built-in rule of its kind. */
export function kindsPage(catalog: Catalog): string {
  const parts = [
    '<!-- Generated from the kinds’ schemas by `npm run docs`. -->',
    '# Kinds of rule',
    'Each rule of a [pack](packs.md) has a `kind`, which brings these keys besides [those of every rule](packs.md#a-rule).',
    ...LANGUAGES.flatMap((language) => languageSection(language, catalog.prefilter(language.id).rules)),
  ];
  return `${parts.filter(Boolean).join('\n\n')}\n`;
}

function languageSection({ id, kinds }: Language, rules: readonly Rule[]): string[] {
  const keys = new Map(kinds.map((kind) => [kind, keysOf(z.toJSONSchema(kind.schema, { io: 'input' }))]));
  const alike = groupBy([...keys.values()].flat(), (key) => key.join(' '));
  const isShared = (key: Key): boolean => (alike.get(key.join(' '))?.length ?? 0) >= SHARED;
  return [
    `## ${code(`language: ${id}`)}`,
    table('Key of several kinds', [...alike.values()].map(([key]) => key).filter(isShared)),
    ...[...keys].flatMap(([kind, own]) => {
      const shared = own.filter(isShared).map(([name]) => code(name));
      const examples = rules.filter((rule) => rule.kind === kind.name).map((rule) => example(kind, rule));
      const [shortest] = examples.sort((a, b) => a.length - b.length);
      return [
        `### ${kind.name}`,
        blocks(kind.description),
        table(
          'Key',
          own.filter((key) => !isShared(key)),
        ),
        shared.length > 0 ? `It also takes ${shared.join(', ')}.` : '',
        shortest ? codeBlock('yaml', shortest.trimEnd().split('\n')) : '',
      ];
    }),
  ];
}

/** The described keys, with those of nested objects as `empty.safety`. */
function keysOf({ properties = {}, required = [] }: JsonSchema, prefix = ''): Key[] {
  return Object.entries(properties).flatMap(([name, field]) => {
    if (typeof field === 'boolean' || field.description === undefined) return [];
    const choices = field.enum ? `One of ${field.enum.map((value) => `\`${String(value)}\``).join(', ')}.` : '';
    const isScalar = ['string', 'number'].includes(typeof field.default) || field.default === true;
    const fallback =
      isScalar && field.default !== '' ? `Default: \`${JSON.stringify(field.default).replaceAll('"', '')}\`.` : '';
    const meaning = [required.includes(name) ? 'Required.' : '', field.description, choices, fallback]
      .filter(Boolean)
      .join(' ');
    const item = typeof field.items === 'object' && !Array.isArray(field.items) ? field.items : field;
    return [[prefix + name, meaning] as const, ...keysOf(item, `${prefix}${name}.`)];
  });
}

function table(heading: string, keys: readonly Key[]): string {
  // `when.is` and `unless.is` mean the same, and share a row.
  const alike = groupBy(keys, ([name, meaning]) => `${name.replace(/^\w+\./, '')} ${meaning}`);
  const rows = [...alike.values()].map(
    (same) => `| ${same.map(([name]) => code(name)).join(', ')} | ${inline(same[0][1])} |`,
  );
  return rows.length === 0 ? '' : [`| ${heading} | Meaning |`, '| --- | --- |', ...rows].join('\n');
}

/** A rule as a pack would write it, without the keys that have their defaults. */
function example({ schema, name }: RuleKind, rule: Rule): string {
  const spec = Object.entries(rule.spec as Record<string, unknown>);
  const isDefault = ([key, value]: [string, unknown]): boolean =>
    key === 'validFrom'
      ? value === rule.since
      : JSON.stringify(z.safeParse(schema.shape[key] as z.ZodType, undefined).data) === JSON.stringify(value);
  const own = Object.fromEntries(spec.filter((entry) => !isDefault(entry)));
  const entry = {
    name: rule.name,
    title: rule.title,
    kind: name,
    ...own,
    message: rule.messageTemplate ?? rule.message,
  };
  return stringify([entry], { lineWidth: 0, aliasDuplicateObjects: false });
}
