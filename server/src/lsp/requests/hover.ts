import { MarkupKind, type Hover, type HoverParams } from 'vscode-languageserver';
import type { Position } from '../../engine/text/positions';
import { hoverMarkdown } from '../../report/explanation';
import { code } from '../../report/markdown';
import { guideText } from '../../workspace/guides';
import type { Session } from '../session';

function inOrder(a: Position, b: Position): boolean {
  return a.line < b.line || (a.line === b.line && a.column <= b.column);
}

/** VS Code has just shown the message and the rule in the same small box, and draws table cells with no gap. */
function forVsCode(markdown: string, rule: string, alone: boolean): string {
  const rest = alone ? markdown.slice(markdown.indexOf('\n\n') + 2).replace(` · ${code(rule)}`, '') : markdown;
  return rest.replace(/^> \|(?![\s:|-]*$).*/gm, (row) => row.replace(/(?<=[^>]) +\|(?= )/g, '&emsp; |'));
}

export function hover(session: Session, { textDocument, position }: HoverParams): Hover | null {
  const path = session.documents.pathOf(textDocument.uri);
  if (path === undefined) return null;
  const report = session.reportOf(path);
  const at = session.buffers.fromPosition(path, position);
  const findings = report?.findings.filter(({ range }) => inOrder(range.start, at) && inOrder(at, range.end)) ?? [];
  const [first] = findings;
  if (!first) return null;
  const { earlier } = session.analysis.checker.selection;
  const sections = findings.map((finding) => {
    const guide = guideText(finding.rule.upgrade);
    const markdown = hoverMarkdown(finding, guide, (other) => session.folders.fromRoot(other), earlier);
    return session.isExtension ? forVsCode(markdown, finding.rule.id, findings.length === 1) : markdown;
  });
  return {
    contents: { kind: MarkupKind.Markdown, value: sections.join('\n\n---\n\n') },
    range: session.buffers.toRange(path, first.range),
  };
}
