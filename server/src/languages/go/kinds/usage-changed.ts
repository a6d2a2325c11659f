import * as z from 'zod';
import { riskField, textField } from '../../../engine/catalog/fields';
import { SkippedFileError } from '../../../engine/model/errors';
import type { Risk } from '../../../engine/model/fix';
import type { Dependency } from '../../../engine/model/rule';
import { GoEdits } from '../edits/go-edits';
import { replaceWithTemplate } from '../edits/templates';
import { callChainFrom } from '../semantics/call-chains';
import { hasEffects } from '../semantics/effects';
import { typeOf, typeOfBinding } from '../semantics/inference';
import { isOwnedBy } from '../semantics/ownership';
import { FORMS, matchPattern, type Captures } from '../semantics/patterns';
import { referencesTo } from '../semantics/references';
import { holdsLastUse, localsAt, variableAt } from '../semantics/scope';
import type { Declaration, GoFile, Node } from '../syntax/file';
import type { Imports } from '../syntax/names';
import { spanAt } from '../syntax/outline';
import { defineGoKind, type Remedy } from './define';
import {
  codeField,
  fixFields,
  identifierField,
  identifiersField,
  importTriggers,
  reviewIfField,
  symbolsField,
  validatePattern,
} from './fields';

const typesByHole = z.record(identifierField, z.array(textField).min(1)).default({});

const caseSchema = z
  .strictObject({
    match: codeField.describe('Go with holes, such as `cache.New($config, $rest...)`.'),
    form: z.enum(FORMS).default('expression').describe('What the pattern is.'),
    where: typesByHole.describe('The types that a hole may have. `pkg.New()` is the result of that call.'),
    find: typesByHole.describe('More holes, each filled by the one variable in scope that has one of these types.'),
    replace: codeField.optional().describe('What the fix writes, with the same holes.'),
    safety: z.enum(['safe', 'review']).optional().describe("Takes the place of the rule's `safety`."),
    noFix: textField.optional().describe('What to do by hand, if there is no `replace`.'),
  })
  .superRefine(validatePattern);

const schema = z
  .strictObject({
    keys: identifiersField.describe('The names to look for and to underline. Every `match` must hold one.'),
    cases: z.array(caseSchema).min(1).describe('The patterns. The first that matches applies.'),
    fixTitle: textField.optional().describe("The fix's title, as an order."),
    risk: riskField,
    reviewIf: reviewIfField,
    ownedBy: identifierField
      .optional()
      .describe('A hole of `find`. The fix is safe only if the match goes to something built from that variable.'),
    wholeChain: z
      .strictObject({ from: symbolsField, to: identifiersField })
      .optional()
      .describe('What makes a builder and what finishes it. The fix is safe only if no other code gets the builder.'),
    triggers: z
      .array(z.array(z.string().min(1)).min(1))
      .default([])
      .describe('Groups of names. A file is read only if it holds one of each, and a declaration one of the first.'),
    ...fixFields,
  })
  .refine(({ keys, cases }) => cases.every(({ match }) => keys.some((key) => match.includes(key))), {
    path: ['keys'],
    error: 'Every `match` must hold one of the keys',
  });

type UsageChanged = z.output<typeof schema>;

interface Match {
  readonly usage: UsageChanged['cases'][number];
  readonly key: Node;
  readonly node: Node;
  readonly captures: Captures;
}

/** How many levels above its key a pattern may begin. */
const MAX_LEVELS = 8;

export const usageChanged = defineGoKind({
  name: 'usage-changed',
  description: 'Finds code that matches a pattern, such as a call with the old arguments. The fix rewrites it.',
  schema,
  triggers({ triggers, keys, imports, cases }) {
    const isInEveryCase = (name: string): boolean =>
      cases.every(({ match }) => new RegExp(`(?<![\\w$])${name}\\.`).test(match));
    const packages = Object.entries(imports).filter(([name]) => isInEveryCase(name));
    return [...triggers, keys, ...packages.map(([, path]) => importTriggers([path]))];
  },
  places: possibleKeys,
  *check({ file, rule }, spec) {
    // One match is quick, but a pattern can match at every link of a long chain, and each fix then copies the chain.
    const deadline = performance.now() + file.limits.parseMilliseconds;
    for (const key of possibleKeys(file, spec).flatMap((offset) => file.nodeAt(offset) ?? [])) {
      for (const usage of spec.keys.includes(key.text) ? spec.cases : []) {
        if (performance.now() > deadline) {
          throw new SkippedFileError(`The patterns of \`${rule.id}\` take too long here (limits.parseMilliseconds).`);
        }
        const match = usage.match.includes(key.text) ? matchAround(key, usage, spec.imports) : undefined;
        if (!match) continue;
        yield { at: key, ...remedyFor(match, spec, rule.upgrade.dependency) };
        break;
      }
    }
  },
});

