import { MarkupKind, type CancellationToken, type Hover, type HoverParams } from 'vscode-languageserver';
import { unlessSkipped } from '../../engine/model/errors';
import type { Finding } from '../../engine/model/finding';
import type { Position } from '../../engine/text/positions';
import { CLIENT_COMMANDS, commandAddress } from '../../protocol';
import { hoverMarkdown } from '../../report/explanation';
import { fixDiff } from '../../report/fix-diff';
import { code, inline } from '../../report/markdown';
import { guideText } from '../../workspace/guides';
import { waitsForVersion } from '../fixes/actions';
import type { ServerState } from '../server-state';
import { pinsIn } from '../view/pins';
import { pinHover } from './pin-hover';

function inOrder(a: Position, b: Position): boolean {
  return a.line < b.line || (a.line === b.line && a.column <= b.column);
}

/** VS Code has just shown the message and the rule in the same small box. */
function withoutDiagnostic(markdown: string, rule: string): string {
  return markdown.slice(markdown.indexOf('\n\n') + 2).replace(` · ${code(rule)}`, '');
}

/** VS Code draws table cells with no gap. */
function withWiderCells(markdown: string): string {
  return markdown.replace(/^(> )?\|(?![\s:|-]*$).*/gm, (row) => row.replace(/(?<=[^>]) +\|(?= )/g, '&emsp; |'));
}

function versionAdvice({ isExtension, buffers }: ServerState, finding: Finding): string[] {
  if (!waitsForVersion(finding)) return [];
  const { id, title } = finding.rule.upgrade.dependency;
  const address = commandAddress(CLIENT_COMMANDS.setVersion, id, buffers.address(finding.path));
  const remedy = isExtension ? `[Set Version…](${address})` : inline('State it under `versions` in `breakwater.yaml`.');
  return [`${inline(`Nothing says which version of ${title} is in use, so bulk fixes leave this alone.`)} ${remedy}`];
}

function findingHover(state: ServerState, finding: Finding, isAlone: boolean): string {
  const { project, checker } = state.analysis;
  const diff = unlessSkipped(() => fixDiff(project, finding, (path) => state.folders.display(path)));
  const lead = [...(diff === undefined ? [] : [diff]), ...versionAdvice(state, finding)];
  const display = (path: string): string => state.folders.fromRoot(path);
  const markdown = hoverMarkdown(finding, guideText(finding.rule.upgrade), display, checker.selection.earlier, lead);
  return state.isExtension && isAlone ? withoutDiagnostic(markdown, finding.rule.id) : markdown;
}

export async function hover(
  state: ServerState,
  { textDocument, position }: HoverParams,
  token: CancellationToken,
): Promise<Hover | null> {
  const path = state.pathOf(textDocument.uri);
  if (path === undefined) return null;
  const at = state.buffers.fromPosition(path, position);
  const findings =
    state.reportOf(path)?.findings.filter(({ range }) => inOrder(range.start, at) && inOrder(at, range.end)) ?? [];
  // A version is a small target, so anywhere on its line will do.
  const pins = pinsIn(state, path).filter(({ range }) => range.start.line === at.line);
  const [first] = [...findings, ...pins];
  if (!first) return null;
  const sections = findings.map((finding) => findingHover(state, finding, findings.length === 1));
  for (const { roots } of pins) sections.push(await pinHover(state, roots, token));
  const value = sections.join('\n\n---\n\n');
  const isInside = inOrder(first.range.start, at) && inOrder(at, first.range.end);
  return {
    contents: { kind: MarkupKind.Markdown, value: state.isExtension ? withWiderCells(value) : value },
    range: isInside ? state.buffers.toRange(path, first.range) : undefined,
  };
}
