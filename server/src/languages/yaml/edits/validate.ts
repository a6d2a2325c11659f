import type { Problem, Rewrite } from '../../../engine/check/language';
import { SkippedFileError } from '../../../engine/model/errors';
import { spansAfter, type TextEdit } from '../../../engine/text/edits';
import type { Span } from '../../../engine/text/spans';
import { contentsOf } from '../semantics/objects/objects';
import { ENCRYPTED, readStream, type Document, type Stream } from '../syntax/document';
import { descendants, isEmpty, type MapEntry } from '../syntax/nodes';
import { firstFrom, spanAround } from '../syntax/spans';
import { areAlternatives } from '../syntax/template';

/** Something that an edit must not add to a document. A file may have had some before. */
interface Fault {
  readonly type: 'syntax' | 'duplicate' | 'null';
  readonly reason: string;
}

export function validateRewrite(rewrite: Rewrite): Problem | undefined {
  const reason = whyDiscard(rewrite);
  return reason === undefined ? undefined : { reason };
}

function whyDiscard({ path, before, after, edits, limits }: Rewrite): string | undefined {
  const [old, fresh] = [readStream(path, before, limits), readStream(path, after, limits)];
  if (old.encrypted) return ENCRYPTED;
  const swapsVersion = ({ start, end, text }: TextEdit): boolean =>
    /^[/.]v\d\w*$/.test(before.slice(start - 1, end)) && /^v\d\w*$/.test(text);
  const cutsAction = (edit: TextEdit): boolean =>
    [edit.start, edit.end].some((offset) => spanAround(old.actions, offset)) && !swapsVersion(edit);
  if (edits.some(cutsAction)) return 'It would edit the inside of a template action.';
  if (openBlocks(old) !== openBlocks(fresh)) return 'It would leave a template block without its beginning or end.';
  if (old.json && old.documents.every(isJson) && !fresh.documents.every(isJson))
    return 'The result would not be valid JSON.';

  try {
    const [was, is] = [faultsIn(old, edits), faultsIn(fresh, spansAfter(edits))];
    return (['syntax', 'duplicate', 'null'] as const).map((type) => addedFault(type, was, is)).find(Boolean);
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

function addedFault(type: Fault['type'], ...sides: [before: Fault[], after: Fault[]]): string | undefined {
  const [before = [], after = []] = sides.map((all) => all.flatMap((one) => (one.type === type ? one.reason : [])));
  const known = new Set(before);
  return after.length > before.length ? (after.find((reason) => !known.has(reason)) ?? after[0]) : undefined;
}

function faultsIn(stream: Stream, spans: readonly Span[]): Fault[] {
  const isTouched = ({ start, end }: Document): boolean => (spans[firstFrom(spans, end + 1) - 1]?.end ?? -1) >= start;
  const contents = stream.documents.filter(isTouched).map(contentsOf);
  return contents.flatMap(({ problems, documents }) => [
    ...problems.map(({ reason }): Fault => ({ type: 'syntax', reason: `The result would not parse. ${reason}` })),
    ...documents
      .flatMap(({ tree }) => (tree.root ? descendants(tree.root) : []))
      .flatMap((node) => (node.type === 'mapping' ? [...keyFaults(stream, node.entries)] : [])),
  ]);
}

function* keyFaults(stream: Stream, entries: readonly MapEntry[]): Generator<Fault> {
  const starts = new Map<string, number>();
  for (const { name, start, value } of entries) {
    if (name === undefined) continue;
    const twin = starts.get(name);
    const isDuplicate = twin !== undefined && !areAlternatives(stream, twin, start);
    if (isDuplicate) yield { type: 'duplicate', reason: `The result would have the key \`${name}\` twice.` };
    starts.set(name, start);
    // In a template, actions may write the value.
    const isLeftNull = isEmpty(value) && stream.actions.length === 0;
    if (isLeftNull) yield { type: 'null', reason: `The result would leave \`${name}\` without a value.` };
  }
}
