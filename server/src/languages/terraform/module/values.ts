import { unlessSkipped } from '../../../engine/model/errors';
import type { Project, Query } from '../../../engine/queries/project';
import { directoryOf } from '../../../engine/text/paths';
import { expressionOf, interpreted, parseExpression } from '../syntax/expression';
import {
  attributeNamed,
  ELEMENT,
  textOf,
  type Attribute,
  type Block,
  type Document,
  type Expression,
  type Scalar,
} from '../syntax/model';
import { blockOf, callsFrom, filesCalling, type Call } from './callers';
import { blocksLabelled } from './declarations';
import { documentsHolding } from './files';
import { isDynamic, iteratorName, type Scope } from './scopes';
import { guaranteesOf, tfvarsSettings, variableSettings, type Guarantees, type Setting } from './variables';

/** What a value may turn out to be. Each of `values` has evidence in the files. */
export interface Outcomes {
  readonly values: readonly Scalar[];
  /** It may also be something else, which cannot be known. */
  readonly open: boolean;
}

const UNKNOWN: Outcomes = { values: [], open: true };
const NONE: Outcomes = { values: [], open: false };
/** Steps of evaluation for one value. It ends cycles, and bounds locals that double one another. */
const BUDGET = 400;
/** A module's examples and tests do not show how its real callers use it. */
const SHOWCASE = /\/(examples?|tests?|fixtures)\//;
const NEVER_NULL = new Set([
  ...['jsonencode', 'file', 'templatefile', 'format', 'join', 'coalesce', 'merge', 'min', 'max', 'length'],
  ...['concat', 'flatten', 'distinct', 'slice', 'values', 'coalescelist'],
]);

export function outcomesOf(scope: Scope, attribute: Attribute): Outcomes {
  return outcomesOfPart(scope, expressionOf(scope.declaration.document, attribute));
}

export function outcomesOfPart(scope: Scope, expression: Expression): Outcomes {
  const { project, document } = scope.declaration;
  const fromModule: Lookup = (directory, root, path) => project.get(named, JSON.stringify([directory, root, path]));
  return new Evaluation(project, fromModule).evaluate(expression, [], environmentOf(document, scope));
}

/** The value, if it can be only one. */
export function certainly({ values, open }: Outcomes): Scalar | undefined {
  return !open && values.length === 1 ? values[0] : undefined;
}

/** True only if no input can make the value null. */
export function isNeverNull(scope: Scope, expression: Expression): boolean {
  if (['template', 'tuple', 'object', 'for', 'operation'].includes(expression.kind)) return true;
  if (expression.kind === 'call' && NEVER_NULL.has(expression.name)) return true;
  if (expression.kind === 'conditional') {
    return isNeverNull(scope, expression.then) && isNeverNull(scope, expression.otherwise);
  }
  if (expression.kind === 'access' && expression.path.length === 1 && guaranteesFor(scope, expression)?.neverNull) {
    return true;
  }
  const { values, open } = outcomesOfPart(scope, expression);
  return !open && values.length > 0 && !values.includes(null);
}

/** What is declared of the variable that an expression such as `var.pools.taints` reads, if it reads one. */
export function guaranteesFor({ declaration }: Scope, expression: Expression): Guarantees | undefined {
  if (expression.kind !== 'access' || expression.of.kind !== 'variable' || expression.of.name !== 'var')
    return undefined;
  return guaranteesOf(declaration.project, directoryOf(declaration.document.path), expression.path[0] ?? '');
}

/** Terraform converts `"true"` and `"1"` to an argument's type. */
export function isSame(a: Scalar | undefined, b: Scalar | undefined): boolean {
  return a === b || (a !== null && b !== null && a !== undefined && b !== undefined && String(a) === String(b));
}

type Lookup = (directory: string, root: 'var' | 'local', path: readonly string[]) => Outcomes;

/** A name that stands for the elements of a collection. */
interface Binding {
  readonly name: string;
  /** The element is read as `name.value`. */
  readonly iterator: boolean;
  readonly collection: Expression;
  readonly outer: Environment;
}

interface Environment {
  readonly document: Document;
  readonly binding?: Binding;
}

const named: Query<Outcomes> = {
  keep: 'facts',
  compute: (project, key) => new Evaluation(project).lookUp(...(JSON.parse(key) as Parameters<Lookup>)),
};

function environmentOf(document: Document, scope: Scope): Environment {
  if (!scope.parent) return bindEach({ document }, scope.block, 'each');
  const outer = environmentOf(document, scope.parent);
  return isDynamic(scope) ? bindEach(outer, scope.block, iteratorName(document, scope.block)) : outer;
}

