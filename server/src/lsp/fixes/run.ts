import type { CancellationToken } from 'vscode-languageserver';
import { rootsInUse, type RootUse } from '../../engine/check/roots';
import type { Selection } from '../../engine/check/selection';
import type { FixedFile, FixResult } from '../../engine/fix/request';
import { UsageError } from '../../engine/model/errors';
import type { Finding } from '../../engine/model/finding';
import { groupBy } from '../../engine/model/group-by';
import type { Choices, FixRequest, Preference, Scope, Step } from '../../protocol';
import { summariseFixRun, type FixRunSummary } from '../../report/fix-summary';
import { resolveLink } from '../../workspace/walk';
import { mergeTwins } from '../../workspace/write';
import { fileAddress } from '../addresses';
import { stopIfCancelled } from '../cancellation';
import { isAccepted } from '../follow-ups';
import { filesIn, inScope, reachIn, rootsOf } from '../scope';
import type { ServerState } from '../server-state';
import type { WorkspaceState } from '../workspace-state';
import { Chooser, keyOf } from './choices';
import { stepsOfFixes } from './steps';

/** One run of the command's fix loop on the user's choice. Nothing is written. */
export interface EditorRun {
  readonly request: FixRequest;
  readonly workspace: WorkspaceState;
  readonly paths: readonly string[];
  readonly chooser: Chooser;
  readonly result: FixResult;
  /** The findings of the scope that are still there. */
  readonly left: readonly Finding[];
  readonly summary: FixRunSummary;
  readonly steps: readonly Step[];
}

export async function runFixes(state: ServerState, request: FixRequest, token?: CancellationToken): Promise<EditorRun> {
  const { target } = request;
  const workspace = state.analysis.readAfresh();
  const { project, selection: usual } = workspace.checker;
  const scope = target ? withRootsSharingPins(state, workspace, request.scope) : request.scope;
  const paths = filesIn(state, project, scope);
  const isWanted = inScope(state, scope);
  const chooser = new Chooser(withAcceptedDefaults(state, request.choices ?? {}, scope));
  const selection: Selection = {
    ...(target ? { to: { [target.dependency]: target.version }, earlier: usual.earlier } : usual),
    reach: reachIn(state, usual, scope),
    preferByRule: chooser.choices.prefer,
  };
  const unmerged = await workspace.fixFiles({
    paths,
    selection,
    bump: target !== undefined,
    choose(finding) {
      stopIfCancelled(token);
      return isWanted(finding) ? chooser.choose(finding) : undefined;
    },
  });
  const result = { ...unmerged, files: onceEach(state, unmerged.files) };

  const { applied, bumps } = result;
  const left = result.remaining.flatMap(({ findings }) => findings).filter(isWanted);
  const display = (path: string): string => state.folders.fromRoot(path);
  const summary = summariseFixRun({
    project,
    paths,
    selection,
    applied,
    bumps,
    left,
    lastCommit: usual.earlier,
    display,
  });
  const steps = stepsOfFixes(state, { project, paths }, selection, {
    fixed: applied.flatMap(({ finding }) => finding ?? []),
    left,
    bumps,
  });
  return { request: { ...request, scope }, workspace, paths, chooser, result, left, summary, steps };
}

/** A file that links put in several roots is edited once: in the buffer that is open, or else under its own name. */
function onceEach({ buffers, folders }: ServerState, files: readonly FixedFile[]): FixedFile[] {
  return [...groupBy(files, ({ path }) => resolveLink(path)?.real ?? path)].map(([real, twins]) => {
    const [first, second] = twins;
    if (!second) return first;
    if (twins.some(({ before }) => before !== first.before)) {
      throw new UsageError(`Save ${folders.display(real)} first: it has unsaved edits under only one of its names.`);
    }
    return mergeTwins(twins.find(({ path }) => buffers.get(path))?.path ?? real, twins);
  });
}

/** Roots that take their version from one pin can only move together. */
function withRootsSharingPins(state: ServerState, { checker: { project } }: WorkspaceState, scope: Scope): Scope {
  const roots = rootsOf(state, scope);
  if (!roots) return scope;
  const uses = rootsInUse(project, filesIn(state, project, {}), ({ id }) => id === (scope.dependency ?? id));
  const pinOf = ({ dependency, root: { root, source } }: RootUse): string => `${dependency.id} ${source?.path ?? root}`;
  const pins = new Set(uses.filter(({ root }) => roots.has(root.root)).map(pinOf));
  const sharing = uses.filter((use) => pins.has(pinOf(use))).map(({ root }) => root.root);
  return { ...scope, roots: [...new Set([...roots, ...sharing])].map(fileAddress) };
}

/** A new default that was accepted earlier stays accepted until the user says otherwise. */
function withAcceptedDefaults(state: ServerState, choices: Choices, scope: Scope): Choices {
  const byRule = groupBy(state.results.findings.filter(inScope(state, scope)), ({ rule }) => rule.id);
  const prefer: Record<string, Preference | undefined> = { ...choices.prefer };
  for (const [id, findings] of byRule) {
    const isUntouched = choices.ticks?.[keyOf('default', id)] === undefined;
    if (isUntouched && findings.every((finding) => isAccepted(state, finding))) prefer[id] ??= 'new';
  }
  return { ...choices, prefer };
}
