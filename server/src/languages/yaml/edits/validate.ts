import type { Problem, Rewrite } from '../../../engine/check/language';
import { SkippedFileError } from '../../../engine/model/errors';
import { spansAfter, type TextEdit } from '../../../engine/text/edits';
import type { Span } from '../../../engine/text/spans';
import { guardsOf } from '../semantics/helm/guards';
import { contentsOf } from '../semantics/objects/objects';
import { ENCRYPTED, readStream, type Document, type Stream } from '../syntax/document';
import { descendants, isEmpty, type MapEntry } from '../syntax/nodes';
import { firstFrom, spanAround } from '../syntax/spans';
import { areAlternatives } from '../syntax/template';

/** What an edit must not add to a document. A file may have had some before. */
interface Faults {
  readonly syntax: string[];
  readonly duplicates: string[];
  readonly nulls: string[];
}

export function validateRewrite(rewrite: Rewrite): Problem | undefined {
  const reason = whyDiscard(rewrite);
  return reason === undefined ? undefined : { reason };
}

function whyDiscard({ path, before, after, edits, limits }: Rewrite): string | undefined {
  const [old, fresh] = [readStream(path, before, limits), readStream(path, after, limits)];
  if (old.encrypted) return ENCRYPTED;
  const guards = new Map(guardsOf(old).flatMap(({ start, end, asks }) => (asks ? [[start, end]] : [])));
  const cutsAction = ({ start, end, text }: TextEdit): boolean =>
    [start, end].some((offset) => spanAround(old.actions, offset)) &&
    !(guards.get(start) === end && /^\w+$/.test(text));
  if (edits.some(cutsAction)) return 'It would edit the inside of a template action.';
  if (openBlocks(old) !== openBlocks(fresh)) return 'It would leave a template block without its beginning or end.';
  if (old.json && old.documents.every(isJson) && !fresh.documents.every(isJson))
    return 'The result would not be valid JSON.';

  try {
    const [was, is] = [faultsIn(old, edits), faultsIn(fresh, spansAfter(edits))];
    if (is.syntax.length > was.syntax.length) return `The result would not parse. ${is.syntax.join(' ')}`;
    const duplicate = addedName(was.duplicates, is.duplicates);
    if (duplicate !== undefined) return `The result would have the key \`${duplicate}\` twice.`;
    if (is.nulls.length <= was.nulls.length) return undefined;
    return `The result would leave \`${addedName(was.nulls, is.nulls) ?? ''}\` without a value.`;
  } catch (error) {
    if (error instanceof SkippedFileError) return error.message;
    throw error;
  }
}

function openBlocks({ actions }: Stream): number {
  return actions.reduce((depth, { role }) => depth + Number(role === 'open') - Number(role === 'end'), 0);
}

function isJson({ text }: Document): boolean {
  try {
    JSON.parse(text.trim());
    return true;
  } catch {
    return false;
  }
}

function addedName(before: readonly string[], after: readonly string[]): string | undefined {
  if (after.length <= before.length) return undefined;
  const known = new Set(before);
  return after.find((name) => !known.has(name)) ?? after[0];
}

function faultsIn(stream: Stream, spans: readonly Span[]): Faults {
  const faults: Faults = { syntax: [], duplicates: [], nulls: [] };
  const isTouched = ({ start, end }: Document): boolean => (spans[firstFrom(spans, end + 1) - 1]?.end ?? -1) >= start;
  for (const { problems, documents } of stream.documents.filter(isTouched).map(contentsOf)) {
    faults.syntax.push(...problems.map(({ reason }) => reason));
    for (const { tree } of documents) {
      for (const node of tree.root ? descendants(tree.root) : []) {
        if (node.type === 'mapping') addKeyFaults(stream, node.entries, faults);
      }
    }
  }
  return faults;
}

function addKeyFaults(stream: Stream, entries: readonly MapEntry[], faults: Faults): void {
  const seen = new Map<string, MapEntry>();
  for (const entry of entries) {
    if (entry.name === undefined) continue;
    const twin = seen.get(entry.name);
    if (twin && !areAlternatives(stream, twin.start, entry.start)) faults.duplicates.push(entry.name);
    seen.set(entry.name, entry);
    // In a template, actions may write the value.
    if (isEmpty(entry.value) && stream.actions.length === 0) faults.nulls.push(entry.name);
  }
}
