import * as z from 'zod';
import type { TextEdit } from '../../../engine/text/edits';
import { lineEnd, lineEndingAt } from '../../../engine/text/lines';
import { CannotEdit, type DocumentChange } from '../edits/fix';
import { joinAt, styleOf, writeEntry, type EntryStyle, type NewContent } from '../edits/insert';
import { colonOf, columnOf, commentsIn, extentOf, isOpen, keyColumn, nextToken } from '../edits/layout';
import { isPatch } from '../semantics/kustomize/patches';
import { writtenText, type KubernetesObject } from '../semantics/objects/objects';
import type { Field, FileContext } from '../semantics/objects/sites';
import type { Document } from '../syntax/document';
import {
  holdsAnchor,
  isBlockScalar,
  literalAt,
  resolveAlias,
  valueAt,
  type MapEntry,
  type Mapping,
  type Node,
} from '../syntax/nodes';
import { quoteAt, scalarValue, typeOf, writeScalar } from '../syntax/scalars';
import { firstFrom } from '../syntax/spans';
import { branchAt } from '../syntax/template';
import { defineFieldKind } from './field-kind';
import { fieldHits, ruleFix } from './hits';
import { keyPaths, selectorKeys } from './pack-keys';

const BLANKS = ['<secret>', '<key>'];
const ONLY_STRINGS = 'A Secret holds only strings, and this value is not one.';
const NO_PLACE = 'There is no place beside this object for a new Secret.';

const schema = z.strictObject({
  ...selectorKeys,
  path: keyPaths,
  form: z.enum(['key', 'map']).default('key').describe('Whether it refers to one `key` of a Secret, or a whole `map`.'),
});
type Secret = z.output<typeof schema>;

export const valueBecameSecret = defineFieldKind({
  name: 'value-became-secret',
  description: 'A value that is now a reference to a Secret. The fix moves it into a new Secret, and needs review.',
  schema,
  about: 'key',
  holdsSecret: true,
  find: (context, spec) =>
    fieldHits(context, spec, (field) => {
      if (!isInline(field, spec)) return undefined;
      const common = { safety: 'review', validFrom: context.rule.since } as const;
      const change = (): DocumentChange => intoSecret(context, field, spec);
      const move = ruleFix(common, 'Move the value into a new Secret in this file', change);
      const refer = ruleFix(common, 'Refer to a Secret of your own', () => intoComment(field));
      return { fixes: spec.form === 'map' ? [move] : [move, { ...refer, needsInput: true, blanks: BLANKS }] };
    }),
});

function isInline({ document, node: written }: Field, { form }: Secret): boolean {
  const node = resolveAlias(written);
  if (form === 'map')
    return node.type === 'mapping' && node.entries.some(({ name }) => name !== undefined && name !== 'name');
  if (node.type !== 'scalar') return false;
  // An action that serialises or includes something may well write a reference.
  if (node.opaque) return !/\b(?:to(?:Raw|Pretty)?(?:Json|Yaml)|include|template)\b|^\//.test(document.source(node));
  return scalarValue(node) !== null;
}

function replaceBy({ document, entry }: Field, reference: NewContent, comment: string): TextEdit[] {
  if (holdsAnchor(entry.value)) throw new CannotEdit('Its value has an anchor.');
  const style = styleOf(document, entry.mapping);
  const [head = '', ...rest] = writeEntry(style, entry.name ?? '', reference);
  const colon = colonOf(entry);
  const opening = head.slice(head.indexOf(':') + 1);
  if (style.flow) {
    if (comment || commentsIn(document, colon, entry.end).length > 0)
      throw new CannotEdit('A flow mapping has no room for a comment.');
    return [{ start: colon, end: entry.end, text: joinAt(document, entry.start, [opening, ...rest]) }];
  }
  const end = lineEnd(document.stream.text, entry.end);
  if (document.actionsIn(entry.end, end).length > 0) throw new CannotEdit('A template action follows its value.');
  const [first = '', ...others] = commentsIn(document, colon, end);
  const notes = [...others, comment].filter(Boolean).map((line) => style.step + line);
  return [{ start: colon, end, text: joinAt(document, entry.start, [first && ` ${first}`, ...notes, ...rest]) }];
}

/** Leaves the reference blank, and keeps the value in a comment. */
function intoComment(field: Field): DocumentChange {
  const source = field.document.source(field.node);
  if (source.includes('\n')) throw new CannotEdit('Its value runs over several lines.');
  return { edits: replaceBy(field, { name: '"<secret>"', key: '"<key>"' }, `# To store in the Secret: ${source}`) };
}

