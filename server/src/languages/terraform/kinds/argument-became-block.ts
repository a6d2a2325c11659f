import * as z from 'zod';
import { safetyField, validityOf, versionField, type Validity } from '../../../engine/catalog/fields';
import { defineKind } from '../../../engine/check/kind';
import type { Risk, Safety } from '../../../engine/model/fix';
import { replaceItem } from '../edits/builders';
import { asArgument, asOperand, dynamicBlock, type NewItem } from '../edits/items';
import { scalarField, truthOf } from '../semantics/conditions';
import { argumentsAt, type Scope } from '../semantics/scope';
import { isGuaranteed, isNeverNull } from '../semantics/values';
import { codeOf } from '../syntax/embedded';
import { commentsIn, type Token } from '../syntax/scanner';
import { literalOf, textOf, type Attribute, type Document, type Expression } from '../syntax/tree';
import { fixFields, nameField, targetSchema, triggersOfPath } from './shared/fields';
import { UNREADABLE_JSON, type Offer } from './shared/hits';
import { ignoreRisk, leastSafe, overrideRisk, withRuleRisk } from './shared/risks';

/** The members of the objects in a list that is now written as blocks. */
interface Shape {
  readonly members: readonly string[];
  readonly optional: readonly string[];
  readonly blocks: Readonly<Record<string, Shape>>;
}

const nestedShape: z.ZodType<Shape> = z.lazy(() => z.strictObject(shapeFields));
const shapeFields = {
  members: z.array(nameField).default([]).describe('The members that each object has.'),
  optional: z.array(nameField).default([]).describe('The members that an object may have.'),
  blocks: z
    .record(nameField, nestedShape)
    .default({})
    .describe('The members that are now blocks too, with these three keys each.'),
};
const emptyList = z.strictObject({
  set: nameField.optional().describe('A boolean that makes no blocks mean an empty list.'),
  block: z.record(nameField, scalarField).optional().describe('The arguments of one block that means an empty list.'),
  computed: z.boolean().optional().describe('The provider takes no blocks to mean "leave it as it is".'),
  validFrom: versionField.optional().describe("Replaces the rule's own for a list that may be empty."),
  safety: safetyField,
});
const schema = targetSchema({
  ...fixFields,
  ...shapeFields,
  safety: safetyField,
  lacking: nameField.optional().describe('Reports only lists with an object that lacks this member.'),
  empty: emptyList.optional().describe('What replaces `[]`. Without it, the argument is deleted.'),
});
type Spec = z.output<typeof schema>;

export const argumentBecameBlock = defineKind({
  name: 'argument-became-block',
  description:
    'Finds a list of objects that must now be blocks. The fix writes them, or a dynamic block for an expression.',
  schema,
  triggers: (spec, dependency) => triggersOfPath(spec, dependency),
  *check(context, spec) {
    for (const { scope, attribute } of argumentsAt(context, spec)) {
      const { value, key } = attribute;
      // In JSON, objects and arrays are how blocks are written too.
      if (scope.document.syntax === 'json' && scope.document.text[value.start] !== '"') continue;
      if (spec.lacking === undefined || lacksMember(value, spec.lacking))
        yield scope.hit(key, offerBlocks(scope, attribute, spec));
    }
  },
});

function lacksMember(list: Expression, member: string): boolean {
  return (list.kind === 'tuple' ? list.items : []).some(
    (item) => item.kind === 'object' && item.members.every(({ name }) => name !== undefined && name !== member),
  );
}

function offerBlocks(scope: Scope, attribute: Attribute, spec: Spec): Offer {
  const { document } = scope;
  const { name, value } = attribute;
  const { set, block, computed, safety: ifEmpty = 'safe' } = spec.empty ?? {};
  const empty = mayBeEmpty(value);
  const offer = (title: string, items: readonly NewItem[], safety?: Safety): Offer => {
    const edits = replaceItem(scope, attribute, items);
    const fix = { title, safety: leastSafe(spec.safety, safety), edits, ...validityFor(spec, empty) };
    return { fixes: [withRuleRisk(fix, spec, overrideRisk(scope, name), empty && flagRisk(scope, value, spec))] };
  };
  const flag = (code: string): NewItem[] =>
    set === undefined || !empty || scope.has(set) ? [] : [{ name: set, value: { code } }];

  if (literalOf(value) === null) return offer(`Remove \`${name}\``, []);
  if (value.kind === 'tuple' && value.items.length === 0) {
    if (!block) return offer(set ? `Replace with \`${set} = true\`` : `Remove \`${name}\``, flag('true'), ifEmpty);
    const items = Object.entries(block).map(([member, literal]) => ({ name: member, value: { literal } }));
    return offer(`Replace with a \`${name}\` block that asks for none`, [{ name, items }], ifEmpty);
  }

  const blocks =
    document.syntax === 'native' ? new StaticBlocks(document, attribute).from(name, value, spec) : undefined;
  if (blocks) return offer(`Replace with \`${name}\` blocks`, blocks);
  const code = codeOf(document, value);
  if (code === undefined) return UNREADABLE_JSON;
  const isList = isNeverNull(scope, value);
  const forEach = isList ? code : nullAsEmpty(code, isGuaranteed(scope, value, 'typed'));
  const items = [
    ...flag(isList ? 'true' : `${asOperand(code)} != null`),
    dynamicBlock(name, forEach, contentOf(name, spec)),
  ];
  // A list that turns empty gives no block, which the provider may take for "leave it as it is".
  const safety = empty ? leastSafe(ifEmpty, block || computed ? 'review' : 'safe') : 'safe';
  return offer(`Replace with a dynamic \`${name}\` block`, items, safety);
}

