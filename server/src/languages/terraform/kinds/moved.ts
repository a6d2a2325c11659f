import { validityOf } from '../../../engine/catalog/fields';
import type { Check, Hit, RuleContext } from '../../../engine/check/kind';
import { withRisks, type Fix, type Risk, type Safety } from '../../../engine/model/fix';
import { directoryOf } from '../../../engine/text/paths';
import { insertItems, removeItem, replaceFragment, replaceItem, setValue } from '../edits/builders';
import { argument, nested, operand, type Value } from '../edits/items';
import { namesSetOn } from '../module/declarations';
import type { Ignored, Read } from '../module/references';
import { argumentsAt, childScopes, has, isDynamic, isOverridden, splitPath, type Scope } from '../module/scopes';
import { isSame } from '../module/values';
import type { Spec } from '../schema';
import { documentAt } from '../syntax/document';
import { codeOf, literalOf } from '../syntax/expression';
import { attributeNamed, type Attribute, type Document } from '../syntax/model';
import { writeScalar } from '../syntax/strings';
import { applicability, conditionDoubt, leastSafe, truthOf, type Applicability } from './conditions';
import { IGNORED, ignoreDoubt, overrideDoubt, readDoubt, withRisk } from './doubts';
import { deletion, ignoredHits, NOTHING_TO_READ, readHits, UNREADABLE_JSON } from './hits';
import { mappedCode } from './mapped-value';

type Moved = Spec<'moved'>;

