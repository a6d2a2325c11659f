import type { Project, Query } from '../../../engine/queries/project';
import { directoryOf } from '../../../engine/text/paths';
import { unquoteCode } from '../syntax/embedded';
import {
  literalOf,
  memberNamed,
  textOf,
  type AccessStep,
  type Block,
  type Conditional,
  type Document,
  type Expression,
  type Scalar,
} from '../syntax/tree';
import { ELEMENT, inputValues } from '../terragrunt/inputs';
import { unitIn } from '../terragrunt/unit';
import { callsTo, isExampleOf } from './callers';
import type { ModuleCall } from './calls';
import { documentHolding } from './files';
import { iteratorName, type Scope } from './scope';
import { tfvarsValues } from './tfvars';
import { guaranteesOf, localNamed, variableNamed, type PlacedExpression } from './variables';

/** What a value may turn out to be. Each of `values` has evidence in the files. */
export interface PossibleValues {
  readonly values: readonly Scalar[];
  /** It may also be something else, which cannot be known. */
  readonly orUnknown: boolean;
}

const UNKNOWN: PossibleValues = { values: [], orUnknown: true };
const NONE: PossibleValues = { values: [], orUnknown: false };
/** Steps of evaluation for one value. It ends cycles, and bounds locals that double one another. */
const BUDGET = 400;
const NEVER_NULL = new Set([
  ...['jsonencode', 'file', 'templatefile', 'format', 'join', 'coalesce', 'merge', 'min', 'max', 'length'],
  ...['concat', 'flatten', 'distinct', 'slice', 'values', 'coalescelist'],
]);
const CONVERSIONS = new Set(['tolist', 'toset', 'tomap', 'values', 'sensitive', 'nonsensitive']);

export function possibleValues(scope: Scope, expression: Expression): PossibleValues {
  const { project } = scope;
  const evaluation = new Evaluation(project, (name) => project.get(valuesOfName, name));
  return evaluation.evaluate(expression, [], environmentOf(scope));
}

/** The value, if it can be only one. */
export function certainValue(scope: Scope, expression: Expression | undefined): Scalar | undefined {
  const { values, orUnknown } = expression ? possibleValues(scope, expression) : UNKNOWN;
  return !orUnknown && values.length === 1 ? values[0] : undefined;
}

/** True only if no input can make the value null. */
export function isNeverNull(scope: Scope, expression: Expression): boolean {
  if (['template', 'tuple', 'object', 'for', 'operation'].includes(expression.kind)) return true;
  if (expression.kind === 'call' && NEVER_NULL.has(expression.name)) return true;
  if (expression.kind === 'conditional') {
    return isNeverNull(scope, expression.then) && isNeverNull(scope, expression.otherwise);
  }
  if (expression.kind === 'access' && expression.steps.length === 1 && isGuaranteed(scope, expression, 'neverNull')) {
    return true;
  }
  const { values, orUnknown } = possibleValues(scope, expression);
  return !orUnknown && values.length > 0 && !values.includes(null);
}

/** Whether an expression such as `var.pools.taints` reads a variable whose declaration guarantees something. */
export function isGuaranteed({ project, directory }: Scope, read: Expression, what: 'neverNull' | 'typed'): boolean {
  if (read.kind !== 'access' || read.of.kind !== 'variable' || read.of.name !== 'var') return false;
  const name = pathOf(read.steps)?.[0];
  return name !== undefined && project.get(guaranteesOf, [directory, name])[what];
}

/** Terraform converts `"true"` and `"1"` to an argument's type. */
export function isSame(a: Scalar | undefined, b: Scalar | undefined): boolean {
  return a === b || (a !== null && b !== null && a !== undefined && b !== undefined && String(a) === String(b));
}

/** Splats are not evaluated, so they give undefined. */
function pathOf(steps: readonly AccessStep[]): string[] | undefined {
  if (steps.some(({ kind }) => kind === 'splat')) return undefined;
  const isKey = ({ index, text }: AccessStep): boolean => typeof literalOf(index) === 'string' && /^[\w-]+$/.test(text);
  return steps.map((step) => (step.kind === 'name' || isKey(step) ? step.text : ELEMENT));
}

/** `var.pools.size` in a module is `[directory, 'var', 'pools', 'size']`. */
type ModuleName = readonly [directory: string, root: 'var' | 'local', ...path: string[]];

const valuesOfName: Query<PossibleValues, ModuleName> = {
  keep: 'facts',
  compute: (project, name) => new Evaluation(project).lookUp(name),
};

