import type { AppliedFix } from '../../engine/fix/request';
import type { OfferedFix } from '../../engine/model/finding';
import type { ProposedFile } from '../../protocol';
import { bumpNeeded } from '../../report/labels';
import { printable } from '../../report/plain-text';
import type { Buffers } from '../buffers';
import type { PreviewFile, PreviewChange } from './combine-runs';
import { digestOf, textEditConverter } from './text-edits';

function labelOf({ fix, finding }: AppliedFix): string {
  const needs = finding && bumpNeeded(fix as OfferedFix, finding.rule);
  return `${fix.safety === 'review' ? 'Needs review: ' : ''}${fix.title}${needs ? ` (${needs})` : ''}`;
}

function describe({ fixes }: PreviewChange): { label: string; description: string } {
  const labels = [...new Set(fixes.map(labelOf))];
  const rules = new Set(fixes.map(({ finding }) => finding?.rule.id ?? 'version'));
  return {
    label: printable(labels.length > 2 ? `${labels[0] ?? ''}, and ${labels.length - 1} more` : labels.join('; ')),
    description: [...rules].slice(0, 2).join(', '),
  };
}

/** Changes as the extension previews them. */
export function toProposedFiles(files: readonly PreviewFile[], buffers: Buffers): ProposedFile[] {
  return files.map((file) => {
    const toTextEdit = textEditConverter(file, buffers);
    const edits = file.changes.map((change) => ({ ...toTextEdit(change), ...describe(change), ticked: change.ticked }));
    return { uri: buffers.address(file.path), digest: digestOf(file.before), edits };
  });
}
