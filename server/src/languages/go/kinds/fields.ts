import type { Check, RuleContext } from '../../../engine/rule';
import { indentAt, startsItsLine, type FileSpan } from '../../../engine/text';
import { Draft, indented, lifted, type Imports } from '../draft';
import { assignmentsNear, assignmentTo, destinationOf, fieldUses, ownerOf, type Assignment } from '../field-uses';
import { fileOf, fixOf, hitAt, type Remedy } from '../hits';
import { elementOf, literalOf, type Node } from '../node';
import { fill, match } from '../patterns';
import type { FieldMoved, FieldRemoved } from '../schema';
import { holdsLastUse } from '../scope';
import { expandAll, expandImports } from '../symbols';

export const fieldRemoved: Check<FieldRemoved> = (context, spec) =>
  fieldUses(fileOf(context), expandAll(spec.types, context.rule.upgrade.dependency), spec.fields).map((name) =>
    hitAt(name),
  );

export const fieldMoved: Check<FieldMoved> = function* (context, spec) {
  const types = expandAll(spec.types, context.rule.upgrade.dependency);
  for (const name of fieldUses(fileOf(context), types, Object.keys(spec.fields))) {
    const owner = ownerOf(name);
    if (owner) yield hitAt(name, new Move(context, spec, name, owner).remedy());
  }
};

/** An old field and its value, in a literal or an assignment. */
interface Setting {
  readonly whole: Node;
  readonly field: string;
  readonly value: Node;
}

const UNMERGEABLE = 'The new place is set elsewhere too, so the two must be merged by hand.';

class Move {
  private readonly draft = new Draft();
  private readonly imports: Imports;
  private readonly parents: readonly string[];
  private readonly claims: FileSpan[] = [];
  private certain = true;

  constructor(
    private readonly context: RuleContext,
    private readonly spec: FieldMoved,
    private readonly name: Node,
    private readonly owner: Node,
  ) {
    this.imports = expandImports(spec.imports, context.rule.upgrade.dependency);
    this.parents = spec.into.map(({ field }) => field);
  }

  remedy(): Remedy {
    const obstacle = this.owner.type === 'literal_value' ? this.fromLiteral() : this.fromSelector();
    if (obstacle !== undefined) return obstacle;
    const { fields, validFrom, safety } = this.spec;
    const place = Object.keys(fields).length > 1 ? this.parents : [...this.parents, fields[this.name.text]];
    const terms = { validFrom, safety: this.certain ? safety : 'review' } as const;
    return { ...fixOf(this.context, `Use \`${place.join('.')}\` instead`, this.draft, terms), claims: this.claims };
  }

  /** Fields that share a rule move together, since they share their new parent. */
  private fromLiteral(): string | undefined {
    const settings = this.owner.children.flatMap((whole): Setting[] => {
      const field = this.spec.fields[whole.child('key')?.text ?? ''];
      const value = whole.child('value');
      return typeof field === 'string' && value ? [{ whole, field, value }] : [];
    });
    const variable = this.owner.parent && destinationOf(this.owner.parent);
    const later = variable
      ? this.overwritesOf(variable.text).filter(({ statement }) => statement.start > variable.end)
      : [];
    const [overwrite] = later;
    if (!overwrite) return this.merge(settings, this.owner, 0);
    const sameBlock = overwrite.statement.parent === variable?.closest('block');
    return later.length === 1 && sameBlock ? this.mergeLater(settings, overwrite) : UNMERGEABLE;
  }

  private fromSelector(): string | undefined {
    const field = this.spec.fields[this.name.text] ?? '';
    const path = [...this.parents, field].join('.');
    const assignment = assignmentTo(this.name.parent);
    if (!this.spec.into.every(({ empty }) => /^[\w.]+\{\}$/.test(empty))) {
      return `\`${this.parents.join('.')}\` is not a plain struct, so it must be built with this value.`;
    }
    if (!assignment) {
      if (this.spec.values.length > 0) return `\`${path}\` has another type.`;
      this.draft.replace(this.name, path);
      return undefined;
    }

    const setting = { whole: assignment.statement, field, value: assignment.value };
    const overwrites = this.overwritesOf(this.owner.text);
    const direct = assignmentsNear(this.name, `${this.owner.text}.${path}`);
    const [rival, ...others] = [...overwrites, ...direct];
    if (rival) {
      if (others.length > 0 || rival.statement.parent !== setting.whole.parent) return UNMERGEABLE;
      if (direct.length > 0) return this.drop([setting], rival.value);
      const body = literalOf(rival.value)?.child('body');
      if (rival.statement.start > setting.whole.start || elementOf(body, field))
        return this.mergeLater([setting], rival);
      if (!body) this.certain = false;
    }
    const value = this.convert(setting);
    if (value === undefined) return this.drop([setting]);
    this.draft.replace(this.name, path);
    if (this.spec.values.length > 0) this.put(setting.value, value);
    return undefined;
  }

