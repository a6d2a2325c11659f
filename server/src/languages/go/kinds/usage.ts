import type { Check, RuleContext } from '../../../engine/rule';
import type { Span } from '../../../engine/text';
import { Draft, type Imports } from '../draft';
import type { GoFile } from '../file';
import { fileOf, fixOf, hitAt, type Remedy } from '../hits';
import type { Node } from '../node';
import { fill, match, type Captures } from '../patterns';
import { rewrite } from '../rewrite';
import type { UsageCase, UsageChanged } from '../schema';
import { holdsLastUse } from '../scope';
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
export function possibleUsages(file: GoFile, { keys, needs: [rarest] }: UsageChanged): number[] {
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
  const title = spec.title ?? `Update the use of \`${found.key.text}\``;
  const home = found.node.file.declarationAt(found.node.start)?.text ?? '';
  const safety = spec.reviewBeside.some((name) => home.includes(name)) ? 'review' : (usage.safety ?? spec.safety);
  return fixOf(context, title, draft, { safety, validFrom: spec.validFrom });
}
