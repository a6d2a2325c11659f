import { indentAt, startsItsLine } from '../../../../engine/text/lines';
import type { FileSpan } from '../../../../engine/text/spans';
import { indentBy, movableText, type GoEdits } from '../../edits/go-edits';
import { fillHoles } from '../../edits/templates';
import { hasEffects } from '../../semantics/effects';
import { typeOf } from '../../semantics/inference';
import { matchPattern } from '../../semantics/patterns';
import { holdsLastUse, localAt } from '../../semantics/scope';
import { assignmentsToField, assignmentTo, destinationOf, type Assignment } from '../../syntax/assignments';
import type { Node } from '../../syntax/file';
import type { FieldUse } from './related-uses';
import type { FieldMoved } from './schema';

/** An old field and its value, in a literal or an assignment. */
interface OldField {
  readonly whole: Node;
  readonly field: string;
  readonly value: Node;
}

/** Undefined if the edits were written. */
type Obstacle = { readonly noFix: string } | undefined;

const UNMERGEABLE = { noFix: 'The new place is set elsewhere too, so the two must be merged by hand.' };
const JUMPS = ['return_statement', 'break_statement', 'continue_statement', 'goto_statement'];

/** The edits for one literal or selector that has the old field. */
export class Move {
  readonly claims: FileSpan[] = [];
  /** The targets of the assignments to the new place that the edits take into account. */
  readonly merged: Node[] = [];
  /** What the edits may change. */
  risk: string | undefined;
  private readonly parents: readonly string[];

  constructor(
    private readonly edits: GoEdits,
    private readonly spec: FieldMoved,
    readonly use: FieldUse,
  ) {
    this.parents = spec.into.map(({ field }) => field);
  }

  write(): Obstacle {
    if (this.use.name.isBroken) return { noFix: 'The declaration has a syntax error.' };
    return this.use.owner.type === 'literal_value' ? this.fromLiteral() : this.fromSelector();
  }

  private fromLiteral(): Obstacle {
    const { owner } = this.use;
    const oldFields = owner.children.flatMap((whole): OldField[] => {
      const field = this.spec.fields[whole.child('key')?.text ?? ''];
      const value = whole.child('value');
      return typeof field === 'string' && value ? [{ whole, field, value }] : [];
    });
    const variable = owner.parent && destinationOf(owner.parent);
    const later = variable ? this.overwritesOf(variable).filter(({ target }) => target.start > variable.end) : [];
    const [overwrite] = later;
    if (!variable || !overwrite) return this.merge(oldFields, owner, 0);
    if (later.length === 1 && this.alwaysFollows(variable, overwrite)) return this.mergeLater(oldFields, overwrite);
    // A parent that wins as a whole does the same when it overwrites the moved value.
    return this.spec.precedence === 'parent' ? this.merge(oldFields, owner, 0) : UNMERGEABLE;
  }

  private fromSelector(): Obstacle {
    const { name, owner } = this.use;
    const field = this.spec.fields[name.text] ?? '';
    const path = [...this.parents, field].join('.');
    const assignment = assignmentTo(name.parent);
    const [first = field] = this.parents;
    if (!typeOf(owner)?.supplierOf(first))
      return { noFix: `This type has a \`${first}\` of its own, which hides the new one.` };
    if (!this.spec.into.every(({ empty }) => /^[\w.]+\{\}$/.test(empty))) {
      return { noFix: `\`${this.parents.join('.')}\` is not a plain struct, so it must be built with this value.` };
    }
    if (!assignment) {
      if (this.spec.values.length > 0) return { noFix: `\`${path}\` has another type.` };
      this.edits.replace(name, path);
      return undefined;
    }

    const oldField = { whole: assignment.statement, field, value: assignment.value };
    const direct = assignmentsToField(owner, [...this.parents, field]);
    const [rival, ...others] = [...this.overwritesOf(owner), ...direct];
    if (rival) {
      const isLater = rival.statement.start > oldField.whole.start;
      const isSure = isLater ? this.alwaysFollows(owner, rival) : rival.statement.parent === oldField.whole.parent;
      if (others.length > 0 || !isSure) return UNMERGEABLE;
      this.merged.push(rival.target);
      if (direct.length > 0) return this.drop([oldField], rival.value);
      const body = rival.value.literalBody;
      if (isLater || this.winnerIn(body, field)) return this.mergeLater([oldField], rival);
      if (!body) this.risk = `it will overwrite a value that \`${rival.value.text.split(/[(\s]/)[0]}\` may hold`;
    }
    // An assignment of the default may undo an earlier value, so it cannot be deleted as it can from a literal.
    const value = this.convert(oldField) ?? this.spec.unset;
    if (value === undefined) return { noFix: `Assign \`${path}\` its zero value.` };
    this.edits.replace(name, path);
    if (this.spec.values.length > 0) this.put(oldField.value, value);
    return undefined;
  }

