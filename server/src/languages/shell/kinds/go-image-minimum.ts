import * as z from 'zod';
import { safetyField } from '../../../engine/catalog/fields';
import { defineKind } from '../../../engine/check/kind';
import { atLeast } from '../../../engine/model/version';
import { directoryOf } from '../../../engine/text/paths';
import { modFileIn, requirementsOf } from '../../go/semantics/modules';
import { scriptOf, type Word } from '../syntax/script';

const IMAGE = /^((?:[\w.-]+\/)*golang:)(1\.\d+)(\.\d+)?([^@]*)(@.*)?$/;

/** The official images never download a newer toolchain, so one that is too old cannot build the module. */
export const goImageMinimum = defineKind({
  name: 'go-image-minimum',
  description: "Finds a `golang:` image that builds the module and is too old. The fix raises the image's tag.",
  schema: z.strictObject({
    minimum: z
      .string()
      .regex(/^\d+\.\d+$/, 'Expected a version such as 1.23')
      .describe('Such as `1.23`.'),
    safety: safetyField,
  }),
  triggers: () => [['golang:1.'], ['go.mod']],
  *check({ project, file, module, rule }, { minimum, safety }) {
    const { dialect, commands } = scriptOf(project, file.path);
    const buildsModule =
      directoryOf(file.path) === module &&
      requirementsOf(modFileIn(project, module), rule.upgrade.dependency).length > 0;
    if (dialect !== 'docker' || !buildsModule || file.text.includes('GOTOOLCHAIN')) return;

    let image: Word | undefined;
    for (const [instruction, ...words] of commands) {
      const name = instruction?.text.toUpperCase();
      if (name === 'FROM') image = words.find(({ text }) => IMAGE.test(text));
      if (!image || name !== 'COPY' || !words.some(({ text }) => text === 'go.mod')) continue;
      const [, repository = '', version = '', patch = '', variant = '', digest] = IMAGE.exec(image.text) ?? [];
      const span = { start: image.start + repository.length, end: image.start + (repository + version + patch).length };
      image = undefined;
      if (atLeast(version, minimum)) continue;
      const edits = [{ path: file.path, ...span, text: minimum }];
      const isPortable = digest === undefined && ['', '-alpine'].includes(variant);
      const fixes = isPortable ? [{ title: `Raise to ${minimum}`, safety, edits, validFrom: rule.since }] : [];
      yield {
        span,
        subject: 'golang',
        fixes,
        noFix: 'The tag names a digest or a base system, which you must choose.',
      };
    }
  },
});
