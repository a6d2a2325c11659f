import * as z from 'zod';
import { ANY_RELEASE, textField } from '../../../engine/catalog/fields';
import { GoEdits } from '../edits/go-edits';
import { isComputed } from '../semantics/constants';
import { typeOf } from '../semantics/inference';
import { goLineFollows, isPassedOver } from '../semantics/modules';
import { constraintsOf } from '../semantics/packages';
import { usesOf } from '../semantics/scope';
import { mayAssign } from '../syntax/assignments';
import type { GoFile, Node } from '../syntax/file';
import { defineGoKind, type GoHit } from './define';
import { identifierField, identifiersField } from './fields';

const schema = z.strictObject({
  functions: z
    .array(
      z.strictObject({ of: z.array(textField).min(1), names: identifiersField, format: z.int().min(0).default(0) }),
    )
    .min(1)
    .describe(
      'Those that `go vet` treats like `Printf`: the packages or types that they are `of`, their `names`, and the index of the `format` argument.',
    ),
  wrappers: z
    .array(identifierField)
    .default([])
    .describe(
      "Names of the repository's own wrappers of those. In the file that declares it, a wrapper may have any name.",
    ),
});

type Spec = z.output<typeof schema>;

const TAKES_VALUES = /\.\.\.\s*(any|interface)\b/;
/** Wrappers can call each other in a circle. */
const MAX_WRAPPERS = 4;

export const formatNotConstant = defineGoKind({
  name: 'format-not-constant',
  description: 'Finds a computed format string with no arguments, which `go vet` rejects. The fix passes it to `%s`.',
  schema,
  stillCompiles: true,
  triggers: (spec) => [namesIn(spec)],
  concerns: (context, path) => !isPassedOver(context.module, path) && goLineFollows(context),
  places: possibleCalls,
  *check({ file }, spec) {
    // A `go1.21` constraint sets the file's language version, whatever the `go` line says.
    if (constraintsOf(file).some((constraint) => /\b(ignore|go1\.\d+)\b/.test(constraint))) return;
    for (const offset of possibleCalls(file, spec)) {
      const call = file.nodeAt(offset)?.call;
      const format = call?.list('arguments').at(-1);
      if (call && format && isComputed(format) && format.index === formatIndexOf(call, spec)) yield hitAt(call, format);
    }
  },
});

function namesIn({ functions, wrappers }: Spec): string[] {
  return [...new Set([...functions.flatMap(({ names }) => names), ...wrappers])];
}

/** Nearly every file has such calls, so the usual ones are ruled out by their tokens and never parsed. */
function possibleCalls(file: GoFile, spec: Spec): number[] {
  const ownWrappers = file.declarations.flatMap((each) =>
    each.name && each.text.includes('...') && TAKES_VALUES.test(file.withoutComments(each)) ? each.name : [],
  );
  return [...new Set([...namesIn(spec), ...ownWrappers])].flatMap((name) =>
    file.offsetsOf(name).filter((offset) => {
      const bracket = file.tokenAt(offset + name.length);
      if (bracket.text !== '(') return false;
      const inside = { start: bracket.end, end: file.endOfBrackets(bracket.start) - 1 };
      const tokens = Array.from(file.outerTokens(inside), ({ text }) => text);
      const lastArgument = tokens.splice(tokens.lastIndexOf(',', -2) + 1).filter((token) => token !== ',');
      const hasEarlierFormat = tokens.some((token) => token.includes('%'));
      return !hasEarlierFormat && lastArgument.some((token) => !/^["`+]/.test(token));
    }),
  );
}

function formatIndexOf(call: Node, spec: Spec, depth = 0): number | undefined {
  const callee = typeOf(call.child('function'));
  const symbol = callee?.symbol;
  const known = spec.functions.find(({ of, names }) =>
    of.some((owner) => names.some((name) => symbol === `${owner}.${name}`)),
  );
  if (known || depth > MAX_WRAPPERS) return known?.format;

  const signature = callee?.underlying;
  const parameters = signature?.type.endsWith('_declaration') ? signature.topLevel.nodes[0]?.parameters() : undefined;
  const [format = [], values = []] = parameters?.slice(-2).map(({ name }) => usesOf(name)) ?? [];
  if (!parameters || [...format, ...values].some(mayAssign)) return undefined;
  const passesBoth = (use: Node): boolean => {
    const inner = use.passedTo?.parent;
    const spread = inner?.list('arguments')[use.index + 1];
    const isForwarded = spread?.type === 'variadic_argument' && values.some((value) => value.parent === spread);
    return inner !== undefined && isForwarded && formatIndexOf(inner, spec, depth + 1) === use.index;
  };
  return format.some(passesBoth) ? parameters.length - 2 : undefined;
}

function hitAt(call: Node, format: Node): GoHit {
  const at = call.child('function') ?? call;
  if (typeOf(format, 1)) return { at, noFix: 'The format and its arguments are the results of one call.' };
  const edits = new GoEdits().insert(format.file, format.start, '"%s", ');
  const risk = 'a `%` in the text will be printed as it is';
  return { at, fix: { title: 'Pass it as the argument of `"%s"`', edits, risk, validFrom: ANY_RELEASE } };
}
