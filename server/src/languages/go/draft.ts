import type { FileEdit, TextEdit } from '../../engine/text/edits';
import { indentAt, lineEnd, lineEndingAt, lineStart, nextLineStart, startsItsLine } from '../../engine/text/lines';
import { sortSpans, type Span } from '../../engine/text/spans';
import type { GoFile } from './file';
import { NewImports } from './imports';
import type { Node } from './node';
import { spanAt } from './outline';

/** Package names as a template spells them, and their import paths. */
export type Imports = Readonly<Record<string, string>>;

const LONG_LINE = 110;

interface FileDraft {
  readonly file: GoFile;
  readonly edits: TextEdit[];
  readonly imports: NewImports;
}

/**
 * The edits of one fix. Write new text with `\n`. Imports are added as they are asked for, and a comment in replaced
 * text moves to the line above. Imports that a fix leaves unused are `tidy`'s to remove: only it sees all the fixes.
 */
export class Draft {
  private readonly files = new Map<string, FileDraft>();

  /** A template, with each package spelt as it must be at a node, or at the top level of a file. */
  spell(template: string, imports: Imports, at: Node | GoFile): string {
    const [file, node] = 'parent' in at ? [at.file, at] : [at, undefined];
    return template.replace(/"[^"\n]*"|(?<![\w.$])([a-z]\w*)\.(?=[A-Z])/g, (written, name: string | undefined) => {
      const path = name !== undefined && Object.hasOwn(imports, name) ? imports[name] : undefined;
      return path === undefined ? written : this.of(file).imports.qualifier(path, node, name);
    });
  }

  /** What to write before a name of this package at the top level of a file. */
  qualify(path: string, file: GoFile): string {
    return this.of(file).imports.qualifier(path, undefined);
  }

  replace(node: Node, text: string): this {
    return this.splice(node.file, node, text);
  }

  insert(file: GoFile, offset: number, text: string): this {
    return this.splice(file, { start: offset, end: offset }, text);
  }

  splice(file: GoFile, { start, end }: Span, text: string): this {
    this.of(file).edits.push({ start, end, text });
    return this;
  }

  /** Removes a statement, a spec or an element of a list, with its line if nothing else is on it. */
  remove(node: Node): this {
    const { file } = node;
    const { text } = file;
    const rest = text.slice(node.end, lineEnd(text, node.end));
    const separator = /^[ \t]*[,;]?[ \t]*/.exec(rest)?.[0] ?? '';
    const end = node.end + separator.length;
    if (startsItsLine(text, node.start) && separator === rest) {
      return this.splice(file, { start: lineStart(text, node.start), end: nextLineStart(text, end) }, '');
    }
    const endsLine = separator === rest && /[,;]/.test(separator);
    const closes = !/[,;]/.test(separator) && !startsItsLine(text, node.start);
    if (!endsLine && !closes) return this.splice(file, { start: node.start, end }, '');
    const before = (closes ? /[,;]?[ \t]*$/ : /[ \t]*$/).exec(text.slice(Math.max(0, node.start - 20), node.start));
    return this.splice(file, { start: node.start - (before?.[0].length ?? 0), end: closes ? node.end : end }, '');
  }

  /** Adds an element to the end of an argument list or a literal's body, on a line of its own if the others are. */
  append(list: Node, element: string): this {
    const { file } = list;
    const last = list.children.at(-1);
    const closer = list.end - 1;
    if (startsItsLine(file.text, closer) && (!last || startsItsLine(file.text, last.start))) {
      const indent = last ? indentAt(file.text, last.start) : `${indentAt(file.text, closer)}\t`;
      return this.insert(file, lineStart(file.text, closer), `${indent}${indented(element, indent)},\n`);
    }
    const offset = last?.end ?? list.start + 1;
    return this.insert(file, offset, (last ? ', ' : '') + indented(element, indentAt(file.text, offset)));
  }

  /** Adds an element to the start of a list that is not empty. */
  prepend(list: Node, element: string): this {
    const { file } = list;
    const start = list.children[0]?.start ?? list.start + 1;
    return this.insert(
      file,
      start,
      `${element},${startsItsLine(file.text, start) ? `\n${indentAt(file.text, start)}` : ' '}`,
    );
  }

  /** Adds calls to a chain, after one of its calls, on lines of their own if the chain is written so. */
  chain(call: Node, calls: readonly string[]): this {
    const { file } = call;
    const next = call.as('operand', 'selector_expression')?.child('field');
    if (next && startsItsLine(file.text, next.start)) {
      const indent = indentAt(file.text, next.start);
      return this.insert(file, lineStart(file.text, next.start), calls.map((each) => `${indent}${each}.\n`).join(''));
    }
    const rest = file.text.slice(call.end, lineEnd(file.text, call.end));
    const length = call.end - lineStart(file.text, call.end) + calls.join('.').length;
    // Only the last call may follow: one that spans lines would have to be indented further.
    if (
      length > LONG_LINE &&
      next &&
      /^\.\w+\(\)(?!\.)/.test(rest) &&
      !call.isMultiline &&
      call.closest('block')?.isMultiline
    ) {
      const line = `\n${indentAt(file.text, call.start)}\t`;
      return this.insert(
        file,
        next.start,
        [...calls.map((each) => `${each}.`), ''].map((each) => line + each).join(''),
      );
    }
    return this.insert(file, call.end, calls.map((each) => `.${each}`).join(''));
  }

  /** Adds a statement on the line above another. */
  insertBefore(statement: Node, text: string): this {
    const indent = indentAt(statement.file.text, statement.start);
    const separator = startsItsLine(statement.file.text, statement.start) ? `\n${indent}` : '; ';
    return this.insert(statement.file, statement.start, indented(text, indent) + separator);
  }

  /** Adds declarations after the top-level one that holds a node. */
  declareAfter(node: Node, text: string): this {
    const { file } = node;
    const { end } = file.declarationAt(node.start) ?? node;
    const rest = file.text.slice(end, lineEnd(file.text, end));
    return this.insert(file, /^\s*(\/\/.*)?$/.test(rest) ? end + rest.length : end, `\n\n${text}`);
  }

  edits(): FileEdit[] {
    return [...this.files.values()].flatMap(({ file, edits, imports }) => {
      const merged: FileEdit[] = [];
      const all = [...imports.edits(), ...edits];
      for (const edit of sortSpans([...rescuedComments(file, all), ...all])) {
        const text = edit.text.replace(/\r?\n/g, lineEndingAt(file.text, edit.start));
        const previous = merged.at(-1);
        if (!previous || previous.end < edit.start) merged.push({ path: file.path, ...edit, text });
        else
          merged[merged.length - 1] = {
            ...previous,
            end: Math.max(previous.end, edit.end),
            text: previous.text + text,
          };
      }
      return merged;
    });
  }

  private of(file: GoFile): FileDraft {
    let draft = this.files.get(file.path);
    if (!draft) this.files.set(file.path, (draft = { file, edits: [], imports: new NewImports(file) }));
    return draft;
  }
}

