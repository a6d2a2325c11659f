import type { Bump } from '../../engine/check/ecosystem';
import type { Upgrade } from '../../engine/model/rule';
import { atLeast, endOfSeries } from '../../engine/model/version';
import type { Project } from '../../engine/queries/project';
import type { FileEdit } from '../../engine/text/edits';
import { callersOf } from '../../languages/terraform/module/callers';
import { moduleFiles, programFor } from '../../languages/terraform/module/files';
import { isOneOf, requirementsAt, sourceOf } from '../../languages/terraform/module/requirements';
import { newestAllowed, parseConstraint, raise } from './constraint';
import { locksOf } from './pins';

export function bumpPins(project: Project, root: string, { dependency }: Upgrade, version: string): Bump {
  const edits: FileEdit[] = [];
  const notes: string[] = [];
  let [constrained, bounded] = [false, false];
  for (const path of moduleFiles(project, root)) {
    for (const { localName, constraint } of requirementsAt(project, path)) {
      if (!constraint?.text.trim() || !isOneOf(sourceOf(project, root, localName), dependency.sources)) continue;
      constrained = true;
      const { start, end, text } = constraint;
      const terms = project.text(path)?.[start - 1] === '"' ? parseConstraint(text) : undefined;
      if (!terms) notes.push(`The constraint of \`${localName}\` could not be read, so it was not raised.`);
      if (!terms || newestAllowed(terms) !== undefined) bounded = true;
      const raised = terms ? raise(terms, version) : text;
      if (raised !== text) edits.push({ path, start, end, text: raised });
    }
  }

  const locks = locksOf(project, root, dependency.sources);
  const isChild = locks.length === 0 && callersOf(project, root).length > 0;
  const stale = locks.some(({ text }) => !atLeast(text, version));
  const refresh = stale || (edits.length > 0 && !isChild);
  if (!constrained)
    notes.push(isChild ? 'No constraint to raise: its callers choose the version.' : 'No constraint to raise.');
  if (refresh && !bounded) {
    const series = endOfSeries(String(parseInt(version)));
    notes.push(`Nothing here holds the ${dependency.noun} to ${series}, so \`init -upgrade\` may take a later major.`);
  }
  const commands = refresh ? [{ line: `${programFor(project, root)} init -upgrade`, directory: root }] : [];
  return { edits, commands, notes };
}
