import type { Check, Fix, Hit, Safety } from '../../../engine/rule';
import { insertItems, removeItem, replaceFragment, replaceItem } from '../edits/builders';
import { nested, type Value } from '../edits/items';
import type { Ignored, Read } from '../module/references';
import { argumentsAt, childScopes, has, isDynamic, isOverridden, splitPath, type Scope } from '../module/scopes';
import { certainly, isSame, outcomesOf } from '../module/values';
import type { Spec } from '../schema';
import { documentAt } from '../syntax/document';
import { codeOf, literalOf } from '../syntax/expression';
import { attributeNamed, type Attribute, type Document } from '../syntax/model';
import { writeScalar } from '../syntax/strings';
import { applicability, leastSafe } from './conditions';
import { deletion, ignoredHits, NOTHING_TO_READ, readHits, UNREADABLE_JSON, validityOf } from './hits';
import { mappedCode } from './mapped-value';

type Moved = Spec<'moved'>;

export const moved: Check<Moved> = function* (context, spec) {
  for (const { scope, attribute } of argumentsAt(context, spec)) {
    const safety = applicability(scope, spec);
    if (!safety) continue;
    const outcome = move(scope, attribute, spec, safety);
    const offer: Partial<Hit> = typeof outcome === 'string' ? { noFix: outcome } : { fixes: [outcome] };
    yield { span: attribute.key, subject: scope.declaration.address, ...offer };
  }
  if (!spec.reads) return;
  const document = documentAt(context.project, context.file.path);
  yield* readHits(context, spec, (read) =>
    spec.values || route(spec).up > 0 || read.step.kind !== 'name'
      ? NOTHING_TO_READ
      : { fixes: [redirect(document, read, spec)] },
  );
  yield* ignoredHits(context, spec, (ignored) => ignoreInstead(ignored, spec));
};

/** How many blocks to leave, and which to enter, to get from the old place to the new. */
function route(spec: Moved): { up: number; down: string[]; name: string } {
  const from = splitPath(spec.path).parents;
  const { parents, name } = splitPath(spec.to);
  const differing = from.findIndex((step, index) => step !== parents[index]);
  const shared = differing === -1 ? from.length : differing;
  return { up: from.length - shared, down: parents.slice(shared), name };
}

function newValue(scope: Scope, attribute: Attribute, spec: Moved): { value: Value; safety?: Safety } | string {
  const { document } = scope.declaration;
  const literal = literalOf(document, attribute);
  const { values } = spec;
  if (!values || literal === null) {
    const code = codeOf(document, attribute);
    if (literal === null || (literal !== undefined && document.syntax === 'json')) return { value: { literal } };
    return code === undefined ? UNREADABLE_JSON : { value: { code } };
  }
  if (literal !== undefined) {
    const entry = values.find(({ from }) => isSame(from, literal));
    // Providers often reject a block that is left empty.
    if (entry?.implied && scope.body.attributes.length + scope.body.blocks.length > 1)
      return { value: { literal: null } };
    return entry ? { value: { literal: entry.to }, safety: entry.safety } : 'This value has no counterpart.';
  }
  const code = mappedCode(
    document,
    attribute,
    values.map(({ from, to }) => ({ from, code: writeScalar(to) })),
  );
  return code === undefined
    ? UNREADABLE_JSON
    : { value: { code }, safety: leastSafe(...values.map((it) => it.safety)) };
}

function move(scope: Scope, attribute: Attribute, spec: Moved, ceiling: Safety): Fix | string {
  const { up, down, name } = route(spec);
  const result = newValue(scope, attribute, spec);
  if (typeof result === 'string') return result;
  const { value } = result;
  const remove = (safety: Safety): Fix => deletion(scope, attribute, attribute.name, safety);
  if ('literal' in value && value.literal === null) return { ...remove(leastSafe(result.safety)), ...validityOf(spec) };

  let destination = scope;
  for (let level = 0; level < up; level++) {
    if (isDynamic(destination) || !destination.parent) return 'It would have to leave a dynamic block.';
    destination = destination.parent;
  }
  const missing = [...down];
  if (isOverridden(destination, missing[0] ?? name)) return 'An override file sets the new place.';
  for (let next = missing[0]; next !== undefined && has(destination, next); next = missing[0]) {
    const [child, ...others] = childScopes(destination, next);
    if (!child || others.length > 0 || isDynamic(child)) return `\`${next}\` is not written as one static block.`;
    destination = child;
    missing.shift();
  }

  const existing = missing.length === 0 ? attributeNamed(destination.body, name) : undefined;
  if (existing) {
    const agrees = 'literal' in value && isSame(literalOf(scope.declaration.document, existing), value.literal);
    // A successor that may be null does not take over what the old argument asked for.
    const takesOver = (certainly(outcomesOf(destination, existing)) ?? null) !== null;
    return {
      ...remove(agrees ? 'safe' : takesOver ? leastSafe(spec.superseded, ceiling) : 'review'),
      ...validityOf(spec),
    };
  }
  const item = nested(missing, { name, value });
  return {
    title: `Replace with \`${[...down, name].join('.')}\``,
    safety: leastSafe(spec.safety, result.safety, ceiling),
    edits:
      destination === scope
        ? replaceItem(scope, attribute, [item])
        : [...removeItem(scope, attribute), ...insertItems(destination, [item])],
    // Another fix that makes the same block in this pass would leave two of them.
    claims: [{ path: scope.declaration.document.path, ...destination.head }],
    ...validityOf(spec),
  };
}

function throughBlocks(names: readonly string[]): string {
  return names.join('[0].');
}

function redirect(document: Document, { step }: Read, spec: Moved): Fix {
  const { down, name } = route(spec);
  const code = throughBlocks([...down, name]);
  return {
    title: `Read \`${code}\``,
    safety: spec.safety,
    edits: replaceFragment(document, step, code),
    ...validityOf(spec),
  };
}

function ignoreInstead({ declaration, steps, step }: Ignored, spec: Moved): Fix {
  const { up, down, name } = route(spec);
  const code = throughBlocks(up === 0 ? [...down, name] : spec.to.split('.'));
  const span = { start: up === 0 ? step.start : (steps[0]?.start ?? step.start), end: step.end };
  const edits = replaceFragment(declaration.document, span, code);
  return { title: `Ignore \`${code}\` instead`, safety: spec.safety, edits, ...validityOf(spec) };
}
