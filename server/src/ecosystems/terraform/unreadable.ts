import { describeProblem } from '../../engine/check/version-conflicts';
import { SkippedFileError } from '../../engine/model/errors';
import type { UnreadablePin } from '../../engine/model/root-version';
import type { Project, Query } from '../../engine/queries/project';
import { directoryOf } from '../../engine/text/paths';
import { isConfiguration, lockFileOf, moduleFiles } from '../../languages/terraform/semantics/files';
import { modulesOf } from '../../languages/terraform/semantics/module-tree';
import { mayPin } from '../../languages/terraform/semantics/requirements';
import { documentAt, isTerragruntFile, problemsIn } from '../../languages/terraform/syntax/document';
import { blocksOfType, type Document } from '../../languages/terraform/syntax/tree';
import { unitIn } from '../../languages/terraform/terragrunt/unit';

const REQUIRED_PROVIDERS = /\brequired_providers"?\s*[:{]/g;
/** Both sides of a merge conflict may parse, and would be read as two constraints that hold together. */
const CONFLICT_MARKER = /^<{7}/m;

/** The first of a root's files whose pins may have been lost or misread. */
export function unreadablePinOf(project: Project, root: string): UnreadablePin | undefined {
  const others = [lockFileOf(root), ...(unitIn(project, root)?.files.filter(isTerragruntFile) ?? [])];
  const inModules = modulesOf(project, root).map((module) => project.get(firstInModule, module));
  return inModules.find(Boolean) ?? firstAmong(project, others);
}

const firstInModule: Query<UnreadablePin | undefined> = {
  keep: 'facts',
  compute: (project, directory) => firstAmong(project, moduleFiles(project, directory)),
};

function firstAmong(project: Project, paths: readonly string[]): UnreadablePin | undefined {
  for (const path of paths) {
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
      const isLock = path === lockFileOf(directoryOf(path));
      if (text === undefined || (!isLock && !mayPin(text))) return undefined;
      const [problem] = problemsIn(project, path);
      if (!problem || (isConfiguration(path) && hasIntactPins(documentAt(project, path)))) return undefined;
      return describeProblem(text, problem);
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
