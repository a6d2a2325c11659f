import { describeProblem } from '../../engine/check/version-conflicts';
import { SkippedFileError } from '../../engine/model/errors';
import type { UnreadablePin } from '../../engine/model/root-version';
import type { Project, Query } from '../../engine/queries/project';
import { lockFileOf, moduleFiles } from '../../languages/terraform/semantics/files';
import { mayPin } from '../../languages/terraform/semantics/requirements';
import { documentAt } from '../../languages/terraform/syntax/document';
import { blocksOfType, type Document } from '../../languages/terraform/syntax/tree';

const REQUIRED_PROVIDERS = /\brequired_providers"?\s*[:{]/g;
/** Both sides of a merge conflict may parse, and would be read as two constraints that hold together. */
const CONFLICT_MARKER = /^<{7}/m;

/** The first of a module's files whose pins may have been lost or misread. */
export function unreadablePinIn(project: Project, directory: string): UnreadablePin | undefined {
  for (const path of [...moduleFiles(project, directory), lockFileOf(directory)]) {
    const reason = project.get(whyUnreadable, path);
    if (reason !== undefined) return { path, reason };
  }
  return undefined;
}

const whyUnreadable: Query<string | undefined> = {
  keep: 'facts',
  compute(project, path) {
    try {
      const text = project.text(path);
      const isLock = path.endsWith('.hcl');
      if (text === undefined || (!isLock && !mayPin(text))) return undefined;
      const document = documentAt(project, path);
      const [problem] = document.problems;
      if (!problem || (!isLock && hasIntactPins(document))) return undefined;
      return describeProblem(document.text, problem);
    } catch (error) {
      if (error instanceof SkippedFileError) return error.message;
      throw error;
    }
  },
};

/** A half-typed resource beside the pins does not put them in doubt. */
function hasIntactPins(document: Document): boolean {
  const settings = blocksOfType(document, 'terraform');
  const parsed = settings.flatMap((block) => blocksOfType(block, 'required_providers')).length;
  return (
    ![...settings, ...blocksOfType(document, 'provider')].some(({ broken }) => broken) &&
    parsed >= (document.text.match(REQUIRED_PROVIDERS)?.length ?? 0) &&
    !CONFLICT_MARKER.test(document.text)
  );
}
