import type { Check } from '../../../engine/check/kind';
import { Draft } from '../draft';
import { fileOf, fixOf, hitAt } from '../hits';
import type { PackageRemoved, SymbolRemoved } from '../schema';
import { referencesTo } from '../scope';
import { expand, expandAll, expandImports } from '../symbols';

export const packageRemoved: Check<PackageRemoved> = function* (context, spec) {
  const removed = expand(spec.package, context.rule.upgrade.dependency);
  for (const { path, end } of fileOf(context).imports) {
    if (path === removed) yield { span: { start: end - path.length - 2, end }, subject: path };
  }
};

export const symbolRemoved: Check<SymbolRemoved> = function* (context, spec) {
  const { dependency } = context.rule.upgrade;
  for (const reference of referencesTo(fileOf(context), expandAll(spec.symbols, dependency))) {
    if (spec.to === undefined) {
      yield hitAt(reference);
      continue;
    }
    const draft = new Draft();
    draft.replace(reference, draft.spell(spec.to, expandImports(spec.imports, dependency), reference));
    yield hitAt(
      reference,
      fixOf(context, `Replace with \`${spec.to}\``, draft, {
        ...spec,
        risk: spec.safety === 'review' ? spec.risk : undefined,
      }),
    );
  }
};
