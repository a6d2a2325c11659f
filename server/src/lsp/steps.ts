import type { RootUse } from '../engine/check/roots';
import type { History } from '../engine/check/selection';
import type { FindingOutline } from '../engine/model/finding';
import type { Command } from '../engine/model/fix';
import { reachedVersion } from '../engine/model/root-version';
import type { ManualItem } from '../engine/model/rule';
import type { Step } from '../protocol';
import { commandLine, releaseLabel } from '../report/labels';
import { noticesOf, stagesOf, type Notice, type UpgradeWork } from '../report/notices';
import type { Rollout } from '../report/rollout';
import { deployedVersion } from '../report/rollout-steps';
import type { Folders } from './folders';

/** What one root's upgrade takes outside the files, as the editor lists it. */

export interface StepSource extends UpgradeWork<FindingOutline> {
  readonly use: Pick<RootUse, 'dependency' | 'root'>;
  /** To run afterwards, such as the one that refreshes a lock file. */
  readonly commands: readonly Command[];
  /** What the bump leaves to the user, such as installing an operator that no file pins. */
  readonly notes?: readonly string[];
}

export interface RootSteps {
  /** In the order in which they are taken. */
  readonly steps: readonly Step[];
  readonly manual: readonly ManualItem[];
}

export function stepsOf(
  source: StepSource,
  rollout: Rollout,
  history: History | undefined,
  folders: Folders,
): RootSteps {
  const { dependency, root } = source.use;
  const stages = stagesOf(rollout, source);
  const deployed = reachedVersion(deployedVersion(dependency, root, history));
  const toStep = (step: Omit<Step, 'id' | 'dependency' | 'root'>): Step => ({
    // With the version in it, a step that was dismissed comes back for the root's next upgrade.
    id: [dependency.id, root.root, deployed, step.timing, step.title].join(' '),
    dependency: dependency.id,
    root: root.root,
    ...step,
  });
  const notices = inOrder(noticesOf(rollout, source, stages));
  const lines = new Set(source.commands.map((command) => commandLine(command, (path) => folders.fromRoot(path))));
  return {
    steps: [
      ...notices.map(({ title, text, when, timing }) => toStep({ title, text, when, timing, isCommand: false })),
      ...(source.notes ?? []).map((text) => toStep({ title: text, text, when: 'with', timing: '', isCommand: false })),
      ...[...lines].map((title) => toStep({ title, text: title, when: 'after', timing: '', isCommand: true })),
    ],
    manual: stages.flatMap(({ manual }) => manual),
  };
}

/** On the way through several releases, what comes after one of them is still before the last one's bump. */
function inOrder(notices: readonly Notice[]): (Notice & Pick<Step, 'timing'>)[] {
  const isLast = ({ upgrade, when }: Notice): boolean => !upgrade && when !== 'before';
  const sorted = notices.toSorted((a, b) => Number(isLast(a)) - Number(isLast(b)));
  const lastBefore = sorted.findLastIndex(({ when }) => when === 'before');
  return sorted.map((notice, index) => ({
    ...notice,
    when: index < lastBefore ? 'before' : notice.when,
    timing: notice.upgrade && !notice.isStop ? `${notice.when} ${releaseLabel(notice.upgrade)}` : '',
  }));
}