function rescuedComments(file: GoFile, edits: readonly TextEdit[]): TextEdit[] {
  const written = edits.map((edit) => edit.text);
  return edits.flatMap((edit) =>
    file.commentsIn(edit).flatMap((span) => {
      const comment = file.text.slice(span.start, span.end);
      const holder = written.findIndex((text) => text.includes(comment));
      if (holder !== -1) {
        written[holder] = written[holder]?.replace(comment, '') ?? '';
        return [];
      }
      let start = lineStart(file.text, edit.start);
      for (;;) {
        const around =
          spanAt(file.outline.prose, start - 1) ?? edits.find((each) => each.start < start && start < each.end);
        if (!around) break;
        start = lineStart(file.text, around.start);
      }
      const indent = indentAt(file.text, start);
      const closing = ')}'.includes(file.text.charAt(start + indent.length));
      return [{ start, end: start, text: `${indent}${closing ? '\t' : ''}${comment}\n` }];
    }),
  );
}

/** Stands for a line end inside a raw string or a block comment, after which nothing may be indented. */
const FIXED_BREAK = '\0';

/** Code with its later lines indented. It ends the life of text from `lifted`. */
export function indented(code: string, indent: string): string {
  return code.replace(/\n(?=[^\r\n])/g, `\n${indent}`).replaceAll(FIXED_BREAK, '\n');
}

/** Existing code without the indentation of the line it begins on, to be passed through `indented` at its new place. */
export function lifted(file: GoFile, span: Span): string {
  const indent = indentAt(file.text, span.start);
  return file.text.slice(span.start, span.end).replace(/\n[ \t]*/g, (line, index: number) => {
    if (!file.isCode(span.start + index)) return FIXED_BREAK + line.slice(1);
    return `\n${line.slice(line.startsWith(indent, 1) ? 1 + indent.length : 1)}`;
  });
}
