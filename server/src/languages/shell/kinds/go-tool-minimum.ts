import * as z from 'zod';
import { riskField, safetyField, textField, versionField } from '../../../engine/catalog/fields';
import { defineKind } from '../../../engine/check/kind';
import { atLeast } from '../../../engine/model/version';
import { escapeRegExp } from '../../../engine/text/escape';
import { nameOf } from '../../../engine/text/paths';
import { hitsOnPins } from '../semantics/pins';
import { isToolScript, pinsInCommands } from '../semantics/tool-pins';

export const goToolMinimum = defineKind({
  name: 'go-tool-minimum',
  description:
    "Finds a tool that a script builds from source, at a version that fails with the module's Go. The fix raises it.",
  schema: z.strictObject({
    package: textField.describe('The import path of its `main` package.'),
    from: versionField.optional().describe('The first version that fails, if older ones work.'),
    minimum: versionField.describe('The first version that works.'),
    to: versionField.describe('The version to write.'),
    safety: safetyField,
    risk: riskField,
  }),
  triggers: (spec) => [[spec.package]],
  concerns: isToolScript,
  check(context, { package: path, from = '0', minimum, to, safety, risk }) {
    const { project, file } = context;
    // A file that names a toolchain may keep an old one for its tools.
    if (/GOTOOLCHAIN\W+go1\./.test(file.text)) return [];
    // The version follows an `@`, or is a later argument of a helper such as kubebuilder's `go-install-tool`.
    // `go get` only adds a requirement, and the tool is then built with the module's own versions of its libraries.
    const pattern = new RegExp(
      String.raw`(?<!\sget\s(?:-\w\s)?)${escapeRegExp(path)}(?:@|[, ]+(?:[\w.-]+ +)?)["']?v(?<version>\d+\.\d+\.\d+)`,
      'd',
    );
    const pins = pinsInCommands(project, file, pattern)
      .filter(({ version }) => atLeast(version, from) && !atLeast(version, minimum))
      .map((pin) => ({ pin, subject: nameOf(path), to: to.replace(/^v/, ''), safety, risk }));
    return hitsOnPins(context, pins);
  },
});
