import { GoEdits } from '../../edits/go-edits';
import { fieldUses, possibleFieldUses } from '../../semantics/field-uses';
import { defineGoKind, type Remedy } from '../define';
import { riskOfMoving } from './conflicts';
import { Move } from './move';
import { RelatedUses, type FieldUse } from './related-uses';
import { fieldMovedSchema, type FieldMoved } from './schema';

export const fieldMoved = defineGoKind({
  name: 'field-moved',
  description: 'Finds where a renamed or moved field is set or read. The fix moves its value to the new place.',
  schema: fieldMovedSchema,
  triggers: ({ fields }) => [Object.keys(fields)],
  places: (file, { types, fields }) => possibleFieldUses(file, types, Object.keys(fields)),
  *check({ file, rule }, spec) {
    const fields = Object.keys(spec.fields);
    const related = new RelatedUses(file, spec.types, rule.upgrade.dependency.sources);
    const remedies = new Map<string, Remedy>();
    for (const at of fieldUses(file, spec.types, fields)) {
      const group = remedies.has(at.id) ? [] : related.groupOf(at, fields);
      for (const [id, remedy] of remediesFor(group, spec, related)) remedies.set(id, remedy);
      yield { at, ...remedies.get(at.id) };
    }
  },
});

/**
 * All the uses of the old field that may be of one struct get one fix. If only `DryRun: true` moved, a later
 * `options.DryRun = false` would still compile, and no longer undo it.
 */
function remediesFor(group: readonly FieldUse[], spec: FieldMoved, related: RelatedUses): [id: string, Remedy][] {
  const obstacles = group.map((use) => new Move(new GoEdits(), spec, use).write());
  const edits = new GoEdits();
  // The fields of one literal move together, since they share their new parent.
  const movable = new Map(group.filter((_, index) => !obstacles[index]).map((use) => [use.owner.id, use]));
  const moves = [...movable.values()].map((use) => new Move(edits, spec, use));
  for (const move of moves) move.write();

  const [field = '', ...others] = Object.values(spec.fields);
  const place = [...spec.into.map((parent) => parent.field), ...(others.length > 0 ? [] : [field])].join('.');
  const fix = {
    title: place ? `Use \`${place}\` instead` : 'Use the new names',
    edits,
    safety: spec.safety,
    risk: moves.map((move) => move.risk ?? riskOfMoving(move, spec, related)).find(Boolean),
    // Once the old field is gone, the compiler points at a use that is left behind. Before that, nothing would.
    validFrom: obstacles.some(Boolean) ? undefined : spec.validFrom,
    claims: moves.flatMap((move) => move.claims),
  };
  return group.map(({ name }, index) => [name.id, obstacles[index] ?? { fix }]);
}
