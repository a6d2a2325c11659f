import * as z from 'zod/mini';
import { IMPACTS } from '../../engine/rule';

// Every run in a repository that has the file needs this, and zod's full build takes far longer to load than a check.

const positive = (description: string): z.ZodMiniOptional<z.ZodMiniNumber<number>> =>
  z.optional(z.number().check(z.positive(), z.describe(description)));
const section = <Schema extends z.ZodMiniType>(
  schema: Schema,
  description: string,
): z.ZodMiniOptional<z.ZodMiniNullable<Schema>> => z.nullish(schema).check(z.describe(description));

/** `breakwater.yaml`. The descriptions reach the editor through its JSON Schema. */
export const configFile = z.strictObject({
  inherit: section(
    z.boolean(),
    'Whether the exclusions, rules, packs and limits of the breakwater.yaml above apply here too. Its versions always do.',
  ),
  versions: section(
    z.record(z.string(), z.union([z.string(), z.number()], 'Expected a version such as 4.84.0')),
    'The version in use, by dependency. Where a pin or lock rules it out, the older counts.',
  ),
  exclude: section(z.array(z.string()), 'Files not to check, as .gitignore patterns relative to this file.'),
  rules: section(
    z.record(z.string(), z.enum(['off', ...IMPACTS])),
    'By rule id: off, or the impact to report it with.',
  ),
  packs: section(z.array(z.string().check(z.minLength(1))), 'Folders that each hold one pack, relative to this file.'),
  limits: section(
    z.strictObject({
      fileMegabytes: positive('The largest Terraform, Go or shell file that is checked.'),
      documentMegabytes: positive('The largest YAML or JSON document that is checked.'),
      nesting: positive('The deepest nesting that is checked.'),
      aliases: positive('How many YAML aliases are followed in one document.'),
      parseMilliseconds: positive('How long one parse may take.'),
    }),
    'A file past a limit is listed as skipped.',
  ),
});
