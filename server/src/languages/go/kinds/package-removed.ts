import * as z from 'zod';
import { textField } from '../../../engine/catalog/fields';
import { defineGoKind } from './define';
import { importTriggers } from './fields';

export const packageRemoved = defineGoKind({
  name: 'package-removed',
  description: 'Finds the imports of a package that is gone. There is no fix.',
  schema: z.strictObject({ package: textField.describe('Its import path.') }),
  triggers: (spec) => [importTriggers([spec.package])],
  places: (file, spec) => file.imports.filter(({ path }) => path === spec.package).map(({ start }) => start),
  check: ({ file }, spec) =>
    file.imports
      .filter(({ path }) => path === spec.package)
      .map(({ path, end }) => ({ span: { start: end - `"${path}"`.length, end }, subject: path })),
});
