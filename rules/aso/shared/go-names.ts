import * as z from 'zod';
import * as go from '../../../server/src/languages/go/api';
import { API, importsARelease, listedFieldUses, namesByPackage, packageTriggers, referencesInto } from './go-api';

/** Types, constants and fields that are gone from API packages that stay. `Name*` is an enum with its constants. */
export default go.defineRule({
  schema: z.strictObject({ packages: namesByPackage }),
  triggers: ({ packages }) => packageTriggers(packages),
  check(context, { packages }) {
    if (!importsARelease(context)) return [];
    const { file, rule } = context;
    const references = file.imports.flatMap(({ path }) => {
      const entries = packages[path.replace(API, '')];
      return entries ? referencesInto(file, path, (name) => entries.some((entry) => covers(entry, name))) : [];
    });
    return [...references, ...listedFieldUses(file, packages)].map((at) => ({
      at,
      message: `ASO ${rule.since} no longer has \`${at.lastName.text}\` in this Go package.`,
    }));
  },
});

/** `DiskState*` covers `DiskState` and `DiskState_Attached`. `DiskState_STATUS` is another enum. */
function covers(entry: string, name: string): boolean {
  if (!entry.endsWith('*')) return name === entry;
  const type = entry.slice(0, -1);
  return name === type || (name.startsWith(`${type}_`) && !name.startsWith(`${type}_STATUS`));
}
