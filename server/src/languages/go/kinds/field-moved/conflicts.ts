import { nameOf } from '../../../../engine/text/paths';
import { valueGivenTo } from '../../syntax/assignments';
import type { Node } from '../../syntax/file';
import { isNeverZero, type Move } from './move';
import type { FieldUse, RelatedUses } from './related-uses';
import type { FieldMoved } from './schema';

/** What may change because of code that the move itself does not edit. */
export function riskOfMoving(move: Move, spec: FieldMoved, related: RelatedUses): string | undefined {
  const { name, holder } = move.use;
  const parents = spec.into.map(({ field }) => field);
  if (parents.length > 0 && holder.isPassedToDependency) {
    return `a dependency gets the value, and may set \`${parents[0]}\``;
  }
  // The library may fill in what the pointer leads to, and the second user of the struct would inherit that.
  if (holder.isReused && spec.into.some(({ empty }) => empty.startsWith('&'))) {
    return `all that is built from this value will share one \`${parents.join('.')}\``;
  }
  const neighbour = spec.reviewIf.find((each) => name.topLevel.text.includes(each.name))?.name;
  if (neighbour !== undefined) return `what \`${neighbour}\` sets may no longer count`;

  const leaves = [...Object.values(spec.fields), ...spec.formerly];
  // Each level lists the names that lead on to the new place.
  const path = spec.precedence === 'parent' ? [parents.slice(0, 1)] : [...parents.map((each) => [each]), leaves];
  const rival = related.usesReaching(move.use, path[0] ?? []).find((other) => isRival(move, spec, other, path));
  return rival && `\`${rival.name.text}\` is also used in ${nameOf(rival.name.file.path)}, so another value may win`;
}

/** Whether another use of the struct may set the new place, or depend on what it holds. */
function isRival(move: Move, spec: FieldMoved, other: FieldUse, path: readonly (readonly string[])[]): boolean {
  const isLiteral = ({ owner }: FieldUse): boolean => owner.type === 'literal_value';
  // A literal makes a new struct, and the move has dealt with the rest of its own.
  if (isLiteral(other)) return !isLiteral(move.use) && maySet(valueGivenTo(other.name), path.slice(1));

  let name = other.name;
  let depth = 1;
  for (; depth < path.length; depth++) {
    const next = name.parent?.selectedName;
    if (!next) break;
    if (!path[depth]?.includes(next.text)) return false;
    name = next;
  }
  if (move.merged.some((target) => target.id === name.parent?.id)) return false;
  // A value that is assigned to the new place won over the literal's old field, and will overwrite it.
  const value = depth === path.length ? valueGivenTo(name) : undefined;
  return !(value && isLiteral(move.use) && spec.precedence !== 'both' && isNeverZero(value, spec));
}

function maySet(value: Node | undefined, [names, ...deeper]: readonly (readonly string[])[]): boolean {
  const body = value?.literalBody;
  if (!names || !body) return value !== undefined;
  return names.some((name) => maySet(body.valueAt(name), deeper));
}
