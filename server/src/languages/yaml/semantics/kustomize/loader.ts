import { unlessSkipped } from '../../../../engine/model/errors';
import type { Project } from '../../../../engine/queries/project';
import { isWithin, resolvePath } from '../../../../engine/text/paths';
import { streamOf, type Document } from '../../syntax/document';
import { literalAt } from '../../syntax/nodes';
import { childAt, itemsOf, type LocatedNode } from './located';

/** Finds the YAML that an item of a kustomization stands for: in a file, in a text, or in the item itself. */
export class SettingsLoader {
  constructor(
    private readonly project: Project,
    private readonly directory: string,
    /** Hears of what cannot be parsed. The text is absent if it cannot even be read. */
    private readonly onUnread: (at: LocatedNode, text: string | undefined) => void,
  ) {}

  /** The documents of one patch. */
  patch(item: LocatedNode): LocatedNode[] {
    const file = patchFileOf(item);
    if (file !== undefined) return this.load(item, file);
    // Flux's older lists hold a patch as YAML, not as text.
    return this.inline(childAt(item, 'patch') ?? childAt(item, 'jsonOp') ?? item);
  }

  /** An item of `replacements` is one replacement, or names a file of several. */
  replacements(item: LocatedNode): LocatedNode[] {
    const file = literalAt(item.node, 'path');
    const written = file === undefined ? [item] : this.load(item, file);
    return written.flatMap((root) => (root.node.type === 'sequence' ? itemsOf(root) : [root]));
  }

  /** The documents of the file that an item names. */
  file(item: LocatedNode, directory = this.directory): LocatedNode[] {
    const name = literalAt(item.node);
    return name === undefined ? [] : this.load(item, name, directory);
  }

  fileOrText(item: LocatedNode, directory = this.directory): LocatedNode[] {
    return isInline(item) ? this.inline(item) : this.file(item, directory);
  }

  /** Reports a file that `from` lists as unread. */
  skipFile(from: LocatedNode, path: string): void {
    if (!isWithin(path, this.project.repositoryOf(from.path))) return;
    const text = unlessSkipped(() => this.project.text(path) ?? '');
    this.onUnread(from, text);
  }

  private load(from: LocatedNode, name: string, directory = this.directory): LocatedNode[] {
    const path = resolvePath(directory, name);
    if (!isWithin(path, this.project.repositoryOf(from.path))) return [];
    const roots = unlessSkipped(() => this.rootsOf(path, this.project.get(streamOf, path).documents));
    if (!roots) this.skipFile(from, path);
    return roots ?? [];
  }

  private inline(at: LocatedNode): LocatedNode[] {
    const { path, document, node } = at;
    if (node.type !== 'scalar') return [at];
    if (node.style === 'literal') return this.rootsOf(path, document.embedded(node));
    this.onUnread(at, document.source(node).replaceAll('\\n', ' '));
    return [];
  }

  private rootsOf(path: string, documents: readonly Document[]): LocatedNode[] {
    return documents.flatMap((document) => {
      const { root, problem } = document.tree;
      const node = root ?? { type: 'sequence', flow: true, items: [], start: document.start, end: document.start };
      if (problem) this.onUnread({ path, document, node }, document.text);
      return root && root.start < root.end ? [{ path, document, node }] : [];
    });
  }
}

export function isInline({ node }: LocatedNode): boolean {
  return node.type === 'scalar' && /\n|: /.test(node.text);
}

/** The file that holds a patch, as its item names it. */
export function patchFileOf(item: LocatedNode): string | undefined {
  return item.node.type === 'scalar' && !isInline(item) ? literalAt(item.node) : literalAt(item.node, 'path');
}
