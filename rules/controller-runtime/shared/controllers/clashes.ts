import * as go from '../../../../server/src/languages/go/api';
import { NEW_MANAGER } from '../library';
import { filesThatSkipValidation, type Controller } from './sites';

/** Whether one process builds two controllers of one name. */

export interface Clash {
  /** The controller that takes the name first. It is the same one if that is built twice. */
  readonly first: Controller;
  readonly isCertain: boolean;
}

type Verdict = 'certain' | 'possible' | undefined;

/** The clash that makes a controller fail, among all the controllers of its name. */
export function clashOf(second: Controller, namesakes: readonly Controller[]): Clash | undefined {
  // Most controllers have no namesake, and can only clash with themselves. For that, their direct callers are enough.
  const paths = go.callPathsTo(second.call, namesakes.length > 1 ? Infinity : 2);
  let possible: Clash | undefined;
  for (const first of namesakes) {
    const isSame = first.call.id === second.call.id;
    const verdicts = (isSame ? paths : go.callPathsTo(first.call)).flatMap((a) => paths.map((b) => verdictOn(a, b)));
    if (verdicts.includes('certain') && isPlain(first) && isPlain(second)) {
      return mayBeAllowed(second) ? undefined : { first, isCertain: true };
    }
    if (verdicts.some(Boolean)) possible ??= { first, isCertain: false };
  }
  return possible && !mayBeAllowed(second) ? possible : undefined;
}

/** No code that cannot be seen gets to name the controller, or to switch the check off in its options. */
function isPlain({ isHandedOn, options }: Controller): boolean {
  return (
    !isHandedOn &&
    options.flatMap((each) => go.originsOf(each)).every(({ value }) => value?.type === 'composite_literal')
  );
}

function mayBeAllowed({ call }: Controller): boolean {
  const files = filesThatSkipValidation(call.file);
  const programs = files.length > 0 ? programsOf(call.file) : [];
  return files.some((file) => programs.length === 0 || programsOf(file).some((each) => programs.includes(each)));
}

function programsOf(file: go.File): string[] {
  return go.programsWith(file).map(({ id }) => id);
}

/** Whether a process takes one path and then the other. */
function verdictOn(first: go.CallPath, second: go.CallPath): Verdict {
  if (first === second) return isRepeated(first.steps) ? 'possible' : undefined;
  for (const [index, one] of first.steps.entries()) {
    const at = second.steps.findIndex((step) => go.isInSameDeclaration(step, one));
    const other = second.steps[at];
    if (!other || other.id === one.id) continue;
    if (one.start > other.start || go.excludeEachOther(one, other)) return undefined;
    const [below, otherBelow] = [first.steps.slice(0, index + 1), second.steps.slice(0, at + 1)];
    if (isAlwaysTaken(below, other) || isAlwaysTaken(otherBelow, one)) return 'certain';
    return haveOwnManagers(below.slice(0, -1), otherBelow.slice(0, -1)) ? undefined : 'possible';
  }
  return mayShareProcess(first, second) ? 'possible' : undefined;
}

/** Whether all the steps are taken if `beside` runs, which is in the same function as the last of them. */
function isAlwaysTaken(steps: readonly go.Node[], beside?: go.Node): boolean {
  return steps.every(
    (step, index) =>
      (index === 0 || isCalled(step)) && go.alwaysRuns(step, index === steps.length - 1 ? beside : undefined),
  );
}

/** A function is also called as one of a list, as in `for _, setUp := range []func(…) error{a.SetUp, b.SetUp}`. */
function isCalled(use: go.Node): boolean {
  return use.call !== undefined || use.parent?.parent?.as('right', 'range_clause') !== undefined;
}

function isRepeated(steps: readonly go.Node[]): boolean {
  return steps.some((step, index) => go.runsInLoop(step) && isAlwaysTaken(steps.slice(0, index)));
}

/** Paths that each build a manager are most likely the subcommands of one program. */
function haveOwnManagers(...paths: (readonly go.Node[])[]): boolean {
  const buildsManager = ({ file, topLevel }: go.Node): boolean =>
    go.referencesTo(file, NEW_MANAGER, (offset) => file.declarationAt(offset) === topLevel).length > 0;
  return paths.every((steps) => steps.some(buildsManager));
}

/** For paths that meet in no function, as when an interface or a list of functions hides a call. */
function mayShareProcess(first: go.CallPath, second: go.CallPath): boolean {
  const [one, other] = [first.steps[0], second.steps[0]];
  if (!one || !other || !comesBefore(one, other) || haveOwnManagers(first.steps, second.steps)) return false;
  // The programs of a library are in other modules.
  if (programsOf(one.file).length + programsOf(other.file).length === 0) return true;
  const programs = go.programsTaking(first).map(({ id }) => id);
  return go.programsTaking(second).some(({ id }) => programs.includes(id));
}

function comesBefore(a: go.Node, b: go.Node): boolean {
  return a.file.path === b.file.path ? a.start < b.start : a.file.path < b.file.path;
}
