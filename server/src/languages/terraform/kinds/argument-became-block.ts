import { validityOf, type Validity } from '../../../engine/catalog/fields';
import type { Check, Hit } from '../../../engine/check/kind';
import type { Fix, Risk, Safety } from '../../../engine/model/fix';
import { replaceItem } from '../edits/builders';
import { argument, dynamicBlock, operand, type Item } from '../edits/items';
import { argumentsAt, has, type Scope } from '../module/scopes';
import { guaranteesFor, isNeverNull } from '../module/values';
import type { Shape, Spec } from '../schema';
import { codeOf, expressionOf, soleInterpolation } from '../syntax/expression';
import { textOf, type Attribute, type Document, type Expression } from '../syntax/model';
import { commentsIn } from '../syntax/scanner';
import { leastSafe, truthOf } from './conditions';
import { ignoreDoubt, overrideDoubt, withRisk } from './doubts';
import { UNREADABLE_JSON } from './hits';

type BecameBlock = Spec<'argument-became-block'>;

export const argumentBecameBlock: Check<BecameBlock> = function* (context, spec) {
  for (const { scope, attribute } of argumentsAt(context, spec)) {
    const { document, address } = scope.declaration;
    // In JSON, objects and arrays are how blocks are written too.
    if (document.syntax === 'json' && typeof literalIn(attribute.expression) !== 'string') continue;
    if (spec.lacking !== undefined && !lacksMember(expressionOf(document, attribute), spec.lacking)) continue;
    yield { span: attribute.key, subject: address, ...offer(scope, attribute, spec) };
  }
};

function lacksMember(list: Expression, member: string): boolean {
  const objects = list.kind === 'tuple' ? list.items : [];
  return objects.some(
    (item) => item.kind === 'object' && item.members.every(({ name }) => name !== undefined && name !== member),
  );
}

function literalIn(expression: Expression | undefined): unknown {
  return expression?.kind === 'literal' ? expression.value : undefined;
}

function offer(scope: Scope, attribute: Attribute, spec: BecameBlock): Pick<Hit, 'fixes' | 'noFix'> {
  const { document } = scope.declaration;
  const { name } = attribute;
  const value = expressionOf(document, attribute);
  const { set, block, computed, safety: ifEmpty = 'safe' } = spec.empty ?? {};
  const empty = mayBeEmpty(value);
  const fix = (title: string, items: readonly Item[], safety: Safety = 'safe'): Pick<Hit, 'fixes'> => {
    const plain: Fix = {
      title,
      safety: leastSafe(spec.safety, safety),
      edits: replaceItem(scope, attribute, items),
      ...validityFor(spec, empty),
    };
    return { fixes: [withRisk(plain, spec, overrideDoubt(scope, name), empty && flagDoubt(scope, value, spec))] };
  };
  const flag = (code: string): Item[] =>
    set === undefined || !empty || has(scope, set) ? [] : [{ name: set, value: { code } }];

  if (literalIn(value) === null) return fix(`Remove \`${name}\``, []);
  if (value.kind === 'tuple' && value.items.length === 0) {
    if (!block) return fix(set ? `Replace with \`${set} = true\`` : `Remove \`${name}\``, flag('true'), ifEmpty);
    const items = Object.entries(block).map(([member, literal]) => ({ name: member, value: { literal } }));
    return fix(`Replace with a \`${name}\` block that asks for none`, [{ name, items }], ifEmpty);
  }

  const blocks =
    document.syntax === 'native' ? new Unfolding(document, attribute).blocks(name, value, spec) : undefined;
  if (blocks) return fix(`Replace with \`${name}\` blocks`, blocks);
  const code = codeOf(document, attribute);
  if (code === undefined) return { noFix: UNREADABLE_JSON };
  const isList = isNeverNull(scope, value);
  const forEach = isList ? code : orEmpty(code, guaranteesFor(scope, value)?.typed);
  // A list that turns empty gives no block, which the provider may take for "leave it as it is".
  const safety = empty ? leastSafe(ifEmpty, block || computed ? 'review' : 'safe') : 'safe';
  return fix(
    `Replace with a dynamic \`${name}\` block`,
    [...flag(isList ? 'true' : `${operand(code)} != null`), dynamicBlock(name, forEach, contentOf(name, spec))],
    safety,
  );
}