  /** Assignments of a whole parent, which would wipe out a value that was moved into it earlier. */
  private overwritesOf(variable: string): Assignment[] {
    return this.parents.length > 0 ? assignmentsNear(this.name, `${variable}.${this.parents[0]}`) : [];
  }

  private mergeLater(settings: readonly Setting[], overwrite: Assignment): string | undefined {
    if (this.spec.precedence === 'parent') return this.drop(settings, overwrite.value);
    const body = bodyIn(overwrite.value);
    if (!body) return UNMERGEABLE;
    // The value is now read later. Only a constant or an address is sure to be the same by then.
    this.certain &&= settings.every(({ value }) => /^(&[\w.]+|\d+|"[^"]*"|true|false)$/.test(value.text));
    return this.merge(settings, body, 1);
  }

  private merge(settings: readonly Setting[], body: Node, depth: number): string | undefined {
    const parent = elementOf(body, this.parents[depth] ?? '')?.child('value');
    if (parent) {
      if (this.spec.precedence === 'parent') return this.drop(settings, parent);
      const inner = bodyIn(parent);
      return inner ? this.merge(settings, inner, depth + 1) : UNMERGEABLE;
    }

    const entries: { readonly setting: Setting; readonly text: string }[] = [];
    for (const setting of settings) {
      const winner = depth === this.parents.length ? elementOf(body, setting.field)?.child('value') : undefined;
      const value = winner ? undefined : this.convert(setting);
      const obstacle = value === undefined ? this.drop([setting], winner) : undefined;
      if (obstacle !== undefined) return obstacle;
      if (value !== undefined) entries.push({ setting, text: `${setting.field}: ${value}` });
    }
    const [first] = entries;
    if (!first) return undefined;
    const texts = entries.map((entry) => entry.text);
    const stacked =
      texts.length > 1 &&
      depth === this.parents.length - 1 &&
      startsItsLine(this.name.file.text, first.setting.whole.start);
    let text = stacked ? `${`\n${texts.join(',\n')},`.replace(/\n(?=[^\r\n])/g, '\n\t')}\n` : texts.join(', ');
    for (const { field, empty } of this.spec.into.slice(depth).reverse()) {
      const inner = text;
      text = `${field}: ${this.draft.spell(empty, this.imports, this.name).replace('{}', () => `{${inner}}`)}`;
    }
    if (depth === 0) this.put(first.setting.whole, text);
    else this.draft.append(body, text);
    for (const { setting } of entries.slice(depth === 0 ? 1 : 0)) this.draft.remove(setting.whole);
    // Another rule may be about to add the same parent to this literal.
    this.claims.push({ path: body.file.path, start: body.start, end: body.start + 1 });
    return undefined;
  }

  /** The new value, or undefined if the old one meant the default. */
  private convert({ value }: Setting): string | undefined {
    for (const each of this.spec.values) {
      const captures = match(each.match, this.imports, value);
      if (captures)
        return each.value === undefined ? undefined : fill(this.draft, each.value, this.imports, value, captures);
    }
    return lifted(value.file, value);
  }

  /** Deletes settings that had no effect, either in themselves or because `winner` was set. */
  private drop(settings: readonly Setting[], winner?: Node): string | undefined {
    if (winner && this.spec.precedence === 'both') return UNMERGEABLE;
    for (const { whole, value } of settings) {
      if (!holdsLastUse(value)) this.draft.remove(whole);
      else if (whole.type === 'assignment_statement')
        this.draft.splice(whole.file, { start: whole.start, end: value.start }, '_ = ');
      else return 'The field has no effect here, but deleting it would leave a variable unused.';
    }
    // A variable may hold the zero value, and then the old field did count.
    if (winner && ['identifier', 'selector_expression', 'nil'].includes(winner.type)) this.certain = false;
    return undefined;
  }

  private put(node: Node, code: string): void {
    this.draft.replace(node, indented(code, indentAt(node.file.text, node.start)));
  }
}

/** The body of the literal in `T{…}`, `&T{…}` or `New(T{…})`. */
function bodyIn(value: Node): Node | undefined {
  const [argument, other] = value.list('arguments');
  return literalOf(argument && !other ? argument : value)?.child('body');
}