function bindEach(outer: Environment, block: Block, name: string): Environment {
  const forEach = attributeNamed(block, 'for_each');
  if (!forEach) return outer;
  const { document } = outer;
  const binding: Binding = {
    name,
    iterator: true,
    outer,
    get collection() {
      return expressionOf(document, forEach);
    },
  };
  return { document, binding };
}

function union(all: readonly Outcomes[]): Outcomes {
  return { values: [...new Set(all.flatMap(({ values }) => values))], open: all.some(({ open }) => open) };
}

function withoutNull({ values, open }: Outcomes): Outcomes {
  return { values: values.filter((value) => value !== null), open };
}

class Evaluation {
  private budget = BUDGET;

  constructor(
    private readonly project: Project,
    private readonly shared?: Lookup,
  ) {}

  /** The outcomes of what lies at `path` inside the expression. */
  evaluate(written: Expression, path: readonly string[], environment: Environment): Outcomes {
    if (this.budget-- <= 0) return UNKNOWN;
    const expression = interpreted(environment.document, written);
    const [step, ...rest] = path;
    const each = (parts: readonly Expression[]): Outcomes =>
      union(parts.map((part) => this.evaluate(part, rest, environment)));
    switch (expression.kind) {
      case 'literal':
        return step === undefined ? { values: [expression.value], open: false } : NONE;
      case 'access':
        return this.evaluate(expression.of, [...expression.path, ...path], environment);
      case 'variable':
        return this.variable(expression.name, path, environment);
      case 'tuple':
        return step === ELEMENT ? this.ofSeveral(each(expression.items)) : UNKNOWN;
      case 'object': {
        const members = expression.members.filter(
          ({ name }) => step === ELEMENT || (name !== undefined && name === step),
        );
        if (members.length === 0) return UNKNOWN;
        const outcomes = each(members.map(({ value }) => value));
        // A computed key may turn out to be the same, and take the member's place.
        const computed = expression.members.some(({ name }) => name === undefined);
        return step === ELEMENT || computed ? this.ofSeveral(outcomes) : outcomes;
      }
      case 'conditional':
        return this.conditional(expression, path, environment);
      case 'call':
        return this.call(expression, path, environment);
      case 'for': {
        if (step !== ELEMENT) return UNKNOWN;
        const binding = { name: expression.name, iterator: false, collection: expression.over, outer: environment };
        const outcomes = this.evaluate(expression.yields, rest, { document: environment.document, binding });
        return this.ofSeveral(this.mentionsNull(expression, environment) ? withoutNull(outcomes) : outcomes);
      }
      default:
        return UNKNOWN;
    }
  }

  lookUp(directory: string, root: 'var' | 'local', [name = '', ...path]: readonly string[]): Outcomes {
    if (root === 'var') return this.input(directory, name, path);
    const definitions = documentsHolding(this.project, directory, 'locals', name).flatMap((document) =>
      blocksLabelled(document, 'locals').flatMap((block) => {
        const attribute = attributeNamed(block, name);
        return attribute ? [{ document, attribute }] : [];
      }),
    );
    const last = definitions.at(-1);
    return last ? this.attribute(last.document, last.attribute, path) : UNKNOWN;
  }

  /** Which elements are taken, if any, is not worked out, so no value is certain. */
  private ofSeveral({ values }: Outcomes): Outcomes {
    return { values, open: true };
  }

  private attribute(document: Document, attribute: Attribute, path: readonly string[]): Outcomes {
    return this.evaluate(expressionOf(document, attribute), path, { document });
  }

  private variable(name: string, path: readonly string[], environment: Environment): Outcomes {
    for (let { binding } = environment; binding; { binding } = binding.outer) {
      if (binding.name !== name) continue;
      if (binding.iterator && path[0] !== 'value') return UNKNOWN;
      return this.evaluate(binding.collection, [ELEMENT, ...path.slice(binding.iterator ? 1 : 0)], binding.outer);
    }
    if ((name !== 'var' && name !== 'local') || path.length === 0) return UNKNOWN;
    const directory = directoryOf(environment.document.path);
    return this.shared ? this.shared(directory, name, path) : this.lookUp(directory, name, path);
  }

  /** In JSON, code lies inside a string and only the whole string has a true span. */
  private mentionsNull(expression: Expression, { document }: Environment): boolean {
    return /[=!]=\s*null\b|\bnull\s*[=!]=/.test(textOf(document, expression));
  }