function possibleKeys(file: GoFile, { keys, triggers: [needed] }: UsageChanged): number[] {
  const relevant = new Set<Declaration | undefined>(
    file.declarations.filter(({ text }) => needed?.some((each) => text.includes(each)) ?? true),
  );
  return keys.flatMap((key) => file.offsetsOf(key)).filter((offset) => relevant.has(file.declarationAt(offset)));
}

function matchAround(key: Node, usage: Match['usage'], imports: Imports): Match | undefined {
  let node: Node | undefined = key;
  for (let level = 0; node && level < MAX_LEVELS; level++, node = node.parent) {
    const captures =
      node === node.withoutParentheses ? matchPattern(usage.match, usage.form, imports, node) : undefined;
    if (!captures) continue;
    // A key inside a hole belongs to some other, inner match.
    if ([...captures.values()].some((nodes) => spanAt(nodes, key.start))) return undefined;
    const fits = Object.entries(usage.where).every(([hole, types]) => typeOf(captures.get(hole)?.[0])?.isOneOf(types));
    return fits ? { usage, key, node, captures } : undefined;
  }
  return undefined;
}

function remedyFor(match: Match, spec: UsageChanged, dependency: Dependency): Remedy {
  const { usage, node } = match;
  if (usage.replace === undefined) return { noFix: usage.noFix };
  const holesKept = [...usage.replace.matchAll(/\$(\w+)/g)].map(([, hole = '']) => hole);
  const captures = new Map(match.captures);
  for (const [hole, nodes] of captures) {
    if (!holesKept.includes(hole) && nodes.some(holdsLastUse))
      return { noFix: 'The fix would leave a variable unused.' };
  }
  for (const [hole, types] of Object.entries(usage.find)) {
    const [only, other] = localsAt(node).filter((binding) => typeOfBinding(binding)?.isOneOf(types));
    if (!only || other) return { noFix: `The fix needs a ${hole}, and there is not exactly one in scope.` };
    captures.set(hole, [only.name]);
  }
  const edits = replaceWithTemplate(new GoEdits(), node, usage.replace, spec.imports, captures);
  const title = spec.fixTitle ?? `Update the use of \`${match.key.text}\``;
  const safety = meetsConditions(spec, node, captures, dependency) ? (usage.safety ?? spec.safety) : 'review';
  const risk = (safety === 'review' ? spec.risk : undefined) ?? riskOfEvaluation(match.captures, holesKept);
  return { fix: { title, edits, safety, risk, validFrom: spec.validFrom } };
}

/** Whether the code around a match meets the rule's conditions for a safe fix. */
function meetsConditions(spec: UsageChanged, node: Node, captures: Captures, { sources }: Dependency): boolean {
  const { file, topLevel } = node;
  if (spec.reviewIf.some(({ name }) => topLevel.text.includes(name))) return false;

  const owner = variableAt(captures.get(spec.ownedBy ?? '')?.[0]);
  if (owner && !isOwnedBy(node, owner, sources)) return false;

  if (!spec.wholeChain) return true;
  const { from, to } = spec.wholeChain;
  return referencesTo(file, from, (offset) => file.declarationAt(offset) === topLevel).some(({ call: start }) => {
    const chain = start && callChainFrom(start, to);
    // Past the block that makes this builder, the same variable may hold another one.
    const isInBlock = node.end <= (start?.closest('block')?.end ?? node.end);
    return chain?.isComplete && isInBlock && chain.calls.some(({ call }) => call === node);
  });
}

/** A replacement may leave out, repeat or reorder its holes, which matters if they hold calls. */
function riskOfEvaluation(captures: Captures, holesKept: readonly string[]): Risk {
  const before = [...captures]
    .filter(([, nodes]) => nodes.some(hasEffects))
    .sort(([, a], [, b]) => (a[0]?.start ?? 0) - (b[0]?.start ?? 0))
    .map(([hole]) => hole);
  const after = holesKept.filter((hole) => before.includes(hole));
  if (after.length > before.length) return 'a call in it will run twice';
  if (after.length < before.length) return 'a call in it will no longer run';
  return after.join() !== before.join() && 'the calls in it will run in another order';
}
