import { DiagnosticSeverity, type Diagnostic, type Range } from 'vscode-languageserver';
import type { InputError } from '../engine/model/errors';
import type { Finding, Skip } from '../engine/model/finding';
import type { Severity } from '../protocol';
import type { Buffers } from './buffers';

type DiagnosedFinding = Pick<Finding, 'rule' | 'path' | 'range' | 'message' | 'impact' | 'past'>;

const SOURCE = 'breakwater';

const SEVERITIES: Record<Severity, DiagnosticSeverity> = {
  error: DiagnosticSeverity.Error,
  warning: DiagnosticSeverity.Warning,
  information: DiagnosticSeverity.Information,
  hint: DiagnosticSeverity.Hint,
};

export function severityOf({ impact, past }: DiagnosedFinding): Severity {
  if (impact === 'breaks') return past ? 'error' : 'warning';
  return impact === 'silent' ? 'information' : 'hint';
}

/** The worst comes first. */
export function compareSeverities(a: Severity, b: Severity): number {
  return SEVERITIES[a] - SEVERITIES[b];
}

/** Clients cut a range off at the end of its line. */
export function wholeLine(line = 1): Range {
  return { start: { line: line - 1, character: 0 }, end: { line: line - 1, character: 1000 } };
}

export function skipRange({ path, range }: Skip, buffers: Buffers): Range {
  return range ? buffers.toRange(path, range) : wholeLine();
}

export function findingDiagnostic(finding: DiagnosedFinding, buffers: Buffers): Diagnostic {
  const { page } = finding.rule.upgrade.guide;
  return {
    range: buffers.toRange(finding.path, finding.range),
    severity: SEVERITIES[severityOf(finding)],
    source: SOURCE,
    code: finding.rule.id,
    ...(page === undefined ? {} : { codeDescription: { href: page } }),
    message: finding.message,
  };
}

export function skipDiagnostic(skip: Skip, buffers: Buffers): Diagnostic {
  // An open file is half-typed most of the time, and its own language tools already report that.
  const beingTyped = skip.cause === 'syntax' && buffers.get(skip.path) !== undefined;
  return {
    range: skipRange(skip, buffers),
    severity: beingTyped ? DiagnosticSeverity.Information : DiagnosticSeverity.Warning,
    source: SOURCE,
    code: 'skipped',
    message: `${skip.cause === 'unreadable' ? 'Not checked.' : 'Not checked in full.'} ${skip.reason}`,
  };
}

export function inputErrorDiagnostic({ line, message }: InputError): Diagnostic {
  return {
    range: wholeLine(line),
    severity: DiagnosticSeverity.Error,
    source: SOURCE,
    code: 'configuration',
    message: `${message} The files that this applies to are not checked until it is corrected.`,
  };
}