  /** Assignments of a whole parent, which would wipe out a value that was moved into it earlier. */
  private overwritesOf(variable: Node): Assignment[] {
    return this.parents.length > 0 ? assignmentsToField(variable, this.parents.slice(0, 1)) : [];
  }

  /** Whether an assignment runs after the statement that holds `variable`, before anything can see the old field. */
  private alwaysFollows(variable: Node, { statement }: Assignment): boolean {
    const block = statement.parent;
    if (!block || block !== variable.closest('block')) return false;
    const between = block.children.filter(({ start }) => start > variable.start && start < statement.start);
    return between
      .flatMap((each) => [...each.walk()])
      .every((node) => {
        if (JUMPS.includes(node.type)) return !this.use.holder.isReceived;
        const field = node.selectedName?.text;
        const isOtherField = field !== undefined && !Object.hasOwn(this.spec.fields, field);
        return node.role === 'field' || node.text !== variable.text || isOtherField;
      });
  }

  private mergeLater(oldFields: readonly OldField[], overwrite: Assignment): Obstacle {
    this.merged.push(overwrite.target);
    if (this.spec.precedence === 'parent') return this.drop(oldFields, overwrite.value);
    const body = this.bodyIn(overwrite.value);
    if (!body) return UNMERGEABLE;
    // Only a constant, or the address of the same variable, is sure to be the same by then.
    const isStable = ({ value }: OldField): boolean => {
      const variable = /^&(\w+)$/.exec(value.text)?.[1];
      if (variable === undefined) return /^(\d+|"[^"]*"|true|false)$/.test(value.text);
      return localAt(value, variable) === localAt(body, variable);
    };
    if (!oldFields.every(isStable)) this.risk = 'the value is read later, and may have changed by then';
    return this.merge(oldFields, body, 1);
  }

  private merge(oldFields: readonly OldField[], body: Node, depth: number): Obstacle {
    const parent = body.valueAt(this.parents[depth] ?? '');
    if (parent) {
      if (this.spec.precedence === 'parent') return this.drop(oldFields, parent);
      const inner = this.bodyIn(parent);
      return inner ? this.merge(oldFields, inner, depth + 1) : UNMERGEABLE;
    }

    const entries: { readonly oldField: OldField; readonly text: string }[] = [];
    for (const oldField of oldFields) {
      const winner = depth === this.parents.length ? this.winnerIn(body, oldField.field) : undefined;
      const value = winner ? undefined : this.convert(oldField);
      const obstacle = value === undefined ? this.drop([oldField], winner) : undefined;
      if (obstacle) return obstacle;
      if (value !== undefined) entries.push({ oldField, text: `${oldField.field}: ${value}` });
    }
    const [first] = entries;
    if (!first) return undefined;
    const { name } = this.use;
    const texts = entries.map((entry) => entry.text);
    const stacked =
      texts.length > 1 &&
      depth === this.parents.length - 1 &&
      startsItsLine(name.file.text, first.oldField.whole.start);
    let text = stacked ? `${`\n${texts.join(',\n')},`.replace(/\n(?=[^\r\n])/g, '\n\t')}\n` : texts.join(', ');
    for (const { field, empty } of this.spec.into.slice(depth).reverse()) {
      const inner = text;
      text = `${field}: ${this.edits.withImports(empty, this.spec.imports, name).replace('{}', () => `{${inner}}`)}`;
    }
    if (depth === 0) this.put(first.oldField.whole, text);
    else this.edits.append(body, text);
    for (const { oldField } of entries.slice(depth === 0 ? 1 : 0)) {
      this.edits.remove(oldField.whole);
      if (overtakesCall(oldField, depth === 0 ? first.oldField.whole.start : body.end, oldFields)) {
        this.risk ??= 'the calls in this literal will run in another order';
      }
    }
    // Another rule may be about to add the same parent to this literal.
    this.claims.push({ path: body.file.path, start: body.start, end: body.start + 1 });
    return undefined;
  }

