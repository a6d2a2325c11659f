import { unlessSkipped } from '../../../engine/model/errors';
import type { Project } from '../../../engine/queries/project';
import { childOf, directoryOf, resolvePath } from '../../../engine/text/paths';
import { UNIT_FILE } from '../semantics/files';
import { terragruntDocumentAt } from '../syntax/document';
import { blocksOfType, type Body, type Document, type Expression } from '../syntax/tree';
import { FUNCTIONS, type CallSite } from './functions';
import { evaluateString } from './templates';
import { memberOf, stringOf, Text, type Members, type Value } from './values';

/** How many expressions may wait for one another, well within what the stack holds. */
const DEEPEST = 300;

/** What the files of one unit share while they are evaluated. */
interface Reading {
  readonly project: Project;
  readonly unit: string;
  /** Each file that has been opened so far. */
  readonly files: Set<string>;
  /** The results of `read_terragrunt_config`, by path. */
  readonly configurations: Map<string, Configuration>;
  depth: number;
}

export interface Include {
  readonly name: string;
  /** Its `path`, as written. */
  readonly written: Expression;
  /** Absent if the path cannot be known. */
  readonly configuration?: Configuration;
  readonly isMerged: boolean;
}

/** One Terragrunt file, evaluated for one unit. */
export class Configuration implements CallSite {
  readonly project: Project;
  readonly unit: string;
  /** Absent if the file is missing or cannot be read. */
  readonly document: Document | undefined;
  private readonly values = new Map<Expression, Value>();
  private included: readonly Include[] | undefined;

  private constructor(
    private readonly reading: Reading,
    readonly path: string,
    readonly directory: string,
    private readonly isIncluded = false,
  ) {
    this.project = reading.project;
    this.unit = reading.unit;
    this.document = unlessSkipped(() => terragruntDocumentAt(this.project, path));
    if (this.document) reading.files.add(path);
  }

  static ofUnit(project: Project, unit: string): Configuration {
    const reading = { project, unit, files: new Set<string>(), configurations: new Map(), depth: 0 };
    return new Configuration(reading, childOf(unit, UNIT_FILE), unit);
  }

  get filesRead(): string[] {
    return [...this.reading.files];
  }

  /** Terragrunt allows no `include` in a file that is itself included. */
  get includes(): readonly Include[] {
    if (this.included) return this.included;
    this.included = [];
    const blocks = this.document && !this.isIncluded ? blocksOfType(this.document, 'include') : [];
    return (this.included = blocks.flatMap(({ labels, attributes }) => {
      const written = attributes.get('path')?.value;
      if (!written) return [];
      const path = stringOf(this.evaluate(written));
      const configuration = path
        ? new Configuration(this.reading, resolvePath(this.directory, path), this.directory, true)
        : undefined;
      const isMerged = stringOf(this.evaluate(attributes.get('merge_strategy')?.value)) !== 'no_merge';
      return { name: labels[0]?.text ?? '', written, configuration, isMerged };
    }));
  }

  /** This file and those that are merged into it. A later one overrides an earlier one. */
  get merged(): Configuration[] {
    return [...this.includes.flatMap(({ configuration, isMerged }) => (isMerged && configuration) || []), this];
  }

  blocks(type: string): ReturnType<typeof blocksOfType> {
    return this.document ? blocksOfType(this.document, type) : [];
  }

  /** The arguments of some blocks, as one object. */
  membersOf(...bodies: readonly Body[]): Members {
    const attributes = bodies.flatMap((body) => [...body.attributes.values()]);
    return new Map(attributes.map(({ name, value }) => [name, () => this.evaluate(value)]));
  }

  evaluate(expression: Expression | undefined): Value {
    if (!expression || this.values.has(expression) || this.reading.depth === DEEPEST) {
      return expression && this.values.get(expression);
    }
    // Until it has been worked out it is unknown, which ends a cycle of locals.
    this.values.set(expression, undefined);
    this.reading.depth++;
    const value = this.compute(expression);
    this.reading.depth--;
    this.values.set(expression, value);
    return value;
  }

  includeDirectory(name?: string): string | undefined {
    if (this.isIncluded) return directoryOf(this.path);
    if (this.includes.length === 0) return this.directory;
    const { configuration } = this.includes.find((include) => name === undefined || include.name === name) ?? {};
    return configuration && directoryOf(configuration.path);
  }

  readConfiguration(path: string): Value {
    const { configurations } = this.reading;
    if (!configurations.has(path)) configurations.set(path, new Configuration(this.reading, path, directoryOf(path)));
    return configurations.get(path)?.exposed();
  }

  readFile(path: string): Value {
    const text = unlessSkipped(() => this.project.text(path));
    if (text === undefined) return undefined;
    this.reading.files.add(path);
    return new Text([{ text, origin: { path, start: 0, end: text.length } }]);
  }

  /** The file as another one sees it. */
  private exposed(): Value {
    const generate = this.blocks('generate').map(
      (block) => [block.labels[0]?.text ?? '', () => this.membersOf(block)] as const,
    );
    return (
      this.document &&
      new Map<string, () => Value>([
        ['locals', () => this.membersOf(...this.blocks('locals'))],
        ['terraform', () => this.membersOf(...this.blocks('terraform'))],
        ['generate', () => new Map(generate)],
        ...this.membersOf(this.document),
      ])
    );
  }

  private compute(expression: Expression): Value {
    if (expression.inner) return this.evaluate(expression.inner);
    switch (expression.kind) {
      case 'literal':
        return typeof expression.value === 'string' ? this.string(expression) : expression.value;
      case 'template':
        return this.string(expression);
      case 'tuple':
        return expression.items.map((item) => this.evaluate(item));
      case 'object':
        return new Map(
          expression.members.map(({ name, computedKey, value }) => [
            name ?? stringOf(this.evaluate(computedKey)) ?? '',
            () => this.evaluate(value),
          ]),
        );
      case 'variable':
        return this.variable(expression.name);
      case 'access':
        return expression.steps.reduce(
          (value, { index, text }) => memberOf(value, index ? stringOf(this.evaluate(index)) : text || undefined),
          this.evaluate(expression.of),
        );
      case 'conditional': {
        const test = this.evaluate(expression.test);
        return typeof test === 'boolean' ? this.evaluate(test ? expression.then : expression.otherwise) : undefined;
      }
      case 'call':
        return FUNCTIONS.get(expression.name)?.(this, ...expression.arguments.map((passed) => this.evaluate(passed)));
      default:
        return undefined;
    }
  }

  private string(expression: Expression): Value {
    return this.document && evaluateString(this.document, expression, (part) => this.evaluate(part));
  }

  private variable(name: string): Value {
    if (name === 'local') return this.membersOf(...this.blocks('locals'));
    if (name !== 'include') return undefined;
    const [first] = this.includes;
    if (first?.name === '') return first.configuration?.exposed();
    return new Map(this.includes.map((include) => [include.name, () => include.configuration?.exposed()]));
  }
}