/** A module's examples and tests do not show how its real callers use it. */
const realCalls: Query<readonly ModuleCall[]> = {
  keep: 'facts',
  compute: (project, directory) =>
    callsTo(project, directory).filter(({ caller }) => !isExampleOf(project, caller, directory)),
};

interface Environment {
  readonly document: Document;
  /** A name that stands for the elements of a collection. That of an iterator is read as `name.value`. */
  readonly binding?: { name: string; isIterator: boolean; collection: Expression; outer: Environment };
}

function environmentOf({ document, parent, block, isDynamic }: Scope): Environment {
  const outer = parent ? environmentOf(parent) : { document };
  return !parent || isDynamic ? withIterator(outer, block) : outer;
}

function withIterator(outer: Environment, block: Block): Environment {
  const { document } = outer;
  const collection = block.attributes.get('for_each')?.value;
  if (!collection) return outer;
  return { document, binding: { name: iteratorName(document, block), isIterator: true, collection, outer } };
}

function union(all: readonly PossibleValues[]): PossibleValues {
  return { values: [...new Set(all.flatMap(({ values }) => values))], orUnknown: all.some((it) => it.orUnknown) };
}

function without({ values, orUnknown }: PossibleValues, ...excluded: Scalar[]): PossibleValues {
  return { values: values.filter((value) => !excluded.includes(value)), orUnknown };
}

/** For the elements of a collection: which of them are taken, if any, is not worked out. */
function uncertain({ values }: PossibleValues): PossibleValues {
  return { values, orUnknown: true };
}

function isKnown({ values, orUnknown }: PossibleValues): boolean {
  return !orUnknown && values.length > 0;
}

class Evaluation {
  private budget = BUDGET;

  constructor(
    private readonly project: Project,
    /** Only the outermost evaluation uses the query, which must not depend on itself through a cycle of locals. */
    private readonly valuesOf = (name: ModuleName): PossibleValues => this.lookUp(name),
  ) {}

  /** The values of what lies at `path` inside the expression. */
  evaluate(expression: Expression, path: readonly string[], environment: Environment): PossibleValues {
    if (this.budget-- <= 0) return UNKNOWN;
    const [step, ...rest] = path;
    const each = (parts: readonly Expression[]): PossibleValues =>
      union(parts.map((part) => this.evaluate(part, rest, environment)));
    switch (expression.kind) {
      case 'literal':
        return step === undefined ? { values: [expression.value], orUnknown: false } : NONE;
      case 'access': {
        const written = pathOf(expression.steps);
        return written ? this.evaluate(expression.of, [...written, ...path], environment) : UNKNOWN;
      }
      case 'variable':
        return this.variable(expression.name, path, environment);
      case 'tuple':
        return step === ELEMENT ? uncertain(each(expression.items)) : UNKNOWN;
      case 'object': {
        const members = expression.members.filter(
          ({ name }) => step === ELEMENT || (name !== undefined && name === step),
        );
        if (members.length === 0) return UNKNOWN;
        const found = each(members.map(({ value }) => value));
        // A computed key may turn out to be the same, and take the member's place.
        return step === ELEMENT || expression.members.some(({ computedKey }) => computedKey) ? uncertain(found) : found;
      }
      case 'conditional':
        return this.conditional(expression, path, environment);
      case 'call':
        return this.call(expression.name, expression.arguments, path, environment);
      case 'for': {
        if (step !== ELEMENT) return UNKNOWN;
        const { document } = environment;
        const binding = { name: expression.name, isIterator: false, collection: expression.over, outer: environment };
        const found = this.evaluate(expression.yields, rest, { document, binding });
        const testsForNull = /[=!]=\s*null\b|\bnull\s*[=!]=/.test(textOf(document, expression));
        return uncertain(testsForNull ? without(found, null) : found);
      }
      default:
        return UNKNOWN;
    }
  }

  lookUp([directory, root, name = '', ...path]: ModuleName): PossibleValues {
    if (root === 'var') return this.input(directory, name, path);
    const local = localNamed(this.project, directory, name);
    return local ? this.placed(local, path) : UNKNOWN;
  }

  private placed({ document, value }: PlacedExpression, path: readonly string[]): PossibleValues {
    return this.evaluate(value, path, { document });
  }

  private variable(name: string, path: readonly string[], environment: Environment): PossibleValues {
    for (let { binding } = environment; binding; { binding } = binding.outer) {
      if (binding.name !== name) continue;
      if (binding.isIterator && path[0] !== 'value') return UNKNOWN;
      return this.evaluate(binding.collection, [ELEMENT, ...path.slice(binding.isIterator ? 1 : 0)], binding.outer);
    }
    if ((name !== 'var' && name !== 'local') || path.length === 0) return UNKNOWN;
    return this.valuesOf([directoryOf(environment.document.path), name, ...path]);
  }

