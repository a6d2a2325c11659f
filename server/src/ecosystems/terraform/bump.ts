import type { Bump } from '../../engine/check/ecosystem';
import type { Upgrade } from '../../engine/model/rule';
import { atLeast, endOfSeries } from '../../engine/model/version';
import type { Project } from '../../engine/queries/project';
import type { FileEdit } from '../../engine/text/edits';
import { callsTo } from '../../languages/terraform/semantics/callers';
import { documentsHolding, programFor } from '../../languages/terraform/semantics/files';
import { isProvider, mayPin, requirementsIn } from '../../languages/terraform/semantics/requirements';
import { newestAllowed, parseConstraint, raise } from './constraint';
import { locksOf } from './pins';

export function bumpPins(project: Project, root: string, { dependency }: Upgrade, version: string): Bump {
  const edits: FileEdit[] = [];
  const notes: string[] = [];
  let [constrained, bounded] = [false, false];
  for (const document of documentsHolding(project, root, mayPin)) {
    for (const { path, localName, constraint, written } of requirementsIn(document)) {
      if (!constraint.trim() || !isProvider(project, root, localName, dependency.sources)) continue;
      constrained = true;
      const terms = document.text[written.start] === '"' && !written.inner ? parseConstraint(constraint) : undefined;
      if (!terms) notes.push(`The constraint of \`${localName}\` could not be read, so it was not raised.`);
      if (!terms || newestAllowed(terms) !== undefined) bounded = true;
      const text = terms ? raise(terms, version) : constraint;
      if (text !== constraint) edits.push({ path, start: written.start + 1, end: written.end - 1, text });
    }
  }

  const locks = locksOf(project, root, dependency.sources);
  const isChild = locks.length === 0 && callsTo(project, root).length > 0;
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
