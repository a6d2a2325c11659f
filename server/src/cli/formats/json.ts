import type { History } from '../../engine/check/selection';
import type { Finding } from '../../engine/model/finding';
import { commandLine } from '../../report/labels';
import { findingRollout } from '../../report/rollout-steps';
import type { RunResult } from '../result';
import { display } from '../terminal';

/** Programs rely on these fields. Add to them, but never rename or remove one. */
export function jsonReport({ findings, skipped, unchecked, files }: RunResult, history: History | undefined): string {
  const report = {
    version: 1,
    findings: findings.map((finding) => findingJson(finding, history)),
    skipped: skipped.map(({ path, reason, range }) => ({ file: display(path), reason, line: range?.start.line })),
    unchecked: unchecked.map(({ kind, subject, path, line, reason }) => ({
      kind,
      subject,
      file: display(path),
      line,
      reason,
    })),
    files,
  };
  return JSON.stringify(report, null, 2);
}

function findingJson(finding: Finding, history: History | undefined): object {
  const { rule, impact, path, range, message, fixes, subject, past, module, roots, noFix, commands } = finding;
  return {
    rule: rule.id,
    upgrade: rule.upgrade.id,
    impact,
    file: display(path),
    line: range.start.line,
    column: range.start.column,
    endLine: range.end.line,
    endColumn: range.end.column,
    message,
    // A fix with a blank to fill in is of use only in an editor.
    fixes: fixes.filter((fix) => !fix.needsInput).map(({ title, safety, needsBump }) => ({ title, safety, needsBump })),
    noFix,
    commands: commands.map((command) => commandLine(command, display)),
    rollout: findingRollout(finding, history).map(({ when, title, text }) => ({ when, title, text })),
    subject,
    labels: rule.labels,
    past,
    module: { directory: display(module), version: roots[0]?.version ?? null },
    roots: roots.map(({ root, version }) => ({ directory: display(root), version: version ?? null })),
  };
}
