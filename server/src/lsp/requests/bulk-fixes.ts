import { LRUCache } from 'lru-cache';
import type { CancellationToken } from 'vscode-languageserver';
import { UsageError } from '../../engine/model/errors';
import type { BulkFixRequest, FixSummary, Params, Proposal } from '../../protocol';
import { prepareBulkFix, type BulkFix } from '../fixes/bulk-fix';
import { toProposedFiles } from '../fixes/proposal';
import { concludeBulkFix } from '../fixes/summary';
import type { Session } from '../session';

/** The requests before and after a preview, with the bulk fix that is kept between them. */
export class BulkFixes {
  /** Each holds the text of the whole workspace, and one whose preview is discarded is never concluded. */
  private readonly previewed = new LRUCache<number, BulkFix>({ max: 2 });
  private lastId = 0;

  constructor(private readonly session: Session) {}

  async propose(request: BulkFixRequest, token: CancellationToken): Promise<Proposal> {
    const bulkFix = await prepareBulkFix(this.session, request, token);
    this.previewed.set(++this.lastId, bulkFix);
    return { id: this.lastId, files: toProposedFiles(bulkFix.files, bulkFix.state.buffers) };
  }

  conclude({ id, texts }: Params<'breakwater/concludeFixes'>): FixSummary {
    const bulkFix = this.previewed.get(id);
    if (!bulkFix) throw new UsageError('That preview is too old to tell if each fix is complete. Review the changes.');
    this.previewed.delete(id);
    const byPath = bulkFix.files.map(
      ({ path, before }) => [path, texts[bulkFix.state.buffers.address(path)] ?? before] as const,
    );
    return concludeBulkFix(this.session, bulkFix, new Map(byPath));
  }
}
