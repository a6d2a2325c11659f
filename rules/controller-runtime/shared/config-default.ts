import * as z from 'zod';
import {
  defineRule,
  type Fix,
  type RuleContext,
  atLeast,
  Draft,
  lifted,
  symbolTriggers,
  fileOf,
  hitAt,
  withRisks,
  type Remedy,
  isDeclaredNear,
  callOf,
  statementOf,
  type Node,
  isTest,
  neighboursHolding,
  referencesTo,
  expandAll,
  expandImports,
  isOneOf,
  typeOf,
} from '../../../server/src/languages/go/api';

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
export default defineRule({
  schema,
  triggers: ({ calls, origins }, dependency) =>
    [calls, ...(origins ? [origins] : [])].flatMap((symbols) =>
      symbolTriggers(
        symbols.map((each) => each.replace('()', '')),
        dependency,
      ),
    ),
  *check(context, options) {
    const file = fileOf(context);
    const { dependency } = context.rule.upgrade;
    if (isTest(file)) return;
    for (const callee of referencesTo(file, expandAll(options.calls, dependency))) {
      const config = callOf(callee)?.list('arguments')[0];
      if (!config || (options.origins && !isOneOf(typeOf(config), expandAll(options.origins, dependency)))) continue;
      // A package that mentions the field has made its own choice.
      if (neighboursHolding(file, `.${options.field}`).length > 0) return;
      yield hitAt(callee, restore(context, options, config));
    }
  },
});

function restore(context: RuleContext, options: z.output<typeof schema>, config: Node): Remedy {
  const version = context.bumpedTo ?? context.module.version;
  const later = options.later && version && atLeast(version, options.later.from) ? options.later : undefined;
  const statement = statementOf(config);
  if (!statement) return 'There is no statement before which to set the field.';

  const { file } = config;
  const draft = new Draft();
  let name = config.text;
  let code = '';
  if (config.type !== 'identifier') {
    name = 'restConfig';
    for (let count = 2; file.offsetsOf(name).length > 0 || isDeclaredNear(file, name); count++)
      name = `restConfig${count}`;
    code = `${name} := ${lifted(file, config)}\n`;
    draft.replace(config, name);
  }
  const imports = expandImports(options.imports, context.rule.upgrade.dependency);
  code += draft.spell((later ?? options).restore.trim(), imports, config).replaceAll('$config', name);
  draft.insertBefore(statement, code);
  // Two such fixes in one file would choose the same name.
  const claims = [{ path: file.path, start: 0, end: 1 }];
  const fix: Fix = { title: options.fixTitle, safety: 'review', edits: draft.edits(), restoresDefault: true, claims };
  return withRisks({ ...fix, validFrom: later?.from }, options.risk);
}
