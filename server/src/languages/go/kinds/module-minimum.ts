import * as z from 'zod';
import { safetyField, textField, versionField } from '../../../engine/catalog/fields';
import { defineKind } from '../../../engine/check/kind';
import { isBelow } from '../edits/versions';
import { modFiles, requirementsOf } from '../semantics/modules';

export const moduleMinimum = defineKind({
  name: 'module-minimum',
  description: 'Finds another module that `go.mod` keeps at too low a version. The fix raises it.',
  schema: z.strictObject({
    modules: z.array(textField).min(1).describe('Their paths.'),
    minimum: versionField.regex(/^v/, 'Expected a module version such as v0.32.0').describe('Such as `v0.32.0`.'),
    directive: z
      .enum(['require', 'replace'])
      .default('require')
      .describe('Whether to look at direct requirements, or at lines that replace a module by itself.'),
    safety: safetyField,
  }),
  triggers: ({ modules }, { sources }) => [sources, modules],
  *check({ project, file: { path }, rule }, { modules, minimum, directive, safety }) {
    const file = project.get(modFiles, path);
    if (!file || requirementsOf(file, rule.upgrade.dependency).length === 0) return;
    // A replaced module's required version is only a name, and the go command keeps indirect ones up to date.
    const replaced = new Set(file.replacements.map(({ module }) => module.text));
    const pins =
      directive === 'replace'
        ? file.replacements.filter(({ module, target, only }) => !only && module.text === target.text)
        : file.requirements.filter(({ module, indirect }) => !indirect && !replaced.has(module.text));
    for (const { module, version } of pins) {
      if (!version || !modules.includes(module.text) || !isBelow(version.text, minimum)) continue;
      const edits = [{ ...version, path, text: minimum }];
      const fix = { title: `Raise to ${minimum}`, safety, edits, validFrom: rule.since };
      yield { span: version, subject: module.text, fixes: [fix] };
    }
  },
});
