import { structuredPatch } from 'diff';
import type { HostedProject } from '../../server/src/engine/check/host';
import { applyFix } from '../../server/src/engine/fix/apply';
import type { Finding } from '../../server/src/engine/model/finding';
import { LineIndex } from '../../server/src/engine/text/positions';
import { loadFixtures } from '../../test/support/fixtures';
import { check, memoryProject, relative } from '../../test/support/memory';

export interface Example {
  readonly finding: Finding;
  /** A diff of the first fix, or the lines around the finding if there is none. */
  readonly lines: readonly string[];
  readonly isDiff: boolean;
}

const MARK_LINE = /^[ \t]*(?:#|\/\/) expect(?:-next)?: .*\n/gm;
const MARK = /[ \t]+(?:#|\/\/) (?:expect|fine): .*/g;
const CONTEXT = 2;

/** By rule id, its first hit in the upgrade's fixtures. One with a fix, and in the usual syntax, is preferred. */
export async function examplesOf(upgradeId: string): Promise<Map<string, Example>> {
  const examples = new Map<string, Example>();
  for (const { input, options } of loadFixtures(upgradeId)) {
    const files = Object.fromEntries(
      Object.entries(input).map(([name, text]) => [name, text.replace(MARK_LINE, '').replace(MARK, '')]),
    );
    const project = memoryProject(files);
    for (const finding of (await check(files, options)).findings) {
      const known = examples.get(finding.rule.id);
      if (known?.isDiff && (isUsual(known.finding) || !isUsual(finding))) continue;
      const diff = await diffOf(project, finding);
      if (diff) examples.set(finding.rule.id, { finding, lines: diff, isDiff: true });
      else if (!known || (!known.isDiff && !isUsual(known.finding)))
        examples.set(finding.rule.id, { finding, lines: around(project, finding), isDiff: false });
    }
  }
  return examples;
}

function isUsual({ path }: Finding): boolean {
  return !/\.(json|tpl)$|\/templates\//i.test(path);
}

async function diffOf(project: HostedProject, { fixes }: Finding): Promise<string[] | undefined> {
  const fix = fixes.find(({ needsInput }) => !needsInput);
  const files = fix && (await applyFix(project, fix));
  if (!files) return undefined;
  return [...files].flatMap(([path, { before, after }]) => {
    const { hunks } = structuredPatch('', '', before, after, '', '', { context: CONTEXT });
    const lines = hunks.flatMap((hunk, index) => [...(index > 0 ? [' …'] : []), ...hunk.lines]);
    return [...(files.size > 1 ? [`@@ ${relative(path)}`] : []), ...lines.filter((line) => !line.startsWith('\\'))];
  });
}

function around(project: HostedProject, { path, range }: Finding): string[] {
  const index = new LineIndex(project.text(path) ?? '');
  const lines: string[] = [];
  for (let line = Math.max(1, range.start.line - CONTEXT); line <= range.end.line + CONTEXT; line++) {
    lines.push(`${line === range.start.line ? '!' : ' '}${index.lineText(line)}`);
  }
  return lines;
}
