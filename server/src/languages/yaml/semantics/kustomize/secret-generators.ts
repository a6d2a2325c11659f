import { unlessSkipped } from '../../../../engine/model/errors';
import type { Project } from '../../../../engine/queries/project';
import type { FileEdit } from '../../../../engine/text/edits';
import { directoryOf, isWithin, resolvePath } from '../../../../engine/text/paths';
import type { Span } from '../../../../engine/text/spans';
import type { Document } from '../../syntax/document';
import { literalAt, occurrences } from '../../syntax/nodes';
import { quoteAt } from '../../syntax/scalars';
import { firstRoot, isKustomization } from './builds';
import { childAt, listAt, type LocatedNode } from './located';

/** A key and value that a kustomization's `secretGenerator` puts into a Secret. */
export interface GeneratedEntry {
  readonly document: Document;
  /** The Secret's name. */
  readonly secret: string | undefined;
  readonly key: string;
  readonly value: string;
  /** In the kustomization: the key of a literal, or the name of the file. */
  readonly span: Span;
  /** Where the value is written. Absent if it cannot be replaced as it stands. */
  readonly written?: Omit<FileEdit, 'text'>;
  /** The file that has the value, as the kustomization names it. */
  readonly file?: string;
}

type ItemEntry = Omit<GeneratedEntry, 'document' | 'secret'>;

/** Kustomize takes quotes off the value of a literal, and leaves them on in an env file. */
const LITERAL = /^([^=]+)=(["']?)(.*)\2$/s;
const ENV_LINE = /^[ \t]*([^#=\s][^=\n]*)=(.*)/dgm;

export function secretGeneratorsIn(project: Project, path: string): LocatedNode[] {
  return isKustomization(path) ? listAt(firstRoot(project, path), 'secretGenerator') : [];
}

/** The entries with one key. Env files are read only for the Secrets of the given names. */
export function generatedEntries(
  project: Project,
  path: string,
  key: string,
  names: readonly string[],
): GeneratedEntry[] {
  return secretGeneratorsIn(project, path).flatMap((generator) => {
    const secret = literalAt(childAt(generator, 'name')?.node);
    const envFiles = [...listAt(generator, 'envs'), childAt(generator, 'env') ?? []].flat();
    return [
      ...listAt(generator, 'literals').flatMap(literalEntry),
      ...listAt(generator, 'files').flatMap((item) => fileEntry(project, item, key)),
      ...(names.includes(secret ?? '') ? envFiles.flatMap((item) => envEntries(project, item)) : []),
    ]
      .filter((entry) => entry.key === key)
      .map((entry) => ({ ...entry, document: generator.document, secret }));
  });
}

function literalEntry({ path, document, node }: LocatedNode): ItemEntry[] {
  const [text, key, quote = '', value = ''] = LITERAL.exec(literalAt(node) ?? '') ?? [];
  if (text === undefined || key === undefined) return [];
  const start = node.start + quoteAt(document.stream.text, node.start).length;
  const valueStart = start + key.length + 1 + quote.length;
  const isPlain = document.stream.text.startsWith(text, start) && occurrences(node) === 1;
  const written = isPlain ? { path, start: valueStart, end: valueStart + value.length } : undefined;
  return [{ key, value, span: { start, end: start + key.length }, written }];
}

/** `key=path`, or a path whose last part is the key. */
function fileEntry(project: Project, item: LocatedNode, key: string): ItemEntry[] {
  const [first = '', second] = (literalAt(item.node) ?? '').split('=');
  const file = second ?? first;
  const value = (second === undefined ? first.split('/').at(-1) : first) === key && read(project, item, file)?.text;
  return typeof value === 'string' ? [{ key, value, span: item.node, file }] : [];
}

function envEntries(project: Project, item: LocatedNode): ItemEntry[] {
  const file = literalAt(item.node);
  const source = file === undefined ? undefined : read(project, item, file);
  if (!source) return [];
  return [...source.text.matchAll(ENV_LINE)].flatMap(({ 1: key = '', 2: value = '', indices }) => {
    const [start = 0, end = 0] = indices?.[2] ?? [];
    // SOPS has encrypted the value, or a variable stands for it.
    if (/^ENC\[|\$\{/.test(value)) return [];
    const written = source.text.includes('sops_mac=') ? undefined : { path: source.path, start, end };
    return [{ key, value, span: item.node, file, written }];
  });
}

function read(project: Project, from: LocatedNode, name: string): { path: string; text: string } | undefined {
  const path = resolvePath(directoryOf(from.path), name);
  const text = isWithin(path, project.repositoryOf(from.path)) ? unlessSkipped(() => project.text(path)) : undefined;
  return text === undefined ? undefined : { path, text };
}
