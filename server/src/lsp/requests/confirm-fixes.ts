import type { CancellationToken } from 'vscode-languageserver';
import { unlessSkipped } from '../../engine/model/errors';
import { withoutLinks, type FileChange, type Params, type Result } from '../../protocol';
import { printable } from '../../report/plain-text';
import { readText } from '../../workspace/read';
import type { Buffers } from '../buffers';
import { whatChanged } from '../fixes/basis';
import { outcomeOf } from '../fixes/outcome';
import { runFixes } from '../fixes/run';
import { textEditConverter, type EditedFile } from '../fixes/text-edits';
import type { ServerState } from '../server-state';

function toFileChange(file: EditedFile, buffers: Buffers): FileChange {
  const { path, before, changes } = file;
  const saved = buffers.get(path) ? unlessSkipped(() => readText(path)) : before;
  const edits = changes.map(textEditConverter(file, buffers));
  return { uri: buffers.address(path), before, saved: saved === before ? undefined : saved, edits };
}

export async function confirmFixes(
  state: ServerState,
  { basis, ...request }: Params<'breakwater/confirmFixes'>,
  token: CancellationToken,
): Promise<Result<'breakwater/confirmFixes'>> {
  const run = await runFixes(state, request, token);
  const change = whatChanged(basis, run, state.folders);
  if (change) return { refusal: withoutLinks(printable(`Nothing was applied: ${change} since the preview.`)) };
  return { ...outcomeOf(state, run), files: run.result.files.map((file) => toFileChange(file, run.workspace.buffers)) };
}
