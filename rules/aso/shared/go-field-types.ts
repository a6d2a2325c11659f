import * as z from 'zod';
import * as go from '../../../server/src/languages/go/api';
import { importsARelease, listedFieldUses, namesByPackage, packageTriggers } from './go-api';

/** Values given to fields whose Go type changed. A read may go on compiling, as through an embedded struct. */
export default go.defineRule({
  schema: z.strictObject({ packages: namesByPackage, to: z.string() }),
  triggers: ({ packages }) => packageTriggers(packages),
  *check(context, { packages, to }) {
    if (!importsARelease(context)) return;
    for (const at of listedFieldUses(context.file, packages)) {
      const value = go.valueGivenTo(at);
      // `nil`, and a copy of the same field of another object, suit both types.
      if (!value || value.text === 'nil' || value.lastName.text === at.text) continue;
      if (context.stage !== 'before' && !hasOtherType(value, to)) continue;
      yield { at, message: `\`${at.text}\` is a \`${to}\` from ASO ${context.rule.since}.` };
    }
  },
});

function hasOtherType(value: go.Node, written: string): boolean {
  const type = go.typeOf(value);
  return type?.via === '' && type.name !== '' && !type.isLocal && type.name !== /\w+$/.exec(written)?.[0];
}
