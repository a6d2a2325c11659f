import * as z from 'zod';
import { oneOrMore, textField } from '../../../engine/catalog/fields';
import { spanOfPath, type GoFile, type Import } from '../syntax/file';
import { defineGoKind } from './define';
import { importTriggers } from './fields';

export const packageRemoved = defineGoKind({
  name: 'package-removed',
  description: 'Finds the imports of a package that is gone. There is no fix.',
  schema: z.strictObject({ package: oneOrMore(textField).describe('Its import path, or several.') }),
  triggers: (spec) => [importTriggers(spec.package)],
  places: (file, spec) => importsAmong(file, spec.package).map(({ start }) => start),
  check: ({ file }, spec) =>
    importsAmong(file, spec.package).map((each) => ({ span: spanOfPath(each), subject: each.path })),
});

function importsAmong(file: GoFile, paths: readonly string[]): Import[] {
  return file.imports.filter(({ path }) => paths.includes(path));
}
