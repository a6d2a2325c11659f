import { isMap, isNode, isScalar, isSeq, parseDocument, type Document } from 'yaml';
import * as z from 'zod';
import { InputError, messageOf } from '../engine/model/errors';
import { LineIndex } from '../engine/text/positions';
import type { Span } from '../engine/text/spans';
import { didYouMean } from '../engine/text/suggest';

export type DataPath = readonly PropertyKey[];

/** One of Breakwater's own YAML files. Whatever is wrong with it becomes an error with file and line. */
export class YamlInput {
  readonly data: unknown;
  private readonly document: Document;

  constructor(
    readonly path: string,
    private readonly text: string,
  ) {
    this.document = parseDocument(text, { prettyErrors: false, merge: true });
    const [problem] = this.document.errors;
    if (problem) throw this.errorAt(problem.pos[0], `Not valid YAML: ${problem.message}.`);
    try {
      this.data = this.document.toJS({ maxAliasCount: 10_000 });
    } catch (error) {
      throw new InputError(path, undefined, `Not valid YAML: ${messageOf(error)}.`);
    }
  }

  /**
   * Validates `value`, which was read from the first of `places` that has the offending key.
   * `asWritten` gives a key's spelling in the file, if the value was converted from an older format.
   */
  validate<Schema extends z.ZodType>(
    schema: Schema,
    value: unknown,
    places: readonly DataPath[] = [],
    asWritten = (key: PropertyKey): PropertyKey => key,
  ): z.output<Schema> {
    const result = z.safeParse(schema, value, { reportInput: true, jitless: true });
    if (result.success) return result.data;
    // A misspelt key also makes the right one missing, and the misspelling is the better clue.
    const { issues } = result.error;
    const issue = issues.find(({ code }) => code === 'unrecognized_keys') ?? issues[0];
    if (!issue) throw this.error(places[0] ?? [], 'It is not valid.');

    const unknownKey = issue.code === 'unrecognized_keys' ? issue.keys[0] : undefined;
    const path = (unknownKey === undefined ? issue.path : [...issue.path, unknownKey]).map(asWritten);
    const place = places.find((candidate) => this.document.hasIn([...candidate, path[0]])) ?? places[0] ?? [];
    const label = path.map(String).join('.');
    const known = issue.path.length === 0 && 'shape' in schema ? Object.keys(schema.shape as object) : [];
    let reason = `${label ? `"${label}": ` : ''}${issue.message}.`;
    if (unknownKey !== undefined) reason = `Unknown key "${label}".${didYouMean(unknownKey, known)}`;
    else if (issue.code === 'invalid_type' && issue.input === undefined && label) reason = `"${label}" is missing.`;
    throw this.error([...place, ...path], reason);
  }

  /** An error on the line of the deepest key of `path` that the file has. */
  error(path: DataPath, reason: string): InputError {
    let node: unknown = this.document.contents;
    let offset = 0;
    for (const step of path) {
      const pair = isMap(node) ? node.items.find(({ key }) => isScalar(key) && String(key.value) === step) : undefined;
      node = isSeq(node) && typeof step === 'number' ? node.items[step] : pair?.value;
      const marker = pair?.key ?? node;
      if (!isNode(marker)) break;
      offset = marker.range?.[0] ?? offset;
    }
    return this.errorAt(offset, reason);
  }

  /** A scalar's own characters, inside any quotes. YAML reads `0.20` as the number 0.2, so versions need this. */
  scalar(path: DataPath): (Span & { readonly text: string }) | undefined {
    const node: unknown = this.document.getIn(path, true);
    if (!isScalar(node) || !node.range) return undefined;
    const quote = node.type === 'QUOTE_DOUBLE' || node.type === 'QUOTE_SINGLE' ? 1 : 0;
    const [start, end] = [node.range[0] + quote, node.range[1] - quote];
    return { start, end, text: this.text.slice(start, end) };
  }

  private errorAt(offset: number, reason: string): InputError {
    return new InputError(this.path, new LineIndex(this.text).position(offset).line, reason);
  }
}
