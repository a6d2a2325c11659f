import * as z from 'zod';
import * as go from '../../../server/src/languages/go/api';

const schema = z.strictObject({
  /** Functions whose first argument is the config. */
  calls: z.array(z.string()),
  /** The calls that the config must come from, if that matters. */
  origins: z.array(z.string()).optional(),
  field: z.string(),
  fixTitle: z.string(),
  risk: z.string(),
  /** Statements that bring back the old behaviour of `$config`. */
  restore: z.string(),
  imports: z.record(z.string(), z.string()).default({}),
  /** The statements for later releases, on which the first ones do not compile. */
  later: z.strictObject({ from: z.string(), restore: z.string() }).optional(),
});

/** A default that changed for a `rest.Config` whose field is unset. */
export default go.defineRule({
  schema,
  triggers: ({ calls, origins }) => [
    ...go.symbolTriggers(calls),
    ...(origins ? go.symbolTriggers(origins.map((call) => call.replace('()', ''))) : []),
  ],
  *check({ file, root, bumpedTo }, spec) {
    for (const at of file.isTest ? [] : go.referencesTo(file, spec.calls)) {
      const config = at.call?.list('arguments')[0];
      if (!config || (spec.origins && !go.typeOf(config)?.isOneOf(spec.origins))) continue;
      // A package that uses the field has made its own choice.
      if (go.filesHolding(file, 'directory', spec.field).items.some((each) => selectsField(each, spec.field))) return;
      yield { at, ...restoreDefault(config, spec, bumpedTo ?? root.version) };
    }
  },
});

/** A longer name counts too, since `WarningHandlerWithContext` took the place of `WarningHandler`. */
function selectsField(file: go.File, field: string): boolean {
  return [...file.text.matchAll(new RegExp(field, 'g'))].some(({ index }) => file.qualifierAt(index));
}

function restoreDefault(config: go.Node, spec: z.output<typeof schema>, version: string | undefined): go.Remedy {
  const { file, statement } = config;
  if (!statement) return { noFix: 'There is no statement before which to set the field.' };
  const later = spec.later && version && go.atLeast(version, spec.later.from) ? spec.later : undefined;
  const edits = new go.Edits();
  let name = config.text;
  let declaration = '';
  if (config.type !== 'identifier') {
    name = go.unusedName('restConfig', (each) => file.mentions(each) || go.isDeclaredInPackage(file, each));
    declaration = `${name} := ${go.movableText(file, config)}\n`;
    edits.replace(config, name);
  }
  const code = edits.withImports((later ?? spec).restore.trim(), spec.imports, config).replaceAll('$config', name);
  edits.insertBefore(statement, declaration + code);
  // Two such fixes in one file would choose the same name.
  const claims = [{ path: file.path, start: 0, end: 1 }];
  const validFrom = later?.from ?? 'any';
  return { fix: { title: spec.fixTitle, risk: spec.risk, edits, claims, validFrom, restoresDefault: true } };
}
