import type * as Sarif from 'sarif';
import type { HostedProject } from '../../engine/check/host';
import { copiesSecret } from '../../engine/check/secrets';
import { applyFix } from '../../engine/fix/apply';
import type { Finding } from '../../engine/model/finding';
import { fullMessage, type Impact, type Rule } from '../../engine/model/rule';
import { LineIndex, lineRange, type Range } from '../../engine/text/positions';
import { explanation, MARKDOWN } from '../../report/explanation';
import { describeFix } from '../../report/labels';
import { fingerprints } from '../../workspace/fingerprints';
import { guideText } from '../../workspace/guides';
import type { RunResult } from '../result';
import { display, VERSION, WORKING_DIRECTORY } from '../terminal';

const LEVELS: Readonly<Record<Impact, Sarif.Result.level>> = { breaks: 'error', silent: 'warning', note: 'note' };

/** In SARIF's plain text, `[text](target)` is still a link. */
function message(text: string): Sarif.MultiformatMessageString {
  return { text: text.replaceAll('](', '\\](') };
}

function artifact(path: string): Sarif.ArtifactLocation {
  const uri = Buffer.from(display(path)).toString().split('/').map(encodeURIComponent).join('/');
  return { uri, uriBaseId: '%SRCROOT%' };
}

function region({ start, end }: Range): Sarif.Region {
  return { startLine: start.line, startColumn: start.column, endLine: end.line, endColumn: end.column };
}

function locations(path: string, range: Range | undefined): Sarif.Location[] {
  return [{ physicalLocation: { artifactLocation: artifact(path), region: range && region(range) } }];
}

function descriptor(rule: Rule): Sarif.ReportingDescriptor {
  const { guide } = rule.upgrade;
  return {
    id: rule.id,
    shortDescription: message(rule.title),
    fullDescription: message(fullMessage(rule)),
    help: {
      text: [rule.message, rule.details, rule.remedy].filter(Boolean).join('\n\n'),
      markdown: explanation(rule, guideText(rule.upgrade), MARKDOWN),
    },
    helpUri: guide.page,
    defaultConfiguration: { level: LEVELS[rule.impact] },
    properties: { tags: [rule.upgrade.id, rule.impact] },
  };
}

/** Each fix as it was tidied and validated, so that a viewer applies what `breakwater fix` would. */
async function fixesOf(project: HostedProject, { fixes, rule }: Finding): Promise<Sarif.Fix[]> {
  const result: Sarif.Fix[] = [];
  for (const fix of fixes.filter(({ needsInput }) => !needsInput)) {
    const files = await applyFix(project, fix);
    if (!files?.size) continue;
    // With the secret masked, it would be a wrong fix.
    if (copiesSecret(project, files)) continue;
    const artifactChanges = [...files].map(([path, { before, changes }]) => {
      const index = new LineIndex(before);
      const replacements = changes.map((change) => ({
        deletedRegion: region(index.range(change)),
        insertedContent: { text: change.text },
      }));
      return { artifactLocation: artifact(path), replacements };
    });
    const properties = { safety: fix.safety, needsBump: fix.needsBump };
    result.push({ description: message(describeFix(fix, rule)), artifactChanges, properties });
  }
  return result;
}

function notifications({ skipped, unchecked, failingUnchecked }: RunResult): Sarif.Notification[] {
  const failing = new Set(failingUnchecked);
  return [
    ...skipped.map(({ path, range, reason }): Sarif.Notification => ({
      level: 'error',
      message: message(`Skipped: ${reason}`),
      locations: locations(path, range),
    })),
    ...unchecked.map((entry): Sarif.Notification => ({
      level: failing.has(entry) ? 'error' : 'warning',
      message: message(`Not checked: \`${entry.subject}\`: ${entry.reason}`),
      locations: locations(entry.path, lineRange(entry.line)),
      properties: { kind: entry.kind, subject: entry.subject },
    })),
  ];
}

export async function sarifReport(outcome: RunResult, project: HostedProject): Promise<string> {
  const { findings } = outcome;
  const rules = new Map(findings.map(({ rule }) => [rule.id, rule]));
  const ids = [...rules.keys()];
  const prints = fingerprints(findings, WORKING_DIRECTORY);
  const results: Sarif.Result[] = [];
  for (const [index, finding] of findings.entries()) {
    const fixes = await fixesOf(project, finding);
    results.push({
      ruleId: finding.rule.id,
      ruleIndex: ids.indexOf(finding.rule.id),
      level: LEVELS[finding.impact],
      message: message(finding.message),
      locations: locations(finding.path, finding.range),
      partialFingerprints: { 'breakwater/v1': prints[index] ?? '' },
      fixes: fixes.length > 0 ? fixes : undefined,
    });
  }
  const toolExecutionNotifications = notifications(outcome);
  const run: Sarif.Run = {
    tool: { driver: { name: 'Breakwater', version: VERSION, rules: [...rules.values()].map(descriptor) } },
    columnKind: 'utf16CodeUnits',
    invocations: [
      {
        executionSuccessful: toolExecutionNotifications.every(({ level }) => level !== 'error'),
        toolExecutionNotifications,
      },
    ],
    results,
  };
  const log: Sarif.Log = { $schema: 'https://json.schemastore.org/sarif-2.1.0.json', version: '2.1.0', runs: [run] };
  return JSON.stringify(log, null, 2);
}
