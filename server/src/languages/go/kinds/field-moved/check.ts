import type { Check, RuleContext } from '../../../../engine/check/kind';
import { Draft } from '../../draft';
import { fieldUses } from '../../field-uses';
import { fileOf, fixOf, hitAt, isBroken, type Remedy } from '../../hits';
import type { Node } from '../../node';
import type { FieldMoved } from '../../schema';
import { expandAll, expandImports } from '../../symbols';
import { riskOfMoving } from './conflicts';
import { Move } from './move';
import { RelatedUses, type FieldUse } from './related-uses';

/**
 * All the uses of the old field that may be of one struct get one fix. If only `DryRun: true` moved, a later
 * `options.DryRun = false` would still compile, and no longer undo it.
 */
export const fieldMoved: Check<FieldMoved> = function* (context, spec) {
  const { dependency } = context.rule.upgrade;
  const file = fileOf(context);
  const types = expandAll(spec.types, dependency);
  const related = new RelatedUses(file, types, dependency.sources);
  const remedies = new Map<string, Remedy>();
  for (const name of fieldUses(file, types, Object.keys(spec.fields))) {
    if (!remedies.has(placeOf(name))) {
      const group = related.groupOf(name, Object.keys(spec.fields));
      for (const [use, remedy] of remediesFor(context, spec, group, related)) remedies.set(placeOf(use.name), remedy);
    }
    yield hitAt(name, remedies.get(placeOf(name)));
  }
};

function placeOf({ file, start }: Node): string {
  return `${file.path} ${start}`;
}

function remediesFor(
  context: RuleContext,
  spec: FieldMoved,
  group: readonly FieldUse[],
  related: RelatedUses,
): [FieldUse, Remedy][] {
  const imports = expandImports(spec.imports, context.rule.upgrade.dependency);
  const obstacles = group.map((use) =>
    isBroken(use.name) ? 'The declaration has a syntax error.' : new Move(new Draft(), spec, imports, use).write(),
  );
  const draft = new Draft();
  // The fields of one literal move together, since they share their new parent.
  const movable = new Map(group.filter((_, index) => !obstacles[index]).map((use) => [placeOf(use.owner), use]));
  const moves = [...movable.values()].map((use) => new Move(draft, spec, imports, use));
  for (const move of moves) move.write();

  const [field = '', ...others] = Object.values(spec.fields);
  const place = [...spec.into.map((parent) => parent.field), ...(others.length > 0 ? [] : [field])].join('.');
  const fix = fixOf(context, place ? `Use \`${place}\` instead` : 'Use the new names', draft, {
    safety: spec.safety,
    risk: moves.map((move) => move.risk ?? riskOfMoving(move, spec, related)).find((risk) => risk !== undefined),
    // Once the old field is gone, the compiler points at a use that is left behind. Before that, nothing would.
    validFrom: obstacles.some(Boolean) ? undefined : spec.validFrom,
  });
  const claims = moves.flatMap((move) => move.claims);
  return group.map((use, index) => [use, obstacles[index] ?? { ...fix, claims }]);
}