  private conditional(
    { test, then, otherwise }: Conditional,
    path: readonly string[],
    environment: Environment,
  ): PossibleValues {
    const decided = literalOf(test);
    if (typeof decided === 'boolean') return this.evaluate(decided ? then : otherwise, path, environment);
    const { document } = environment;
    const branches = [then, otherwise].map((branch) => {
      // `x == null ? a : x` never gives the values of `x` that its test is there to catch.
      const isGuarded = branch.kind !== 'literal' && textOf(document, test).includes(textOf(document, branch));
      return isGuarded ? UNKNOWN : this.evaluate(branch, path, environment);
    });
    return union(branches);
  }

  private call(
    name: string,
    passed: readonly Expression[],
    path: readonly string[],
    environment: Environment,
  ): PossibleValues {
    const all = (): PossibleValues[] => passed.map((argument) => this.evaluate(argument, path, environment));
    const [first, key, fallback] = passed;
    if (!first) return UNKNOWN;
    if (CONVERSIONS.has(name)) return this.evaluate(first, path, environment);
    if (name === 'coalesce' && path.length === 0) return uncertain(without(union(all()), null, ''));
    if (name === 'coalesce' || name === 'concat') return uncertain(union(all()));
    if (name === 'try') {
      const attempts = all();
      const succeeds = attempts.findIndex(isKnown);
      return union(succeeds === -1 ? attempts : attempts.slice(0, succeeds + 1));
    }
    if (name !== 'lookup') return UNKNOWN;
    const found = this.evaluate(first, [key?.kind === 'literal' ? String(key.value) : ELEMENT, ...path], environment);
    return !fallback || isKnown(found) ? found : union([found, this.evaluate(fallback, path, environment)]);
  }

  /** Never certain, because `-var`, `TF_VAR_` or a caller in another repository can pass anything. */
  private input(directory: string, name: string, path: readonly string[]): PossibleValues {
    const variable = variableNamed(this.project, directory, name);
    if (!variable) return UNKNOWN;
    const { fallback, type, neverNull } = variable;
    const memberDefault = type && path.length > 0 ? this.optionalDefault(type, path) : NONE;
    const found = union([
      this.passedByCallers(directory, name, path, fallback ? this.placed(fallback, path) : NONE),
      ...tfvarsValues(this.project, directory, name).map((value) => this.placed(value, path)),
      memberDefault,
    ]);
    // The default in `optional(string, "a")` also takes the place of a null that is passed.
    const replacesNull = path.length === 0 ? neverNull : isKnown(memberDefault) && !memberDefault.values.includes(null);
    return uncertain(replacesNull ? without(found, null) : found);
  }

  /** The variable's default counts unless each caller sets it. */
  private passedByCallers(
    directory: string,
    name: string,
    path: readonly string[],
    fallback: PossibleValues,
  ): PossibleValues {
    const { project } = this;
    const calls = project.get(realCalls, directory);
    const fromUnit = (unit: string): PossibleValues => {
      const values = project.get(inputValues, [unit, name, ...path]);
      return values ? { values, orUnknown: true } : fallback;
    };
    const given = calls.map((call) => {
      if (call.name === undefined) return fromUnit(call.caller);
      if (!call.inputs.includes(name)) return fallback;
      // Reading the caller's file is the costly part, so it is not begun once the budget is spent.
      const document = this.budget > 0 ? documentHolding(project, call.path) : undefined;
      const [block] = document?.blocksLabelled('module', call.name) ?? [];
      const value = block?.attributes.get(name)?.value;
      return document && block && value ? this.evaluate(value, path, withIterator({ document }, block)) : UNKNOWN;
    });
    if (unitIn(project, directory)) return union([fromUnit(directory), ...given]);
    return calls.length === 0 ? fallback : union(given);
  }

  /** What an `optional(...)` member of a type is when it is left out. */
  private optionalDefault({ document, value }: PlacedExpression, path: readonly string[]): PossibleValues {
    let type: Expression | undefined = unquoteCode(document, value);
    for (const step of path) {
      if (type?.kind === 'call' && type.name === 'optional') type = type.arguments[0];
      if (type?.kind !== 'call') return NONE;
      const element: Expression | undefined = type.arguments[0];
      type = element?.kind === 'object' ? memberNamed(element, step) : element;
    }
    if (type?.kind !== 'call' || type.name !== 'optional') return NONE;
    const [, fallback] = type.arguments;
    return fallback ? this.evaluate(fallback, [], { document }) : { values: [null], orUnknown: false };
  }
}