  /** The value that a literal gives the new field, under its present name or a former one. */
  private winnerIn(body: Node | undefined, field: string): Node | undefined {
    return [field, ...this.spec.formerly].map((name) => body?.valueAt(name)).find(Boolean);
  }

  /** The body of the literal in `T{…}`, `&T{…}` or the library's own `New(T{…})`. Another function might change it. */
  private bodyIn(value: Node): Node | undefined {
    const [argument] = isConstructorCall(value, this.spec) ? value.list('arguments') : [value];
    return argument?.literalBody;
  }

  /** The new value, or undefined if the old one meant the default. */
  private convert({ value }: OldField): string | undefined {
    const { values, imports } = this.spec;
    for (const { match, replace } of values) {
      const captures = matchPattern(match, 'expression', imports, value);
      if (captures) return replace && fillHoles(this.edits.withImports(replace, imports, value), captures);
    }
    return movableText(value.file, value);
  }

  /** Deletes old fields that had no effect, either in themselves or because `winner` was set. */
  private drop(oldFields: readonly OldField[], winner?: Node): Obstacle {
    if (winner && (this.spec.precedence === 'both' || winner.type === 'nil')) return UNMERGEABLE;
    for (const { whole, value } of oldFields) {
      if (!holdsLastUse(value) && !hasEffects(value)) this.edits.remove(whole);
      else if (whole.type === 'assignment_statement')
        this.edits.splice(whole.file, { start: whole.start, end: value.start }, '_ = ');
      else
        return { noFix: 'The field has no effect here, but deleting it would drop a call or leave a variable unused.' };
    }
    if (winner && !isNeverZero(winner, this.spec)) {
      this.risk = 'this deletes the old value, which counted whenever the new one was empty';
    }
    return undefined;
  }

  private put(node: Node, code: string): void {
    this.edits.replace(node, indentBy(code, indentAt(node.file.text, node.start)));
  }
}

/** Whether a call in an old field's value would pass another call of its literal on the way to an offset. */
function overtakesCall({ whole, value }: OldField, offset: number, together: readonly OldField[]): boolean {
  const [from, to] = [Math.min(whole.start, offset), Math.max(whole.start, offset)];
  const passed = (whole.parent?.children ?? []).filter(
    (other) => from < other.end && other.start < to && !together.some((each) => each.whole === other),
  );
  return hasEffects(value) && passed.some(hasEffects);
}

function isConstructorCall(value: Node, { into }: FieldMoved): boolean {
  const callee = value.child('function');
  return callee !== undefined && into.some(({ empty }) => empty.includes(`.${callee.lastName.text}(`));
}

/** Whether a value plainly is not nil, empty or false. The library falls back on the old field for those. */
export function isNeverZero(value: Node, spec: FieldMoved): boolean {
  if (value.type === 'composite_literal') return value.list('body').length > 0;
  return (
    isConstructorCall(value, spec) ||
    /^(&|true$|[1-9]\d*$|"[^"]|func\b[^]*\}$|ptr\.To\(|pointer\.\w+\()/.test(value.text)
  );
}