function intoSecret({ project, file }: FileContext, field: Field, { form }: Secret): DocumentChange {
  const { document, object, entry } = field;
  const { root } = object;
  const { stream } = document;
  if (isPatch(project, file.path, object)) throw new CannotEdit('A patch cannot hold the new Secret.');
  const listed = root.parent?.holder?.name === 'items' && literalAt(root.parent.parent, 'kind') === 'List';
  const isWholeDocument = root === document.tree.root && !stream.json;
  if (document.host || field.via || !(listed || isWholeDocument)) throw new CannotEdit(NO_PLACE);
  const end = endOfObject(document, root);
  const scoped = document.actionsIn(root.start, end).some(({ role }) => role === 'assignment');
  if (branchAt(stream, entry.start) !== branchAt(stream, end) || scoped) {
    throw new CannotEdit('Its value depends on a template block that a new Secret would be outside of.');
  }

  const style = styleOf(document, root);
  const key = field.name;
  const suffix = [key.replace(/(?<=[a-z\d])(?=[A-Z])|[^A-Za-z\d]+/g, '-').toLowerCase(), ...field.indexes].join('-');
  const name = secretName(object, suffix, style.flow || entry.mapping.flow);
  if (stream.text.includes(name)) throw new CannotEdit(`The name \`${name}\` is in use already.`);
  const namespace = valueAt(root, 'metadata', 'namespace');
  const word = (text: string): string => writeScalar(text, style.quote);
  const manifest: NewContent = {
    apiVersion: word('v1'),
    kind: word('Secret'),
    metadata: { name, ...(namespace && { namespace: secretString(document, namespace, style) }) },
    stringData:
      form === 'key' ? { [key]: secretString(document, resolveAlias(field.node), style) } : secretData(field, style),
  };
  const reference: NewContent = form === 'key' ? { name, key: word(key) } : { name };
  return { edits: [...replaceBy(field, reference, ''), appendSecret(object, end, manifest)] };
}

/** The end of an object's last line, or of the template blocks that begin inside it. */
function endOfObject(document: Document, root: Mapping): number {
  const { stream } = document;
  const last = root.entries.at(-1);
  if (root.flow || !last) return root.end;
  let { end } = extentOf(document, last);
  const limit = nextToken(document, end);
  for (let index = firstFrom(stream.actions, end); branchAt(stream, end) !== branchAt(stream, root.start); index++) {
    const action = stream.actions[index];
    if (!action || action.start >= limit)
      throw new CannotEdit('A template block begins inside the object and ends after it.');
    end = action.end;
  }
  if (isOpen(document, root)) throw new CannotEdit('A template action writes a part of the object.');
  return lineEnd(stream.text, end);
}

function secretName({ document, root }: KubernetesObject, suffix: string, flow: boolean): string {
  const name = valueAt(root, 'metadata', 'name');
  const text = name?.type === 'scalar' ? writtenText(document, name) : '';
  if (!name || text === '' || /\n|\b(?:s?quote|toJson)\b|-\}\}/.test(text) || isBlockScalar(name)) {
    throw new CannotEdit('No name for a Secret follows from the name of the object.');
  }
  const quote = quoteAt(document.stream.text, name.start) || (flow && text.includes('{') ? '"' : '');
  return `${quote}${text}-${suffix}${quote}`;
}

/** A scalar's source, for a place where it must be a string. */
function secretString(document: Document, node: Node, style: EntryStyle): string {
  if (node.type !== 'scalar') throw new CannotEdit(ONLY_STRINGS);
  const source = document.source(node);
  if (!node.opaque && (isBlockScalar(node) || source.includes('\n') || (style.flow && node.style === 'plain'))) {
    return JSON.stringify(node.text);
  }
  if (source.includes('\n')) throw new CannotEdit('Its value is templated and runs over several lines.');
  if (!node.opaque && typeOf(node) !== 'string') throw new CannotEdit(ONLY_STRINGS);
  return source;
}

function secretData({ document, node }: Field, style: EntryStyle): NewContent {
  const mapping = resolveAlias(node);
  const templated = document.actionsIn(node.start, nextToken(document, node.end)).some(({ blank }) => blank);
  if (mapping.type !== 'mapping' || templated || mapping.entries.some(({ name }) => !/^[\w.-]+$/.test(name ?? ''))) {
    throw new CannotEdit('Its keys are templated, or are not ones that a Secret can have.');
  }
  const stringOf = ({ value }: MapEntry): string => secretString(document, resolveAlias(value), style);
  return Object.fromEntries(mapping.entries.map((entry) => [entry.name ?? '', stringOf(entry)]));
}

function appendSecret({ document, root }: KubernetesObject, end: number, manifest: NewContent): TextEdit {
  const style = styleOf(document, root);
  const { text } = document.stream;
  const lines = Object.entries(manifest).flatMap(([key, value]) =>
    writeEntry({ ...style, flow: false, lines: true, quote: '' }, key, value),
  );
  if (!root.parent) {
    const at = lineEnd(text, end);
    return { start: at, end: at, text: ['', '---', ...lines].join(lineEndingAt(text, end)) };
  }
  if (root.parent.flow) {
    const [head = '', ...rest] = writeEntry(style, 'item', manifest);
    const item = [head.slice(head.indexOf('{')), ...rest];
    return { start: end, end, text: style.lines ? joinAt(document, root.start, [',', ...item]) : `, ${item.join('')}` };
  }
  if (root.flow) throw new CannotEdit(NO_PLACE);
  const dash = columnOf(document, root.parent.start);
  const inset = keyColumn(document, root) - dash;
  const item = lines.map((line, index) => (index === 0 ? '-' : '').padEnd(inset) + line);
  return { start: end, end, text: joinAt(document, root.start, ['', ...item], dash) };
}
