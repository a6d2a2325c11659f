import type { FileEdit, TextEdit } from '../../../engine/text/edits';
import { indentAt, lineEnd, lineEndingAt, lineStart, nextLineStart, startsItsLine } from '../../../engine/text/lines';
import { sortSpans, type Span } from '../../../engine/text/spans';
import type { GoFile, Node } from '../syntax/file';
import type { Imports } from '../syntax/names';
import { spanAt } from '../syntax/outline';
import { afterTrailingComment, NewImports } from './imports';

const LONG_LINE = 110;

interface EditsInFile {
  readonly file: GoFile;
  readonly edits: TextEdit[];
  readonly imports: NewImports;
}

/**
 * The edits of one fix. Write new text with `\n`. Imports are added as they are asked for, and a comment in replaced
 * text moves to the line above. Imports that a fix leaves unused are `tidy`'s to remove: only it sees all the fixes.
 */
export class GoEdits {
  private readonly files = new Map<string, EditsInFile>();
  private finished: FileEdit[] | undefined;

  /** Code with each package named as it must be at a node, or at the top level of a file. It adds missing imports. */
  withImports(code: string, imports: Imports, at: Node | GoFile): string {
    const [file, node] = 'parent' in at ? [at.file, at] : [at, undefined];
    return code.replace(
      /"[^"\n]*"|(?<![\w$]|(?<!\.\.)\.)([a-z]\w*)\.(?=[A-Z])/g,
      (written, name: string | undefined) => {
        const path = name !== undefined && Object.hasOwn(imports, name) ? imports[name] : undefined;
        return path === undefined ? written : this.inFile(file).imports.qualifier(path, node, name);
      },
    );
  }

  /** What to write before a name of this package at the top level of a file. */
  qualifierFor(path: string, file: GoFile): string {
    return this.inFile(file).imports.qualifier(path, undefined);
  }

  replace(node: Node, text: string): this {
    return this.splice(node.file, node, text);
  }

  insert(file: GoFile, offset: number, text: string): this {
    return this.splice(file, { start: offset, end: offset }, text);
  }

  splice(file: GoFile, { start, end }: Span, text: string): this {
    this.inFile(file).edits.push({ start, end, text });
    return this;
  }

  /** Removes a statement, a spec or an element of a list, with its line if nothing else is on it. */
  remove({ file, start, end: endOfNode }: Node): this {
    const { text } = file;
    // A comment may stand between an element and its comma.
    const next = file.tokenAt(endOfNode);
    const last = next.text === ',' ? next.start : endOfNode;
    const rest = text.slice(last, lineEnd(text, last));
    const separator = /^[ \t]*[,;]?[ \t]*/.exec(rest)?.[0] ?? '';
    const end = last + separator.length;
    if (startsItsLine(text, start) && separator === rest) {
      return this.splice(file, { start: lineStart(text, start), end: nextLineStart(text, end) }, '');
    }
    const endsLine = separator === rest && /[,;]/.test(separator);
    const endsList = !/[,;]/.test(separator) && !startsItsLine(text, start);
    if (!endsLine && !endsList) return this.splice(file, { start, end }, '');
    const before = (endsList ? /[,;]?[ \t]*$/ : /[ \t]*$/).exec(text.slice(Math.max(0, start - 20), start));
    return this.splice(file, { start: start - (before?.[0].length ?? 0), end: endsList ? last : end }, '');
  }

  /** Removes a spec from a group such as `var (…)`, or else with its keyword. */
  removeSpec(spec: Node | undefined): this {
    return spec ? this.remove(spec.parent?.end === spec.end ? spec.parent : spec) : this;
  }

  /** Adds an element to the end of an argument list or a literal's body, on a line of its own if the others are. */
  append(list: Node | undefined, element: string): this {
    if (!list) return this;
    const { file } = list;
    const last = list.children.at(-1);
    const closer = list.end - 1;
    if (startsItsLine(file.text, closer) && (!last || startsItsLine(file.text, last.start))) {
      const indent = last ? indentAt(file.text, last.start) : `${indentAt(file.text, closer)}\t`;
      return this.insert(file, lineStart(file.text, closer), `${indent}${indentBy(element, indent)},\n`);
    }
    const offset = last?.end ?? list.start + 1;
    return this.insert(file, offset, (last ? ', ' : '') + indentBy(element, indentAt(file.text, offset)));
  }

  /** Adds an element to the start of a list that is not empty. */
  prepend(list: Node | undefined, element: string): this {
    if (!list) return this;
    const { file } = list;
    const start = list.children[0]?.start ?? list.start + 1;
    const gap = startsItsLine(file.text, start) ? `\n${indentAt(file.text, start)}` : ' ';
    return this.insert(file, start, `${element},${gap}`);
  }

  /** Adds calls to a chain, after one of its calls, on lines of their own if the chain is written so. */
  extendChain(call: Node, calls: readonly string[]): this {
    const { file } = call;
    const next = call.selectedName;
    if (next && startsItsLine(file.text, next.start)) {
      const indent = indentAt(file.text, next.start);
      return this.insert(file, lineStart(file.text, next.start), calls.map((each) => `${indent}${each}.\n`).join(''));
    }
    const rest = file.text.slice(call.end, lineEnd(file.text, call.end));
    const length = call.end - lineStart(file.text, call.end) + calls.join('.').length;
    // Only the last call may follow: one that spans lines would have to be indented further.
    const mayWrap = /^\.\w+\(\)(?!\.)/.test(rest) && !call.isMultiline && call.closest('block')?.isMultiline;
    if (length > LONG_LINE && next && mayWrap) {
      const line = `\n${indentAt(file.text, call.start)}\t`;
      return this.insert(file, next.start, calls.map((each) => `${line}${each}.`).join('') + line);
    }
    return this.insert(file, call.end, calls.map((each) => `.${each}`).join(''));
  }

  /** Takes a call out of a chain, with its line if it has one of its own. */
  removeFromChain(call: Node): this {
    const [receiver, name] = call.child('function')?.children ?? [];
    const { file, selectedName: next } = call;
    if (!receiver || !name) return this;
    let span = { start: receiver.end, end: call.end };
    if (next && startsItsLine(file.text, name.start)) {
      const wholeLines = { start: lineStart(file.text, name.start), end: lineStart(file.text, next.start) };
      span = startsItsLine(file.text, next.start) ? wholeLines : { start: name.start, end: next.start };
    }
    return this.splice(file, span, '');
  }

  /** Adds a statement on the line above another. */
  insertBefore(statement: Node, text: string): this {
    const indent = indentAt(statement.file.text, statement.start);
    const separator = startsItsLine(statement.file.text, statement.start) ? `\n${indent}` : '; ';
    return this.insert(statement.file, statement.start, indentBy(text, indent) + separator);
  }

  /** Adds declarations after the top-level one that holds a node. */
  declareAfter({ file, topLevel }: Node, text: string): this {
    return this.insert(file, afterTrailingComment(file, topLevel.end), `\n\n${text}`);
  }

  /** Every call gives the same list, by which the engine knows that several findings share one fix. */
  finish(): FileEdit[] {
    return (this.finished ??= [...this.files.values()].flatMap(({ file, edits, imports }) => {
      const merged: FileEdit[] = [];
      const all = [...imports.edits(), ...edits];
      for (const edit of sortSpans([...editsThatKeepComments(file, all), ...all])) {
        const text = edit.text.replace(/\r?\n/g, lineEndingAt(file.text, edit.start));
        const previous = merged.at(-1);
        if (previous && previous.end >= edit.start) {
          merged.splice(-1, 1, { ...previous, end: Math.max(previous.end, edit.end), text: previous.text + text });
        } else merged.push({ path: file.path, ...edit, text });
      }
      return merged;
    }));
  }

  private inFile(file: GoFile): EditsInFile {
    let inFile = this.files.get(file.path);
    if (!inFile) this.files.set(file.path, (inFile = { file, edits: [], imports: new NewImports(file) }));
    return inFile;
  }
}

/** Puts each comment that the edits would delete on the line above. */
function editsThatKeepComments(file: GoFile, edits: readonly TextEdit[]): TextEdit[] {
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
          spanAt(file.outline.nonCode, start - 1) ?? edits.find((each) => each.start < start && start < each.end);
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

/** Indents all lines of some code but the first. Text from `movableText` must pass through here once. */
export function indentBy(code: string, indent: string): string {
  return code.replace(/\n(?=[^\r\n])/g, `\n${indent}`).replaceAll(FIXED_BREAK, '\n');
}

/** Existing code without the indentation of its first line, so that it can be written at another depth. */
export function movableText(file: GoFile, span: Span): string {
  const indent = indentAt(file.text, span.start);
  return file.text.slice(span.start, span.end).replace(/\n[ \t]*/g, (line, index: number) => {
    if (!file.isCode(span.start + index)) return FIXED_BREAK + line.slice(1);
    return `\n${line.slice(line.startsWith(indent, 1) ? 1 + indent.length : 1)}`;
  });
}