export const moved: Check<Moved> = function* (context, spec) {
  for (const { scope, attribute } of argumentsAt(context, spec)) {
    const applies = applicability(scope, spec);
    if (!applies) continue;
    const outcome = move(scope, attribute, spec, applies);
    const offer: Partial<Hit> = typeof outcome === 'string' ? { noFix: outcome } : { fixes: [outcome] };
    yield { span: attribute.key, subject: scope.declaration.address, ...offer };
  }
  if (!spec.reads) return;
  yield* readHits(context, spec, (read) =>
    spec.values || route(spec).up > 0 || read.step.kind !== 'name'
      ? NOTHING_TO_READ
      : { fixes: [redirect(context, read, spec)] },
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

interface NewValue {
  readonly value: Value;
  readonly safety?: Safety;
  readonly onlyWithBump?: boolean;
}

function newValue(scope: Scope, attribute: Attribute, spec: Moved): NewValue | string {
  const { document } = scope.declaration;
  const literal = literalOf(document, attribute);
  const { values } = spec;
  if (!values || literal === null) {
    const code = codeOf(document, attribute);
    if (literal === null || (literal !== undefined && document.syntax === 'json')) return { value: { literal } };
    return code === undefined ? UNREADABLE_JSON : { value: { code } };
  }
  if (literal !== undefined) {
    const entry = values.find(({ old }) => isSame(old, literal));
    if (!entry) return 'This value has no counterpart.';
    if (entry.implied && holdsMore(scope, attribute)) return { value: { literal: null } };
    return { value: { literal: entry.new }, safety: entry.safety, onlyWithBump: entry.onlyWithBump };
  }
  const code = mappedCode(
    document,
    attribute,
    values.map((entry) => ({ from: entry.old, code: writeScalar(entry.new) })),
  );
  if (code === undefined) return UNREADABLE_JSON;
  const safety = leastSafe(...values.map((entry) => entry.safety));
  return { value: { code }, safety, onlyWithBump: values.some((entry) => entry.onlyWithBump) };
}

/** Providers often reject a block in which nothing is left but nulls and dynamic blocks without elements. */
function holdsMore(scope: Scope, attribute: Attribute): boolean {
  const { attributes, blocks } = scope.body;
  return (
    blocks.some(({ type }) => type !== 'dynamic') ||
    attributes.some((other) => other !== attribute && truthOf(scope, { path: other.name }) === 'yes')
  );
}

/** The innermost block on the way to the new place that exists already, and those that must be made inside it. */
function destinationOf(scope: Scope, spec: Moved): { destination: Scope; missing: string[] } | string {
  const { up, down, name } = route(spec);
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
  return { destination, missing };
}

function move(scope: Scope, attribute: Attribute, spec: Moved, applies: Applicability): Fix | string {
  const { declaration } = scope;
  const { down, name } = route(spec);
  const result = newValue(scope, attribute, spec);
  if (typeof result === 'string') return result;
  const { value } = result;
  const graded = (fix: Fix, ...doubts: Risk[]): Fix =>
    withRisk(
      { ...fix, ...validityOf(spec), onlyWithBump: spec.onlyWithBump === true || result.onlyWithBump },
      spec,
      ...doubts,
      overrideDoubt(scope, attribute.name, down[0] ?? name),
      // A read of a value that only moves is redirected, and gets the same.
      spec.values && readDoubt(declaration, spec.path),
    );
  const removal = (safety?: Safety): Fix => deletion(scope, attribute, attribute.name, leastSafe(safety));
  if ('literal' in value && value.literal === null) return graded(removal(result.safety));

  const place = destinationOf(scope, spec);
  if (typeof place === 'string') return place;
  const { destination, missing } = place;
  const safety = leastSafe(spec.safety, result.safety, applies.ceiling);
  const doubts = [conditionDoubt(applies), ignoreDoubt(declaration, spec.path, spec.to)];
  const existing = missing.length === 0 ? attributeNamed(destination.body, name) : undefined;
  if (!existing) {
    const item = nested(missing, { name, value });
    const edits =
      destination === scope
        ? replaceItem(scope, attribute, [item])
        : [...removeItem(scope, attribute), ...insertItems(destination, [item])];
    // Another fix that makes the same block in this pass would leave two of them.
    const claims = [{ path: declaration.document.path, ...destination.head }];
    return graded({ title: `Replace with \`${[...down, name].join('.')}\``, safety, edits, claims }, ...doubts);
  }

  const agrees = 'literal' in value && isSame(literalOf(declaration.document, existing), value.literal);
  const contradiction = !agrees && spec.superseded === 'review' && `\`${name}\` may say otherwise`;
  if (truthOf(destination, { path: name }) === 'yes') return graded(removal(applies.ceiling), contradiction);

  // Wherever the successor is null, it must take over what the old argument asked for.
  const merged = fallingBackOn(declaration.document, existing, value);
  if (!merged) return UNREADABLE_JSON;
  const edits = [...removeItem(scope, attribute), ...setValue(declaration.document, existing, merged)];
  return graded({ title: `Replace with \`${name}\` wherever that is null`, safety, edits }, contradiction, ...doubts);
}

function fallingBackOn(document: Document, attribute: Attribute, fallback: Value): Value | undefined {
  if (literalOf(document, attribute) === null) return fallback;
  const code = codeOf(document, attribute);
  if (code === undefined) return undefined;
  // `coalesce` fails if all its arguments are null, which only a literal rules out.
  return 'literal' in fallback
    ? { code: `coalesce(${argument(code)}, ${writeScalar(fallback.literal)})` }
    : { code: `${operand(code)} != null ? ${operand(code)} : ${operand(fallback.code)}` };
}

function throughBlocks(names: readonly string[]): string {
  return names.join('[0].');
}

function redirect({ project, file }: RuleContext, { step, reference }: Read, spec: Moved): Fix {
  const { down, name } = route(spec);
  const code = throughBlocks([...down, name]);
  const edits = replaceFragment(documentAt(project, file.path), step, code);
  const names = namesSetOn(project, directoryOf(file.path), reference);
  const isSet = names.includes(spec.path) || names.includes(down[0] ?? name);
  return withRisk(
    { title: `Read \`${code}\``, safety: spec.safety, edits, ...validityOf(spec) },
    spec,
    down.length > 0 && !isSet && `that fails where there is no \`${down.join('.')}\` block`,
  );
}

function ignoreInstead({ declaration, steps, step }: Ignored, spec: Moved): Fix {
  const { up, down, name } = route(spec);
  const code = throughBlocks(up === 0 ? [...down, name] : spec.to.split('.'));
  const span = { start: up === 0 ? step.start : (steps[0]?.start ?? step.start), end: step.end };
  const edits = replaceFragment(declaration.document, span, code);
  return withRisks({ title: `Ignore \`${code}\` instead`, safety: 'review', edits, ...validityOf(spec) }, IGNORED);
}
