import * as z from 'zod';
import { textField } from '../../../engine/catalog/fields';
import { defineKind } from '../../../engine/check/kind';
import type { Fix } from '../../../engine/model/fix';
import { removeFlag } from '../edits/remove-flag';
import { flagUses } from '../semantics/flags';

export const flagRemoved = defineKind({
  name: 'flag-removed',
  description: 'Finds a flag that one program no longer has, also through variables. The fix deletes a harmless one.',
  schema: z.strictObject({
    program: textField.describe('The name of its executable.'),
    variables: z.array(textField).default([]).describe('Variables that stand for the program.'),
    flag: z
      .string()
      .regex(/^--?[\w-]+$/, 'Expected a flag with its dashes')
      .describe('With its dashes.'),
    harmless: z.array(z.string()).default([]).describe('Values with which the flag did nothing.'),
  }),
  triggers: ({ flag, program, variables }) => [[flag], [program, ...variables]],
  *check({ project, file }, spec) {
    for (const use of flagUses(project, file, spec, spec.flag)) {
      const fix: Fix = { title: `Delete \`${spec.flag}\``, safety: 'safe', edits: [removeFlag(file, use)] };
      const isHarmless = use.value !== undefined && spec.harmless.includes(use.value);
      yield { span: use.name, subject: spec.program, fixes: isHarmless ? [fix] : [] };
    }
  },
});
