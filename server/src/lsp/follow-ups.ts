import * as z from 'zod';
import type { HostedProject } from '../engine/check/host';
import { unlessSkipped } from '../engine/model/errors';
import { isChangedDefault, type FindingOutline } from '../engine/model/finding';
import { groupBy } from '../engine/model/group-by';
import { ROLLOUT_PHASES } from '../engine/model/rule';
import { NO_FOLLOW_UPS, type AppliedRun, type FollowUps, type Step } from '../protocol';
import type { Analysis } from './analysis';
import { digestOf, type EditedFile } from './fixes/text-edits';
import type { ServerState } from './server-state';

/** What is left to do after fixes were applied, and for how long it is shown. */

const text = z.string();
const step = z.object({
  ...{ id: text, dependency: text, root: text, title: text, timing: text, text },
  when: z.enum(ROLLOUT_PHASES),
  isCommand: z.boolean(),
});
const root = z.object({ root: text, version: text.optional(), minimum: text.optional() });
const run = z.object({
  files: z.array(z.object({ path: text, before: text, committed: text.optional() })),
  steps: z.array(step),
  runbook: z.array(text),
  raised: z.array(z.object({ dependency: text, root })),
});
const stored = z.object({ runs: z.array(run), dismissed: z.array(text), accepted: z.record(text, z.boolean()) });

/** What the client has kept, less the runs that have been committed since. */
export function readFollowUps(analysis: Analysis, sent: unknown): FollowUps {
  const followUps: FollowUps = stored.safeParse(sent).data ?? NO_FOLLOW_UPS;
  const isUncommitted = ({ files }: AppliedRun): boolean =>
    files.some(({ path, committed }) => committedDigest(analysis, path) === committed);
  return { ...followUps, runs: followUps.runs.filter(isUncommitted) };
}

function digestIn(project: HostedProject | undefined, path: string): string | undefined {
  const content = project && unlessSkipped(() => project.text(path));
  return content === undefined ? undefined : digestOf(content);
}

function committedDigest({ lastCommit }: Analysis, path: string): string | undefined {
  return digestIn(lastCommit?.projectOf(path), path);
}

/** How a run's files are recognised later. */
export function recordFiles(analysis: Analysis, files: readonly EditedFile[]): AppliedRun['files'] {
  return files.map(({ path, before }) => ({
    path,
    before: digestOf(before),
    committed: committedDigest(analysis, path),
  }));
}

/** The runs that are in the files, and not in a commit yet. One that was undone or stashed counts again if it comes back. */
export function pendingRuns({ analysis, followUps }: ServerState): AppliedRun[] {
  return followUps.runs.filter(({ files }) =>
    files.some(({ path, before, committed }) => {
      const now = digestIn(analysis.project, path);
      return now !== before && now !== committed && committedDigest(analysis, path) === committed;
    }),
  );
}

/** Each step once, less those that were dismissed. */
export function openSteps({ followUps }: ServerState, steps: readonly Step[]): Step[] {
  const dismissed = new Set(followUps.dismissed);
  return [...groupBy(steps, ({ id }) => id).values()].map(([first]) => first).filter(({ id }) => !dismissed.has(id));
}

/** The keys of `FollowUps.accepted` that a finding has. */
export function acceptanceKeys({ rule, roots }: FindingOutline): string[] {
  return roots.map((it) => `${rule.id} ${it.root}`);
}

/** Whether the user has accepted the new default for all of a finding's roots. */
export function isAccepted({ followUps }: ServerState, finding: FindingOutline): boolean {
  return isChangedDefault(finding) && acceptanceKeys(finding).every((key) => followUps.accepted[key] === true);
}
