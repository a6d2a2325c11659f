import { validityOf } from '../../../engine/catalog/fields';
import type { Check, Hit } from '../../../engine/check/kind';
import { withRisks, type Fix } from '../../../engine/model/fix';
import { setValue } from '../edits/builders';
import { operand } from '../edits/items';
import { isSetElsewhere } from '../module/declarations';
import { childScopes, has, holdersOf, isOverridden, splitPath, type Scope } from '../module/scopes';
import type { Spec } from '../schema';
import { codeOf, expressionOf } from '../syntax/expression';
import { attributeNamed, type Attribute, type Block, type Expression } from '../syntax/model';
import { messageFor, truthOf, type Truth } from './conditions';
import { overrideDoubt, withRisk } from './doubts';
import { deletion } from './hits';

type Conflict = Spec<'conflict'>;

export const conflict: Check<Conflict> = (context, spec) => {
  const { name } = splitPath(spec.path);
  return holdersOf(context, spec).flatMap((scope): Hit[] => {
    const attribute = attributeNamed(scope.body, name);
    const [child] = childScopes(scope, name);
    const [item, span] = attribute ? [attribute, attribute.key] : [child?.block, child?.head];
    if (!item || !span || isOverridden(scope, name)) return [];

    const truth = (path: string): Truth => truthOf(scope, { path });
    const rivals = spec.against.filter((other) => mayBeSet(scope, other) && !takeTurns(scope, name, other));
    const rival =
      rivals.find((other) => truth(other) === 'yes') ?? rivals.find((other) => truth(other) === 'likely') ?? rivals[0];
    if (rival === undefined || truth(name) === 'no') return [];
    const unproved = [name, rival].find((path) => truth(path) !== 'yes');
    const reported =
      spec.possible === undefined
        ? truth(name) !== 'maybe' && truth(rival) !== 'maybe'
        : spec.possible === (unproved !== undefined);
    if (!reported) return [];

    const message = messageFor(context, { unproved: unproved === undefined ? undefined : { path: unproved } });
    return [{ span, subject: scope.declaration.address, message, fixes: giveWay(scope, item, rival, spec) }];
  });
};

function mayBeSet(scope: Scope, name: string): boolean {
  const { declaration, parent } = scope;
  const elsewhere = !parent && isSetElsewhere(declaration.project, declaration.document.path, declaration, name);
  return (has(scope, name) || elsewhere) && truthOf(scope, { path: name }) !== 'no';
}

function isNull(expression: Expression): boolean {
  return expression.kind === 'literal' && expression.value === null;
}

/** A value such as `test ? 3 : null`: the code of its test, and the branch that is not null. */
function optionalValue(scope: Scope, name: string): { test: string; branch: Expression; when: boolean } | undefined {
  const { document } = scope.declaration;
  const attribute = attributeNamed(scope.body, name);
  const value = attribute && expressionOf(document, attribute);
  if (!attribute || value?.kind !== 'conditional' || isNull(value.then) === isNull(value.otherwise)) return undefined;
  // In JSON only the length of a part is true, and not its place.
  const test = codeOf(document, attribute)?.slice(0, value.test.end - value.test.start) ?? '';
  const when = isNull(value.otherwise);
  return { test, when, branch: when ? value.then : value.otherwise };
}

/** The part of an argument that is used only while another is null: `300` in `var.other == null ? 300 : null`. */
export function valueWithout(scope: Scope, name: string, other: string): Expression | undefined {
  const own = optionalValue(scope, name);
  const attribute = attributeNamed(scope.body, other);
  const code = attribute && codeOf(scope.declaration.document, attribute);
  if (!own || code === undefined) return undefined;
  return own.test === `${operand(code)} ${own.when ? '==' : '!='} null` ? own.branch : undefined;
}

/** Whether conditions see to it that at most one of two arguments is set. */
function takeTurns(scope: Scope, name: string, other: string): boolean {
  if (valueWithout(scope, name, other) ?? valueWithout(scope, other, name)) return true;
  const [own, theirs] = [optionalValue(scope, name), optionalValue(scope, other)];
  // Two different tests may be each other's opposite in more ways than can be recognised.
  return own !== undefined && theirs !== undefined && (own.test !== theirs.test || own.when !== theirs.when);
}

/** The rival has the last word wherever it is set. Where it may be null, the argument must stay for that case. */
function giveWay(scope: Scope, item: Attribute | Block, rival: string, spec: Conflict): Fix[] {
  if (spec.safety === 'none') return [];
  const { document } = scope.declaration;
  const { name } = splitPath(spec.path);
  const removal = { ...deletion(scope, item, name, spec.safety), ...validityOf(spec) };
  const override = overrideDoubt(scope, name, rival);
  if (truthOf(scope, { path: rival }) === 'yes') return [withRisk(removal, spec, override)];

  const other = attributeNamed(scope.body, rival);
  const [test, code] = 'type' in item || !other ? [] : [codeOf(document, other), codeOf(document, item)];
  if ('type' in item || override || test === undefined || code === undefined) {
    return [withRisks(removal, `\`${rival}\` may be left out too, and then neither applies`)];
  }
  const edits = setValue(document, item, { code: `${operand(test)} == null ? ${operand(code)} : null` });
  return [withRisk({ ...removal, title: `Set \`${name}\` only where \`${rival}\` is null`, edits }, spec)];
}
