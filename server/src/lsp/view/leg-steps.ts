import { rootKey } from '../../engine/check/roots';
import { planBumps } from '../../engine/fix/bump';
import { unlessSkipped } from '../../engine/model/errors';
import { groupBy } from '../../engine/model/group-by';
import { ancestors, directoryOf } from '../../engine/text/paths';
import { isHandled } from '../../languages/file-types';
import { Rollout } from '../../report/rollout';
import { openSteps, pendingRuns } from '../follow-ups';
import type { ServerState } from '../server-state';
import { stepsOf, type RootSteps, type StepSource } from '../steps';
import { currentLeg, type Leg } from './legs';
import { sharedNext } from './root-status';

/** What some legs take outside the files: by the runs of fixes that were applied, and by the files as they are. */
export function stepsOfLegs(state: ServerState, legs: readonly Leg[]): RootSteps {
  const { project, checker } = state.analysis;
  const { earlier } = checker.selection;
  const files = { project, paths: filesOf(state, legs) };
  const rollouts = {
    'under-way': new Rollout(files, { earlier, onlyCrossed: true }),
    ahead: new Rollout(files, {}),
  };
  const applied = groupBy(
    pendingRuns(state).flatMap(({ steps }) => steps),
    ({ dependency, root }) => rootKey({ id: dependency }, root),
  );
  const all = legs.map((leg) => {
    const { dependency, root } = leg.status;
    const rollout = rollouts[leg.kind];
    const history = leg.kind === 'under-way' ? earlier : undefined;
    const { steps, manual } = stepsOf(sourceOf(state, leg, rollout), rollout, history, state.folders);
    const recorded = currentLeg(leg.status).kind === leg.kind ? applied.get(rootKey(dependency, root.root)) : [];
    return { steps: [...(recorded ?? []), ...steps], manual };
  });
  return {
    steps: openSteps(
      state,
      all.flatMap(({ steps }) => steps),
    ),
    manual: [...new Set(all.flatMap(({ manual }) => manual))],
  };
}

function sourceOf({ analysis }: ServerState, { kind, status, findings }: Leg, rollout: Rollout): StepSource {
  const move = rollout.moveOf(status, kind === 'ahead' ? sharedNext([status])?.target : undefined);
  const upgrade = move?.upgrades.at(-1);
  const version = status.root.minimum;
  // A pin that was raised by hand still needs its lock file refreshed.
  const goals = kind === 'under-way' && upgrade && version ? [{ ...status, upgrade, version }] : [];
  return {
    use: status,
    moves: move ? [move] : [],
    passes: move?.upgrades.slice(0, -1) ?? [],
    fixed: findings,
    left: [],
    commands: unlessSkipped(() => planBumps(analysis.project, goals))?.flatMap(({ commands }) => commands) ?? [],
  };
}

/** The files in which the names that a step depends on are looked for. */
function filesOf({ listing }: ServerState, legs: readonly Leg[]): string[] {
  const directories = new Set(
    legs.map(({ status: { root } }) => (isHandled(root.root) ? directoryOf(root.root) : root.root)),
  );
  const within = [...groupBy(listing.files, directoryOf)]
    .filter(([directory]) => [...ancestors(directory)].some((it) => directories.has(it)))
    .flatMap(([, paths]) => paths);
  return [...new Set([...within, ...legs.flatMap(({ status }) => status.paths)])];
}
