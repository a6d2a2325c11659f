import * as z from 'zod';
import { textField, versionField } from '../../../engine/catalog/fields';
import { defineKind } from '../../../engine/check/kind';
import { atLeast, isVersion, shortVersion } from '../../../engine/model/version';
import { isBelow, seriesOf } from '../edits/versions';
import { importsOfModule } from '../semantics/imports';
import { modFiles, replacementOf, requirementsOf } from '../semantics/modules';
import { withModulePath } from '../syntax/names';

export const moduleMaximum = defineKind({
  name: 'module-maximum',
  description:
    'Finds another module that `go.mod` has at a version with which the releases before this upgrade do not compile. ' +
    'Give the rule `anyVersion`. There is no fix but the bump.',
  schema: z.strictObject({
    module: textField.describe('Its path.'),
    tooNew: versionField.describe('The first version of it that those releases do not compile with.'),
    oldest: versionField.describe("The oldest of the dependency's releases that the rule is about."),
    packages: z.array(textField).min(1).describe('The packages that fail. The module must import one of them.'),
  }),
  triggers: ({ module }, { sources }) => [sources, [module]],
  *check({ project, file: { path }, module: directory, rule, root, bumpedTo }, { module, tooNew, oldest, packages }) {
    const { dependency } = rule.upgrade;
    const file = project.get(modFiles, path);
    const [library] = requirementsOf(file, dependency);
    const release = bumpedTo ?? root.version;
    if (!file || !library || release === undefined || !atLeast(release, oldest) || atLeast(release, rule.since)) return;
    // A fork or an untagged commit may have been mended.
    const source = library.module.text;
    const { target = library.module, version: own = library.version } = replacementOf(project, directory, source) ?? {};
    if (target.text !== source || own.text.includes('-')) return;

    const required = file.requirements.find((line) => line.module.text === module);
    const replacement = replacementOf(project, directory, module);
    const version = replacement ? replacement.target.text === module && replacement.version : required?.version;
    if (!required || !version || !isVersion(version.text) || isBelow(version.text, tooNew)) return;
    const imported = importsOfModule(project, directory);
    if (!packages.some((each) => imported.includes(withModulePath(each, source)))) return;

    const steps = project.settings(path).catalog.steps(dependency.id);
    const match = steps.find(
      ({ requires: { [module]: needed } }) => needed && seriesOf(needed) === seriesOf(version.text),
    );
    const advice = match ? ` That version goes with ${dependency.title} ${shortVersion(match.version)}.` : '';
    const isHere = replacement !== undefined && file.replacements.includes(replacement);
    yield {
      span: isHere ? version : required.version,
      subject: module,
      message: `${dependency.title} ${release} does not compile with \`${module}\` ${version.text}.${advice}`,
    };
  },
});
