import * as z from 'zod';
import { IMPACTS } from '../../engine/model/rule';
import { YamlInput } from '../yaml-input';

export const CONFIG_FILE = 'breakwater.yaml';

const limit = (description: string): z.ZodOptional<z.ZodNumber> =>
  z.number().positive().describe(description).optional();

/** `breakwater.yaml`. The descriptions reach the editor through its JSON Schema. */
export const configFile = z.strictObject({
  inherit: z
    .boolean()
    .nullish()
    .describe('Whether the rest of the breakwater.yaml above applies here too. Its versions always do.'),
  versions: z
    .record(z.string(), z.union([z.string(), z.number()], 'Expected a version such as 4.84.0'))
    .nullish()
    .describe('The version in use, by dependency. Where a pin or lock rules it out, the older counts.'),
  exclude: z.array(z.string()).nullish().describe('Files not to check, as .gitignore patterns relative to this file.'),
  generated: z
    .array(z.string())
    .nullish()
    .describe(
      'Files to check but never edit, as .gitignore patterns. After a !, files to edit whatever their header says.',
    ),
  rules: z
    .record(z.string(), z.enum(['off', ...IMPACTS]))
    .nullish()
    .describe('By rule id: off, or the impact to report it with.'),
  acceptUnchecked: z
    .array(z.string().min(1))
    .nullish()
    .describe('Kinds or subjects to leave out of the unchecked list. A subject may end in *.'),
  packs: z.array(z.string().min(1)).nullish().describe('Folders that each hold one pack, relative to this file.'),
  limits: z
    .strictObject({
      fileMegabytes: limit('The largest Terraform, Go or shell file that is checked.'),
      documentMegabytes: limit('The largest YAML or JSON document that is checked.'),
      nesting: limit('The deepest nesting that is checked.'),
      aliases: limit('How many YAML aliases are followed in one document.'),
      parseMilliseconds: limit('How long one parse may take.'),
    })
    .nullish()
    .describe('A file past a limit is listed as skipped.'),
});

export interface Config {
  readonly input: YamlInput;
  readonly data: z.output<typeof configFile>;
}

export function parseConfig(path: string, text: string): Config {
  const input = new YamlInput(path, text);
  return { input, data: input.validate(configFile, input.data ?? {}) };
}
