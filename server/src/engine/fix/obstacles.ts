import { whyNotEditable } from '../check/editable';
import type { HostedProject } from '../check/host';
import type { FileReport, FindingPlace } from '../model/finding';
import { pathsOf, type Fix } from '../model/fix';
import type { RootVersion } from '../model/root-version';
import type { TextEdit } from '../text/edits';
import { lineEnd, lineStart } from '../text/lines';
import type { Span } from '../text/spans';
import { placeOf } from './hidden-findings';

/** Why a fix is held back before it is even tried. */
export interface Obstacle {
  readonly reason: string;
  /** Set if the reason is a file that may not be written. */
  readonly outside?: string;
  /** For a bump, the finding whose safe fix it needs. The reason is then why that fix was not made. */
  readonly needs?: FindingPlace;
  /** Set if the reason is other roots, which stay on their version. */
  readonly inTheWay?: readonly RootVersion[];
}

export const OUTSIDE = 'It edits a file outside the given paths.';

export function obstacleTo(
  fix: Fix,
  project: HostedProject,
  reports: ReadonlyMap<string, FileReport>,
  mayWrite: (path: string) => boolean,
): Obstacle | undefined {
  for (const path of pathsOf(fix)) {
    if (!mayWrite(path)) return { reason: OUTSIDE, outside: path };
    if (reports.get(path)?.skipped.some(({ cause }) => cause === 'syntax' || cause === 'unreadable')) {
      return { reason: 'It edits a file that does not parse.' };
    }
  }
  const reason = whyNotEditable(project, fix);
  if (reason !== undefined) return { reason };
  // An `ignore` comment asks for its line to be left alone, by other rules too.
  for (const edit of fix.edits) {
    const ignored = reports.get(edit.path)?.ignored ?? [];
    const lines = ignored.length > 0 ? linesRewrittenBy(edit, project.text(edit.path) ?? '') : undefined;
    const hit = lines && ignored.find(({ span }) => lines.start <= span.start && span.start <= lines.end);
    if (hit) return { reason: `It would rewrite ${placeOf(hit)}, where \`${hit.rule.id}\` is ignored.` };
  }
  return undefined;
}

/** Whole lines that are put in above or below a line leave it as it is. */
function linesRewrittenBy({ start, end, text: inserted }: TextEdit, text: string): Span | undefined {
  const sparesFirst = start === lineEnd(text, start) && /^\r?\n/.test(inserted);
  const sparesLast = end === lineStart(text, end) && (inserted === '' || inserted.endsWith('\n'));
  const first = sparesFirst ? start + 1 : lineStart(text, start);
  const last = sparesLast ? end - 1 : lineEnd(text, end);
  return first <= last ? { start: first, end: last } : undefined;
}