  private conditional(
    expression: Expression & { kind: 'conditional' },
    path: readonly string[],
    environment: Environment,
  ): Outcomes {
    const { test, then, otherwise } = expression;
    const decided = test.kind === 'literal' ? test.value : undefined;
    if (typeof decided === 'boolean') return this.evaluate(decided ? then : otherwise, path, environment);
    const { document } = environment;
    const guard = textOf(document, test);
    const branches = [then, otherwise].map((branch) => {
      const outcomes = this.evaluate(branch, path, environment);
      // `x == null ? a : x` never gives the values of `x` that its test is there to catch.
      const guarded = branch.kind !== 'literal' && guard.includes(textOf(document, branch));
      return guarded ? UNKNOWN : outcomes;
    });
    return union(branches);
  }

  private call(call: Expression & { kind: 'call' }, path: readonly string[], environment: Environment): Outcomes {
    const all = (): Outcomes[] => call.arguments.map((argument) => this.evaluate(argument, path, environment));
    const [first, key, fallback] = call.arguments;
    if (!first) return UNKNOWN;
    switch (call.name) {
      case 'try': {
        const outcomes = all();
        const certain = outcomes.findIndex(({ open, values }) => !open && values.length > 0);
        return union(certain === -1 ? outcomes : outcomes.slice(0, certain + 1));
      }
      case 'coalesce':
        if (path.length > 0) return this.ofSeveral(union(all()));
        return this.ofSeveral({
          values: union(all()).values.filter((value) => value !== null && value !== ''),
          open: true,
        });
      case 'lookup': {
        const step = key?.kind === 'literal' ? String(key.value) : ELEMENT;
        const found = this.evaluate(first, [step, ...path], environment);
        if (!fallback || (!found.open && found.values.length > 0)) return found;
        return union([found, this.evaluate(fallback, path, environment)]);
      }
      case 'concat':
        return this.ofSeveral(union(all()));
      case 'tolist':
      case 'toset':
      case 'tomap':
      case 'values':
      case 'sensitive':
      case 'nonsensitive':
        return this.evaluate(first, path, environment);
      default:
        return UNKNOWN;
    }
  }

  /** Never certain, because `-var`, `TF_VAR_` or a caller in another repository can pass anything. */
  private input(directory: string, name: string, path: readonly string[]): Outcomes {
    const settings = variableSettings(this.project, directory, name);
    if (!settings) return UNKNOWN;
    const valueOf = ({ document, attribute }: Setting): Outcomes => this.attribute(document, attribute, path);
    const fallback = settings.get('default');
    const type = path.length > 0 ? settings.get('type') : undefined;
    const outcomes = union([
      this.passed(directory, name, path, fallback ? valueOf(fallback) : NONE),
      ...tfvarsSettings(this.project, directory, name).map(valueOf),
      (type && this.optionalDefault(type.document, type.attribute, path)) ?? NONE,
      UNKNOWN,
    ]);
    const neverNull = path.length === 0 && guaranteesOf(this.project, directory, name).neverNull;
    return neverNull ? withoutNull(outcomes) : outcomes;
  }

  /** What the module's callers pass. The default counts unless each of them sets the variable. */
  private passed(directory: string, name: string, path: readonly string[], declared: Outcomes): Outcomes {
    const { project } = this;
    const root = project.repositoryOf(directory);
    const files = filesCalling(project, directory).filter((file) => !SHOWCASE.test(file.slice(root.length)));
    if (files.length === 0) return declared;
    const given = (call: Call): Outcomes => {
      const found = call.inputs.includes(name) ? blockOf(project, call) : undefined;
      const attribute = found && attributeNamed(found.block, name);
      if (!attribute) return declared;
      const { document, block } = found;
      return this.evaluate(expressionOf(document, attribute), path, bindEach({ document }, block, 'each'));
    };
    const maySet = (file: string): boolean => unlessSkipped(() => project.text(file))?.includes(name) ?? false;
    return union(files.flatMap((file) => (maySet(file) ? callsFrom(project, file, directory).map(given) : declared)));
  }

  /** What an `optional(...)` member of a type is when it is left out. */
  private optionalDefault(document: Document, attribute: Attribute, path: readonly string[]): Outcomes | undefined {
    let type: Expression | undefined = expressionOf(document, attribute);
    if (type.kind === 'literal') type = parseExpression(String(type.value), type.start, document.limits);
    for (const step of path) {
      if (type?.kind === 'call' && type.name === 'optional') type = type.arguments[0];
      if (type?.kind !== 'call') return undefined;
      const inner: Expression | undefined = type.arguments[0];
      type = inner?.kind === 'object' ? inner.members.find(({ name }) => name === step)?.value : inner;
    }
    if (type?.kind !== 'call' || type.name !== 'optional') return undefined;
    const [, fallback] = type.arguments;
    return fallback ? this.evaluate(fallback, [], { document }) : { values: [null], open: false };
  }
}
