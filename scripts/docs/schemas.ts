import * as z from 'zod';
import { groupBy } from '../../server/src/engine/model/group-by';
import { LANGUAGES } from '../../server/src/languages';
import { configFile } from '../../server/src/workspace/config/format';
import { commonRuleFields, packFile } from '../../server/src/workspace/packs/format';

/** JSON Schemas for editors, made from the validators that Breakwater itself uses. */

function jsonSchema(schema: z.core.$ZodType): z.core.JSONSchema.JSONSchema {
  const { $schema, ...rest } = z.toJSONSchema(schema, { io: 'input', target: 'draft-7' });
  return rest;
}

function document(title: string, schema: object): string {
  return `${JSON.stringify({ $schema: 'http://json-schema.org/draft-07/schema#', title, ...schema }, null, 2)}\n`;
}

export function configSchema(): string {
  return document('breakwater.yaml', jsonSchema(z.nullable(configFile)));
}

export function packSchema(): string {
  const all = LANGUAGES.flatMap(({ kinds }) => kinds);
  const byName = groupBy(all, ({ name }) => name);
  const common = jsonSchema(commonRuleFields);
  const anything = Object.fromEntries(Object.keys(commonRuleFields.shape).map((key) => [key, true]));
  const definitions = {};
  const plainRule = {
    ...common,
    properties: {
      ...common.properties,
      kind: { enum: [...byName.keys()] },
      language: { enum: LANGUAGES.map(({ id }) => id) },
    },
    allOf: [...byName].map(([name, namesakes]) => ({
      if: { required: ['kind'], properties: { kind: { const: name } } },
      then: {
        anyOf: namesakes.map(({ schema }) => {
          // A recursive field refers to definitions at the root, so they move there under the kind's name.
          const renamed = JSON.stringify(jsonSchema(schema)).replaceAll('__schema', `${name}-`);
          const { definitions: inner, ...own } = JSON.parse(renamed) as z.core.JSONSchema.JSONSchema;
          Object.assign(definitions, inner);
          return { ...own, properties: { ...anything, ...own.properties } };
        }),
      },
    })),
  };
  // An entry with rows is whole only once its rows are laid over it, which a JSON Schema cannot do.
  const rule = {
    type: 'object',
    if: { required: ['rows'] },
    then: { properties: { rows: { type: 'array' } } },
    else: plainRule,
  };
  const pack = jsonSchema(packFile);
  return document('Breakwater pack', {
    definitions,
    // A pack of format 1 still loads, so an editor must not flag it.
    if: { required: ['format'], properties: { format: { const: 1 } } },
    else: { ...pack, properties: { ...pack.properties, rules: { type: 'array', items: rule } } },
  });
}
