import * as z from 'zod';
import { safetyField } from '../../../engine/catalog/fields';
import { defineKind } from '../../../engine/check/kind';
import { goAtLeast, raiseGo } from '../edits/versions';
import { modFiles, requirementsOf, workspaceOf } from '../semantics/modules';

export const goMinimum = defineKind({
  name: 'go-minimum',
  description:
    'Finds a `go` line that is too low. The fix raises it, with the `toolchain` line and those of `go.work`.',
  schema: z.strictObject({
    minimum: z
      .string()
      .regex(/^\d+\.\d+(\.\d+)?$/, 'Expected a version such as 1.23.0')
      .describe('The oldest Go that builds the dependency.'),
    safety: safetyField,
  }),
  triggers: (_spec, { sources }) => [sources],
  *check({ project, file, module, rule }, { minimum, safety }) {
    const own = project.get(modFiles, file.path);
    if (!own?.go || requirementsOf(own, rule.upgrade.dependency).length === 0 || goAtLeast(own.go.text, minimum))
      return;
    const files = [own].concat(workspaceOf(project, module)?.file ?? []);
    const edits = files.flatMap((each) => raiseGo(each, minimum));
    const fix = { title: `Raise to ${minimum}`, safety, edits, validFrom: rule.since };
    yield { span: own.go, subject: 'go', fixes: [fix] };
  },
});
