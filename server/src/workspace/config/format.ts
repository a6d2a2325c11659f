import { z } from 'zod';
import { IMPACTS } from '../../engine/rule';

const positive = (description: string): z.ZodOptional<z.ZodNumber> =>
  z.number().positive().describe(description).optional();

/** `breakwater.yaml`. The descriptions reach the editor through its JSON Schema. */
export const configFile = z.strictObject({
  versions: z
    .record(z.string(), z.union([z.string(), z.number()], 'Expected a version such as 4.84.0'))
    .nullish()
    .describe('The version in use, by dependency. It overrides what the files say.'),
  exclude: z.array(z.string()).nullish().describe('Files not to check, as .gitignore patterns relative to this file.'),
  rules: z
    .record(z.string(), z.enum(['off', ...IMPACTS]))
    .nullish()
    .describe('By rule id: off, or the impact to report it with.'),
  packs: z.array(z.string().min(1)).nullish().describe('Folders that each hold one pack, relative to this file.'),
  limits: z
    .strictObject({
      fileMegabytes: positive('The largest Terraform, Go or shell file that is checked.'),
      documentMegabytes: positive('The largest YAML or JSON document that is checked.'),
      nesting: positive('The deepest nesting that is checked.'),
      aliases: positive('How many YAML aliases are followed in one document.'),
      parseMilliseconds: positive('How long one parse may take.'),
    })
    .nullish()
    .describe('A file past a limit is listed as skipped.'),
});
