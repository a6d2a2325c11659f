import type { Gap } from '../../engine/check/ecosystem';
import { SkippedFileError, unlessSkipped } from '../../engine/model/errors';
import type { Project, Query } from '../../engine/queries/project';
import { directoryOf, nameOf } from '../../engine/text/paths';
import { hasReadableCalls } from '../../languages/terraform/semantics/calls';
import { isConfiguration, isVariablesFile, moduleFiles } from '../../languages/terraform/semantics/files';
import { ownerOfVariables } from '../../languages/terraform/semantics/tfvars';
import { problemsIn } from '../../languages/terraform/syntax/document';
import { unitsReading } from './remote-calls';

/** Files whose calls and values other results rest on. Unless a rule is about them, they are not listed as skipped. */

const DECLARES_VALUES = /\b(variable|locals)\b/;

export function unreadableNeighbour(project: Project, path: string): Gap[] {
  const gap = (reason: string, span = { start: 0, end: 0 }): Gap[] => [
    { kind: 'unreadable', subject: nameOf(path), span, reason },
  ];
  try {
    const [problem] = isWorthParsing(project, path) ? problemsIn(project, path) : [];
    // The parser's own message may quote a value, and these files often hold secrets.
    return problem ? gap('It has a syntax error, so some of it was not read.', problem.span) : [];
  } catch (error) {
    if (!(error instanceof SkippedFileError)) throw error;
    return gap(error.message);
  }
}

function isWorthParsing(project: Project, path: string): boolean {
  if (isVariablesFile(path)) return ownerOfVariables(project, path) !== undefined;
  if (!isConfiguration(path)) return unitsReading(project, path).length > 0;
  const isReadable = hasReadableCalls(project, path);
  if (isReadable !== undefined) return !isReadable;
  return DECLARES_VALUES.test(project.text(path) ?? '') && project.get(rulesReadValues, directoryOf(path));
}

function hasRules(project: Project, path: string): boolean {
  const prefilter = project.settings(path).catalog.prefilter('terraform');
  return prefilter.hasCandidate(project.text(path) ?? '');
}

const rulesReadValues: Query<boolean> = {
  keep: 'facts',
  compute: (project, directory) =>
    moduleFiles(project, directory).some((path) =>
      unlessSkipped(() => /\b(var|local)\./.test(project.text(path) ?? '') && hasRules(project, path)),
    ),
};
