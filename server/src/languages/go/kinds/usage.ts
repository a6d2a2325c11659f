import type { Check, RuleContext } from '../../../engine/check/kind';
import type { Span } from '../../../engine/text/spans';
import { callChainFrom } from '../call-chains';
import { Draft, type Imports } from '../draft';
import { hasEffects } from '../effects';
import type { GoFile } from '../file';
import { fileOf, fixOf, hitAt, type Remedy } from '../hits';
import { callOf, type Node } from '../node';
import { isOwnedBy } from '../ownership';
import { fill, match, type Captures } from '../patterns';
import { rewrite } from '../rewrite';
import type { UsageCase, UsageChanged } from '../schema';
import { holdsLastUse, localAt, referencesTo } from '../scope';
import { expandAll, expandImports } from '../symbols';
import { isOneOf, typeOf, variableOfType } from '../types';

/** How far above its key a pattern may begin. */
const REACH = 8;

export const usageChanged: Check<UsageChanged> = function* (context, spec) {
  const imports = expandImports(spec.imports, context.rule.upgrade.dependency);
  const file = fileOf(context);
  for (const offset of possibleUsages(file, spec)) {
    const key = file.nodeAt(offset);
    if (!key || !spec.keys.includes(key.text)) continue;
    for (const usage of spec.cases) {
      const found = usage.match.includes(key.text) ? matchAround(context, key, usage, imports) : undefined;
      if (!found) continue;
      yield hitAt(key, remedyFor(context, spec, usage, imports, found));
      break;
    }
  }
};

/** The offsets of a rule's keys, in the declarations that hold what it needs most. */
export function possibleUsages(file: GoFile, { keys, triggers: [rarest] }: UsageChanged): number[] {
  const worth = new Set<Span | undefined>(
    file.declarations.filter(({ text }) => rarest?.some((each) => text.includes(each)) ?? true),
  );
  return keys.flatMap((key) => file.offsetsOf(key)).filter((offset) => worth.has(file.declarationAt(offset)));
}

interface Found {
  readonly key: Node;
  readonly node: Node;
  readonly captures: Captures;
}

function matchAround(context: RuleContext, key: Node, usage: UsageCase, imports: Imports): Found | undefined {
  let node: Node | undefined = key;
  for (let level = 0; node && level < REACH; level++, node = node.parent) {
    const captures = node.type.startsWith('parenthesized') ? undefined : match(usage.match, imports, node, usage.form);
    if (!captures) continue;
    // A key inside a hole belongs to some other, inner match.
    if ([...captures.values()].flat().some(({ start, end }) => start <= key.start && key.end <= end)) return undefined;
    const fits = Object.entries(usage.where).every(([hole, types]) =>
      isOneOf(typeOf(captures.get(hole)?.[0]), expandAll(types, context.rule.upgrade.dependency)),
    );
    return fits ? { key, node, captures } : undefined;
  }
  return undefined;
}

function remedyFor(context: RuleContext, spec: UsageChanged, usage: UsageCase, imports: Imports, found: Found): Remedy {
  const { replace } = usage;
  if (replace === undefined) return usage.noFix;
  const captures = new Map(found.captures);
  for (const [hole, nodes] of captures) {
    const dropped = !new RegExp(`\\$${hole}\\b`).test(replace);
    if (dropped && nodes.some(holdsLastUse)) return 'The fix would leave a variable unused.';
  }
  for (const [hole, types] of Object.entries(usage.find)) {
    const variable = variableOfType(found.node, expandAll(types, context.rule.upgrade.dependency));
    if (!variable) return `The fix needs a ${hole}, and there is not exactly one in scope.`;
    captures.set(hole, [variable]);
  }
  const draft = new Draft();
  rewrite(draft, found.node, fill(draft, replace, imports, found.node, captures));
  const title = spec.fixTitle ?? `Update the use of \`${found.key.text}\``;
  const safety = isUnproved(context, spec, found.node, captures) ? 'review' : (usage.safety ?? spec.safety);
  const risk = (safety === 'review' ? spec.risk : undefined) ?? riskOfEvaluation(replace, found.captures);
  return fixOf(context, title, draft, { safety, risk, validFrom: spec.validFrom });
}

/** Whether the code around a match fails one of the rule's conditions for a safe fix. */
function isUnproved({ rule }: RuleContext, spec: UsageChanged, node: Node, captures: Captures): boolean {
  const { dependency } = rule.upgrade;
  const home = node.file.declarationAt(node.start);
  if (spec.reviewIf.some(({ name }) => home?.text.includes(name))) return true;

  const [name] = captures.get(spec.ownedBy ?? '') ?? [];
  const owner = name && localAt(name);
  if (owner && !isOwnedBy(node, owner, dependency.sources)) return true;

  if (!spec.wholeChain) return false;
  const { from, to } = spec.wholeChain;
  const isHere = (offset: number): boolean => node.file.declarationAt(offset) === home;
  return !referencesTo(node.file, expandAll(from, dependency), isHere)
    .flatMap((constructor) => callOf(constructor) ?? [])
    .some((start) => {
      const { closed, steps } = callChainFrom(start, to);
      // Past the block that makes this builder, the same variable may hold another one.
      const isInBlock = node.end <= (start.closest('block')?.end ?? node.end);
      return closed && isInBlock && steps.some(({ call }) => call === node);
    });
}

/** A replacement may leave out, repeat or reorder its holes, which matters if they hold calls. */
function riskOfEvaluation(replace: string, captures: Captures): string | undefined {
  const before = [...captures]
    .filter(([, nodes]) => nodes.some(hasEffects))
    .sort(([, a], [, b]) => (a[0]?.start ?? 0) - (b[0]?.start ?? 0))
    .map(([hole]) => hole);
  const after = [...replace.matchAll(/\$(\w+)/g)].map(([, hole = '']) => hole).filter((hole) => before.includes(hole));
  if (after.length !== before.length)
    return `a call in it will run ${after.length > before.length ? 'twice' : 'no more'}`;
  return after.join() === before.join() ? undefined : 'the calls in it will run in another order';
}
