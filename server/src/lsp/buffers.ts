import { existsSync } from 'node:fs';
import type { Position, Range, TextDocumentContentChangeEvent, TextDocumentItem } from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import type * as engine from '../engine/text/positions';
import type { Snapshot } from '../engine/queries/snapshot';
import { directoryOf, isWithin } from '../engine/text/paths';
import { isHandled } from '../languages/file-types';
import { documentPath, fileAddress, filePath } from './addresses';

interface OpenBuffer {
  readonly uri: string;
  readonly version: number;
  readonly text: string;
  /** The width of a byte order mark that the client sent, and that `text` leaves out. */
  readonly mark: 0 | 1;
}

/** The open documents at one time. Immutable, so that slow work sees one state while the user types on. */
export class Buffers {
  constructor(private readonly byPath: ReadonlyMap<string, OpenBuffer> = new Map()) {}

  get paths(): string[] {
    return [...this.byPath.keys()];
  }

  get(path: string): OpenBuffer | undefined {
    return this.byPath.get(path);
  }

  with(path: string, buffer: OpenBuffer | undefined): Buffers {
    const byPath = new Map(this.byPath);
    if (buffer) byPath.set(path, buffer);
    else byPath.delete(path);
    return new Buffers(byPath);
  }

  address(path: string): string {
    return this.get(path)?.uri ?? fileAddress(path);
  }

  toRange(path: string, { start, end }: engine.Range): Range {
    const convert = ({ line, column }: engine.Position): Position => ({
      line: line - 1,
      character: column - 1 + this.markOn(path, line),
    });
    return { start: convert(start), end: convert(end) };
  }

  fromPosition(path: string, { line, character }: Position): engine.Position {
    return { line: line + 1, column: Math.max(1, character + 1 - this.markOn(path, line + 1)) };
  }

  private markOn(path: string, line: number): number {
    return line === 1 ? (this.get(path)?.mark ?? 0) : 0;
  }
}

/**
 * The disk as the editor shows it: with unsaved text, and with files that are not saved yet. A closed link has the text
 * of its open target. `routeOf` gives the names that a path leads to.
 */
export function withBuffers(
  disk: Snapshot,
  current: () => Buffers,
  routeOf: (path: string) => readonly string[],
): Snapshot {
  const including = (found: readonly string[], belongs: (path: string) => boolean): readonly string[] => {
    const extra = current().paths.filter((path) => belongs(path) && !existsSync(path));
    return extra.length === 0 ? found : [...new Set([...found, ...extra])].sort();
  };
  return {
    read(path) {
      const buffers = current();
      return [path, ...routeOf(path)].map((name) => buffers.get(name)).find(Boolean)?.text ?? disk.read(path);
    },
    list: (directory) => including(disk.list(directory), (path) => directoryOf(path) === directory),
    walk: (directory) =>
      including(disk.walk(directory), (path) => isWithin(path, directory) && isHandled(path) && !disk.isIgnored(path)),
    isIgnored: (path) => disk.isIgnored(path),
    repositoryOf: (path) => disk.repositoryOf(path),
    withoutLinks: disk.withoutLinks?.bind(disk),
  };
}

/** Follows the client's notifications. Each method gives the document's path, if it has one. */
export class OpenDocuments {
  private readonly documents = new Map<string, { path: string; document: TextDocument }>();
  buffers = new Buffers();

  pathOf(uri: string): string | undefined {
    return this.documents.get(uri)?.path ?? filePath(uri);
  }

  open({ uri, languageId, version, text }: TextDocumentItem): string | undefined {
    const path = documentPath(uri, languageId);
    if (path === undefined) return undefined;
    const document = TextDocument.create(uri, languageId, version, text);
    this.documents.set(uri, { path, document });
    return this.change(uri, version, []);
  }

  change(uri: string, version: number, changes: TextDocumentContentChangeEvent[]): string | undefined {
    const entry = this.documents.get(uri);
    if (!entry) return undefined;
    const text = TextDocument.update(entry.document, changes, version).getText();
    const mark = text.startsWith('\ufeff') ? 1 : 0;
    this.buffers = this.buffers.with(entry.path, { uri, version, text: text.slice(mark), mark });
    return entry.path;
  }

  close(uri: string): string | undefined {
    const path = this.documents.get(uri)?.path;
    this.documents.delete(uri);
    if (path !== undefined) this.buffers = this.buffers.with(path, undefined);
    return path;
  }
}
