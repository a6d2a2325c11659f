import { indentAt, startsItsLine } from '../../../../engine/text/lines';
import type { FileSpan } from '../../../../engine/text/spans';
import { indented, lifted, type Draft, type Imports } from '../../draft';
import { hasEffects } from '../../effects';
import { assignmentsNear, assignmentTo, destinationOf, type Assignment } from '../../field-uses';
import { elementOf, literalOf, type Node } from '../../node';
import { fill, match } from '../../patterns';
import type { FieldMoved } from '../../schema';
import { holdsLastUse, lastName, localAt } from '../../scope';
import type { FieldUse } from './related-uses';

/** An old field and its value, in a literal or an assignment. */
interface Setting {
  readonly whole: Node;
  readonly field: string;
  readonly value: Node;
}

const UNMERGEABLE = 'The new place is set elsewhere too, so the two must be merged by hand.';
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
    private readonly draft: Draft,
    private readonly spec: FieldMoved,
    private readonly imports: Imports,
    readonly use: FieldUse,
  ) {
    this.parents = spec.into.map(({ field }) => field);
  }

  /** Writes the edits into the draft, or returns why there can be none. */
  write(): string | undefined {
    return this.use.owner.type === 'literal_value' ? this.fromLiteral() : this.fromSelector();
  }

  private fromLiteral(): string | undefined {
    const { owner } = this.use;
    const settings = owner.children.flatMap((whole): Setting[] => {
      const field = this.spec.fields[whole.child('key')?.text ?? ''];
      const value = whole.child('value');
      return typeof field === 'string' && value ? [{ whole, field, value }] : [];
    });
    const variable = owner.parent && destinationOf(owner.parent);
    const later = variable
      ? this.overwritesOf(variable.text).filter(({ statement }) => statement.start > variable.end)
      : [];
    const [overwrite] = later;
    if (!variable || !overwrite) return this.merge(settings, owner, 0);
    if (later.length === 1 && this.alwaysFollows(variable, overwrite)) return this.mergeLater(settings, overwrite);
    // A parent that wins as a whole does the same when it overwrites the moved value.
    return this.spec.precedence === 'parent' ? this.merge(settings, owner, 0) : UNMERGEABLE;
  }

  private fromSelector(): string | undefined {
    const { name, owner } = this.use;
    const field = this.spec.fields[name.text] ?? '';
    const path = [...this.parents, field].join('.');
    const assignment = assignmentTo(name.parent);
    if (!this.spec.into.every(({ empty }) => /^[\w.]+\{\}$/.test(empty))) {
      return `\`${this.parents.join('.')}\` is not a plain struct, so it must be built with this value.`;
    }
    if (!assignment) {
      if (this.spec.values.length > 0) return `\`${path}\` has another type.`;
      this.draft.replace(name, path);
      return undefined;
    }

    const setting = { whole: assignment.statement, field, value: assignment.value };
    const direct = assignmentsNear(name, `${owner.text}.${path}`);
    const [rival, ...others] = [...this.overwritesOf(owner.text), ...direct];
    if (rival) {
      const isLater = rival.statement.start > setting.whole.start;
      const isSure = isLater ? this.alwaysFollows(owner, rival) : rival.statement.parent === setting.whole.parent;
      if (others.length > 0 || !isSure) return UNMERGEABLE;
      this.merged.push(rival.target);
      if (direct.length > 0) return this.drop([setting], rival.value);
      const body = literalOf(rival.value)?.child('body');
      if (isLater || this.winnerIn(body, field)) return this.mergeLater([setting], rival);
      if (!body) this.risk = `it will overwrite a value that \`${rival.value.text.split(/[(\s]/)[0]}\` may hold`;
    }
    // An assignment of the default may undo an earlier value, so it cannot be deleted as it can from a literal.
    const value = this.convert(setting) ?? this.spec.unset;
    if (value === undefined) return `Assign \`${path}\` its zero value.`;
    this.draft.replace(name, path);
    if (this.spec.values.length > 0) this.put(setting.value, value);
    return undefined;
  }

  /** Assignments of a whole parent, which would wipe out a value that was moved into it earlier. */
  private overwritesOf(variable: string): Assignment[] {
    return this.parents.length > 0 ? assignmentsNear(this.use.name, `${variable}.${this.parents[0]}`) : [];
  }

  /** Whether an assignment runs after the statement that holds `variable`, before anything can see the old field. */
  private alwaysFollows(variable: Node, { statement }: Assignment): boolean {
    const block = statement.parent;
    if (!block || block !== variable.closest('block')) return false;
    const between = block.children.filter(({ start }) => start > variable.start && start < statement.start);
    return between
      .flatMap((each) => [...each.walk()])
      .every((node) => {
        if (JUMPS.includes(node.type)) return !this.use.holder.received;
        const field = node.as('operand', 'selector_expression')?.child('field')?.text;
        const isOtherField = field !== undefined && !Object.hasOwn(this.spec.fields, field);
        return node.role === 'field' || node.text !== variable.text || isOtherField;
      });
  }

  private mergeLater(settings: readonly Setting[], overwrite: Assignment): string | undefined {
    this.merged.push(overwrite.target);
    if (this.spec.precedence === 'parent') return this.drop(settings, overwrite.value);
    const body = this.bodyIn(overwrite.value);
    if (!body) return UNMERGEABLE;
    // Only a constant, or the address of the same variable, is sure to be the same by then.
    const isStable = ({ value }: Setting): boolean => {
      const variable = /^&(\w+)$/.exec(value.text)?.[1];
      if (variable === undefined) return /^(\d+|"[^"]*"|true|false)$/.test(value.text);
      return localAt(value, variable) === localAt(body, variable);
    };
    if (!settings.every(isStable)) this.risk = 'the value is read later, and may have changed by then';
    return this.merge(settings, body, 1);
  }

  private merge(settings: readonly Setting[], body: Node, depth: number): string | undefined {
    const parent = elementOf(body, this.parents[depth] ?? '')?.child('value');
    if (parent) {
      if (this.spec.precedence === 'parent') return this.drop(settings, parent);
      const inner = this.bodyIn(parent);
      return inner ? this.merge(settings, inner, depth + 1) : UNMERGEABLE;
    }

    const entries: { readonly setting: Setting; readonly text: string }[] = [];
    for (const setting of settings) {
      const winner = depth === this.parents.length ? this.winnerIn(body, setting.field) : undefined;
      const value = winner ? undefined : this.convert(setting);
      const obstacle = value === undefined ? this.drop([setting], winner) : undefined;
      if (obstacle !== undefined) return obstacle;
      if (value !== undefined) entries.push({ setting, text: `${setting.field}: ${value}` });
    }
    const [first] = entries;
    if (!first) return undefined;
    const { name } = this.use;
    const texts = entries.map((entry) => entry.text);
    const stacked =
      texts.length > 1 && depth === this.parents.length - 1 && startsItsLine(name.file.text, first.setting.whole.start);
    let text = stacked ? `${`\n${texts.join(',\n')},`.replace(/\n(?=[^\r\n])/g, '\n\t')}\n` : texts.join(', ');
    for (const { field, empty } of this.spec.into.slice(depth).reverse()) {
      const inner = text;
      text = `${field}: ${this.draft.spell(empty, this.imports, name).replace('{}', () => `{${inner}}`)}`;
    }
    if (depth === 0) this.put(first.setting.whole, text);
    else this.draft.append(body, text);
    for (const { setting } of entries.slice(depth === 0 ? 1 : 0)) {
      this.draft.remove(setting.whole);
      if (overtakesCall(setting, depth === 0 ? first.setting.whole.start : body.end, settings)) {
        this.risk ??= 'the calls in this literal will run in another order';
      }
    }
    // Another rule may be about to add the same parent to this literal.
    this.claims.push({ path: body.file.path, start: body.start, end: body.start + 1 });
    return undefined;
  }

  /** The value that a literal gives the new field, under its present name or a former one. */
  private winnerIn(body: Node | undefined, field: string): Node | undefined {
    return [field, ...this.spec.formerly].map((name) => elementOf(body, name)?.child('value')).find(Boolean);
  }

  /** The body of the literal in `T{…}`, `&T{…}` or the library's own `New(T{…})`. Another function might change it. */
  private bodyIn(value: Node): Node | undefined {
    const [argument] = isConstructorCall(value, this.spec) ? value.list('arguments') : [value];
    return argument && literalOf(argument)?.child('body');
  }

  /** The new value, or undefined if the old one meant the default. */
  private convert({ value }: Setting): string | undefined {
    for (const each of this.spec.values) {
      const captures = match(each.match, this.imports, value);
      if (captures)
        return each.replace === undefined ? undefined : fill(this.draft, each.replace, this.imports, value, captures);
    }
    return lifted(value.file, value);
  }

  /** Deletes settings that had no effect, either in themselves or because `winner` was set. */
  private drop(settings: readonly Setting[], winner?: Node): string | undefined {
    if (winner && (this.spec.precedence === 'both' || winner.type === 'nil')) return UNMERGEABLE;
    for (const { whole, value } of settings) {
      if (!holdsLastUse(value) && !hasEffects(value)) this.draft.remove(whole);
      else if (whole.type === 'assignment_statement')
        this.draft.splice(whole.file, { start: whole.start, end: value.start }, '_ = ');
      else return 'The field has no effect here, but deleting it would drop a call or leave a variable unused.';
    }
    if (winner && !isNeverZero(winner, this.spec)) {
      this.risk = 'this deletes the old value, which counted whenever the new one was empty';
    }
    return undefined;
  }

  private put(node: Node, code: string): void {
    this.draft.replace(node, indented(code, indentAt(node.file.text, node.start)));
  }
}

/** Whether a call in a setting's value would pass another call of its literal on the way to an offset. */
function overtakesCall({ whole, value }: Setting, offset: number, together: readonly Setting[]): boolean {
  const [from, to] = [Math.min(whole.start, offset), Math.max(whole.start, offset)];
  const passed = (whole.parent?.children ?? []).filter(
    (other) => from < other.end && other.start < to && !together.some((each) => each.whole === other),
  );
  return hasEffects(value) && passed.some(hasEffects);
}

function isConstructorCall(value: Node, { into }: FieldMoved): boolean {
  const callee = value.child('function');
  return callee !== undefined && into.some(({ empty }) => empty.includes(`.${lastName(callee).text}(`));
}

/** Whether a value plainly is not nil, empty or false. The library falls back on the old field for those. */
export function isNeverZero(value: Node, spec: FieldMoved): boolean {
  if (value.type === 'composite_literal') return value.list('body').length > 0;
  return (
    isConstructorCall(value, spec) ||
    /^(&|true$|[1-9]\d*$|"[^"]|func\b[^]*\}$|ptr\.To\(|pointer\.\w+\()/.test(value.text)
  );
}