/** What stands in for an empty list can need a later release than the blocks do. */
function validityFor(spec: Spec, empty: boolean): Validity {
  if (!empty) return spec.empty?.set === undefined ? validityOf(spec) : {};
  return validityOf({ ...spec, validFrom: spec.empty?.validFrom ?? spec.validFrom });
}

/** Null is not empty: it meant the same as no block. */
function mayBeEmpty(value: Expression): boolean {
  if (value.kind === 'conditional') return mayBeEmpty(value.then) || mayBeEmpty(value.otherwise);
  return value.kind === 'tuple' ? value.items.length === 0 : literalOf(value) !== null;
}

/** About the argument that makes "no blocks" mean an empty list. */
function flagRisk(scope: Scope, value: Expression, { empty, path }: Spec): Risk {
  if (empty?.set === undefined) return undefined;
  // The provider acts on the flag during an apply, when it no longer knows what is ignored.
  if (ignoreRisk(scope, path)) return `\`${empty.set}\` may remove what \`ignore_changes\` has kept`;
  const agrees = truthOf(scope, { path: empty.set, is: true }) === 'yes' && isNeverNull(scope, value);
  return scope.has(empty.set) && !agrees ? `\`${empty.set}\` may say otherwise` : overrideRisk(scope, empty.set);
}

/**
 * `for_each` rejects the null that the argument took. `coalesce` needs one type for all the elements, which only a
 * declared type guarantees: it fails on a list whose objects have different members.
 */
function nullAsEmpty(code: string, typed = false): string {
  return typed
    ? `coalesce(${asArgument(code)}, [])`
    : `flatten([for list in [${asArgument(code)}] : list if list != null])`;
}

function contentOf(iterator: string, { members, optional, blocks }: Shape): NewItem[] {
  const read = (member: string): string => `${iterator}.value.${member}`;
  return [
    ...members.map((name) => ({ name, value: { code: read(name) } })),
    ...optional.map((name) => ({ name, value: { code: `try(${read(name)}, null)` } })),
    ...Object.entries(blocks).map(([name, shape]) =>
      dynamicBlock(name, nullAsEmpty(`try(${read(name)}, null)`), contentOf(name, shape)),
    ),
  ];
}

/** Turns a list of objects that is written out into static blocks, with each comment beside what it was beside. */
class StaticBlocks {
  private readonly comments: readonly Token[];
  private taken = 0;

  constructor(
    private readonly document: Document,
    attribute: Attribute,
  ) {
    this.comments = commentsIn(document.text, attribute);
  }

  from(name: string, list: Expression, shape: Shape): NewItem[] | undefined {
    if (list.kind !== 'tuple') return undefined;
    const blocks = list.items.map((object) => {
      const above = this.commentsBefore(object.start);
      const items = this.content(object, shape);
      return items && { name, above, items };
    });
    return blocks.every((block) => block !== undefined) ? blocks : undefined;
  }

  private content(object: Expression, shape: Shape): NewItem[] | undefined {
    if (object.kind !== 'object') return undefined;
    if (new Set(object.members.map(({ name }) => name)).size < object.members.length) return undefined;
    const [settings, blocks]: [NewItem[], NewItem[]] = [[], []];
    for (const { name = '', key, value } of object.members) {
      if (literalOf(value) === null && !shape.members.includes(name)) continue;
      const inner = Object.hasOwn(shape.blocks, name) ? shape.blocks[name] : undefined;
      if (inner) {
        const nested = this.from(name, value, inner);
        if (!nested) return undefined;
        blocks.push(...nested);
        continue;
      }
      // Terraform dropped an object's extra members, but rejects them in a block.
      if (!shape.members.includes(name) && !shape.optional.includes(name)) return undefined;
      const above = this.commentsBefore(key.start);
      const written = textOf(this.document, value);
      // `terraform fmt` leaves `"${x}"` alone in an object, but wants `x` as an argument.
      const code = value.inner && /^".*"$/.test(written) ? textOf(this.document, value.inner) : written;
      settings.push({ name, above, value: { code }, after: this.commentAfter(value) });
    }
    return [...settings, ...blocks];
  }

  private commentsBefore(offset: number): string[] {
    const first = this.taken;
    while ((this.comments[this.taken]?.start ?? Infinity) < offset) this.taken++;
    return this.comments.slice(first, this.taken).map(({ text }) => text);
  }

  private commentAfter(value: Expression): string | undefined {
    this.commentsBefore(value.end);
    const next = this.comments[this.taken];
    if (!next || !/^[ \t,]*$/.test(this.document.text.slice(value.end, next.start))) return undefined;
    this.taken++;
    return next.text;
  }
}
