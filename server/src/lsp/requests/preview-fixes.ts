import type { CancellationToken } from 'vscode-languageserver';
import { shortVersion } from '../../engine/model/version';
import type { FixRequest, Preview } from '../../protocol';
import { count } from '../../report/plain-text';
import { basisOf } from '../fixes/basis';
import { describeChanges, describeHeld } from '../fixes/outcome';
import { previewRows } from '../fixes/preview-rows';
import { runFixes, type EditorRun } from '../fixes/run';
import type { ServerState } from '../server-state';
import { bySameStep, plain } from '../view/rows';

function describeTarget({ request: { target }, result }: EditorRun): string | undefined {
  const [bump] = [...result.bumps, ...result.heldBumps];
  return target && bump && `Upgrade to ${bump.dependency.title} ${shortVersion(bump.version)}.`;
}

/** Rows are cut off at the edge of the view, so what must not be missed is also said above them. */
function messageOf(state: ServerState, run: EditorRun): string {
  const [first, ...others] = bySameStep(run.steps.filter(({ when }) => when === 'before'));
  const more = others.length > 0 ? ` (And ${count(others.length, 'more step')}.)` : '';
  const [held] = run.result.heldBumps.length > 0 ? describeHeld(run, state) : [];
  const sentences = [
    describeTarget(run),
    `${describeChanges(run, ['fixes', 'raises']) ?? 'No file changes with this choice'}.`,
    held,
    first && `Before you roll this out: ${first[0].title}.${more}`,
  ];
  return plain(sentences.filter(Boolean).join(' '));
}

export async function previewFixes(
  state: ServerState,
  request: FixRequest,
  token: CancellationToken,
): Promise<Preview> {
  const run = await runFixes(state, request, token);
  const { files, held, heldBumps } = run.result;
  return {
    message: messageOf(state, run),
    rows: previewRows(state, run),
    files: files.map(({ path, before, after }) => ({ uri: run.workspace.buffers.address(path), before, after })),
    isWorthShowing: files.length + held.length + heldBumps.length + run.chooser.offered.size + run.steps.length > 0,
    hasSteps: run.steps.length > 0,
    basis: basisOf(run),
  };
}