/** What stands in for an empty list can need a later release than the blocks do. */
function validityFor(spec: BecameBlock, empty: boolean): Validity {
  if (!empty) return spec.empty?.set === undefined ? validityOf(spec) : {};
  return validityOf({ ...spec, validFrom: spec.empty?.validFrom ?? spec.validFrom });
}

/** Null is not empty: it meant the same as no block. */
function mayBeEmpty(value: Expression): boolean {
  if (value.kind === 'conditional') return mayBeEmpty(value.then) || mayBeEmpty(value.otherwise);
  return value.kind === 'tuple' ? value.items.length === 0 : literalIn(value) !== null;
}

/** About the argument that makes "no blocks" mean an empty list. */
function flagDoubt(scope: Scope, value: Expression, { empty, path }: BecameBlock): Risk {
  if (empty?.set === undefined) return undefined;
  // The provider acts on the flag during an apply, when it no longer knows what is ignored.
  if (ignoreDoubt(scope.declaration, path)) return `\`${empty.set}\` may remove what \`ignore_changes\` has kept`;
  const agrees = truthOf(scope, { path: empty.set, is: true }) === 'yes' && isNeverNull(scope, value);
  return has(scope, empty.set) && !agrees ? `\`${empty.set}\` may say otherwise` : overrideDoubt(scope, empty.set);
}

/**
 * `for_each` rejects the null that the argument took. `coalesce` needs one type for all the elements, which only a
 * declared type guarantees: it fails on a list whose objects have different members.
 */
function orEmpty(code: string, typed = false): string {
  return typed
    ? `coalesce(${argument(code)}, [])`
    : `flatten([for list in [${argument(code)}] : list if list != null])`;
}

function contentOf(iterator: string, { members, optional, blocks }: Shape): Item[] {
  const read = (member: string): string => `${iterator}.value.${member}`;
  return [
    ...members.map((name) => ({ name, value: { code: read(name) } })),
    ...optional.map((name) => ({ name, value: { code: `try(${read(name)}, null)` } })),
    ...Object.entries(blocks).map(([name, shape]) =>
      dynamicBlock(name, orEmpty(`try(${read(name)}, null)`), contentOf(name, shape)),
    ),
  ];
}

/** Turns a list of objects that is written out into static blocks, with each comment beside what it was beside. */
class Unfolding {
  private readonly comments;
  private taken = 0;

  constructor(
    private readonly document: Document,
    attribute: Attribute,
  ) {
    this.comments = commentsIn(document.text, attribute);
  }

  blocks(name: string, list: Expression, shape: Shape): Item[] | undefined {
    if (list.kind !== 'tuple') return undefined;
    const blocks = list.items.map((object) => {
      const above = this.commentsBefore(object.start);
      const items = this.content(object, shape);
      return items && { name, above, items };
    });
    return blocks.every((block) => block !== undefined) ? blocks : undefined;
  }

  private content(object: Expression, shape: Shape): Item[] | undefined {
    if (object.kind !== 'object') return undefined;
    if (new Set(object.members.map(({ name }) => name)).size < object.members.length) return undefined;
    const [settings, blocks]: [Item[], Item[]] = [[], []];
    for (const { name = '', key, value } of object.members) {
      if (literalIn(value) === null && !shape.members.includes(name)) continue;
      const inner = Object.hasOwn(shape.blocks, name) ? shape.blocks[name] : undefined;
      if (inner) {
        const unfolded = this.blocks(name, value, inner);
        if (!unfolded) return undefined;
        blocks.push(...unfolded);
        continue;
      }
      // Terraform dropped an object's extra members, but rejects them in a block.
      if (!shape.members.includes(name) && !shape.optional.includes(name)) return undefined;
      const above = this.commentsBefore(key.start);
      const written = textOf(this.document, value);
      const bare = soleInterpolation(written);
      const code = bare === undefined || bare.includes('\n') ? written : bare;
      settings.push({ name, above, value: { code }, after: this.commentAfter(value) });
    }
    return [...settings, ...blocks];
  }

  private commentsBefore(offset: number): string[] {
    const first = this.taken;
    while ((this.comments[this.taken]?.start ?? Infinity) < offset) this.taken++;
    return this.comments.slice(first, this.taken).map((span) => textOf(this.document, span));
  }

  private commentAfter(value: Expression): string | undefined {
    this.commentsBefore(value.end);
    const next = this.comments[this.taken];
    if (!next || !/^[ \t,]*$/.test(this.document.text.slice(value.end, next.start))) return undefined;
    this.taken++;
    return textOf(this.document, next);
  }
}
