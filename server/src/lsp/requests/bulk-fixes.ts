import { LSPErrorCodes, ResponseError, type CancellationToken } from 'vscode-languageserver';
import { UsageError } from '../../engine/model/errors';
import type { FixRequest, Outcome, Params, Proposal } from '../../protocol';
import { draftFixes, type Draft } from '../fixes/draft';
import { conclude } from '../fixes/outcome';
import { toProposedFiles } from '../fixes/proposal';
import type { Session } from '../session';

/** A draft holds the text of the whole workspace, and a discarded preview is never concluded. */
const KEPT_DRAFTS = 2;

/** The two halves of a previewed fix, with the draft that is kept between them. */
export class BulkFixes {
  private readonly drafts = new Map<number, Draft>();
  private latest = 0;

  constructor(private readonly session: Session) {}

  async propose(request: FixRequest, token: CancellationToken): Promise<Proposal> {
    const draft = await draftFixes(this.session, request, () => {
      if (token.isCancellationRequested) throw new ResponseError(LSPErrorCodes.RequestCancelled, 'Cancelled.');
    });
    const id = ++this.latest;
    this.drafts.set(id, draft);
    for (const old of [...this.drafts.keys()].slice(0, -KEPT_DRAFTS)) this.drafts.delete(old);
    return { id, files: toProposedFiles(draft.files, draft.moment.buffers) };
  }

  conclude({ id, texts }: Params<'breakwater/concludeFixes'>): Promise<Outcome> {
    const draft = this.drafts.get(id);
    if (!draft)
      throw new UsageError('That preview is too old to tell whether each fix was applied whole. Check, or undo it.');
    this.drafts.delete(id);
    const byPath = draft.files.flatMap(({ path }) => {
      const text = texts[draft.moment.buffers.address(path)];
      return text === undefined ? [] : [[path, text] as const];
    });
    return conclude(this.session, draft, new Map(byPath));
  }
}
