import { defineKind, type RuleContext } from '../../../engine/check/kind';
import { goLineFollows } from '../../go/semantics/modules';
import { isCiFile, jobsOf, type Job, type Setting, type Step } from '../semantics/ci-jobs';
import {
  goInImage,
  goMinimumSchema,
  hitsOnOldGo,
  IMAGE_TRIGGERS,
  type GoBuild,
  type GoInstall,
} from '../semantics/go-installs';
import { useOfModule, type Certainty } from '../semantics/module-use';
import { pinIn } from '../semantics/pins';
import type { Traced } from '../semantics/traced-text';

const SETUP_GO = 'actions/setup-go@';
/** A range such as `^1.21` lets the action take a newer release. */
const ONE_RELEASE = /^[~v]?(?<version>1\.\d+(?:\.\d+)?)(?:\.x)?$/d;
/** From this release on, the action sets `GOTOOLCHAIN=local`. */
const FIRST_LOCAL_ACTION = 6;

export const goJobMinimum = defineKind({
  name: 'go-job-minimum',
  description:
    'Finds a CI job that builds the module with too old a Go, from `actions/setup-go` or an image. The fix raises it.',
  schema: goMinimumSchema,
  triggers: () => [[SETUP_GO, ...IMAGE_TRIGGERS]],
  concerns: (context, path) => isCiFile(path) && goLineFollows(context),
  check(context, spec) {
    const builds = jobsOf(context.project, context.file, context.module).flatMap((job) => buildsIn(context, job));
    return hitsOnOldGo(context, spec, builds);
  },
});

/** The image's Go serves the steps before the first `setup-go`, and each `setup-go` those up to the next. */
function buildsIn(context: RuleContext, { image, steps, text }: Job): GoBuild[] {
  const setUps = steps.flatMap(({ uses }, index) => (uses.includes(SETUP_GO) ? index : []));
  return [-1, ...setUps].flatMap((index, position) => {
    const use = useBy(context, steps.slice(index + 1, setUps[position]));
    const step = steps[index];
    const installs = step ? installedBy(step) : installsIn(image, goInImage);
    return use ? installs.map((install) => ({ ...install, use, text })) : [];
  });
}

function useBy({ project, module }: RuleContext, steps: readonly Step[]): Certainty | undefined {
  const uses = steps.map(({ isInModule, commands }) => isInModule && useOfModule(project, module, commands));
  if (uses.includes('certain')) return 'certain';
  const runsGoAction = steps.some(({ isInModule, uses }) => isInModule && /golangci|goreleaser|govulncheck/.test(uses));
  return runsGoAction || uses.includes('likely') ? 'likely' : undefined;
}

function installedBy(step: Step): GoInstall[] {
  const release = /[@#]\s*v(\d+)/.exec(step.uses)?.[1];
  const downloadsToolchain = release === undefined ? 'unknown' : Number(release) < FIRST_LOCAL_ACTION;
  return installsIn(step.input('go-version'), (value, setting) => {
    const pin = pinIn(value, ONE_RELEASE, setting);
    return pin && { pin, downloadsToolchain };
  });
}

function installsIn(
  setting: Setting | undefined,
  read: (value: Traced, setting: Setting) => GoInstall | undefined,
): GoInstall[] {
  const installs = setting?.values.flatMap((value) => read(value, setting) ?? []) ?? [];
  if (setting?.values.length === 1) return installs;
  return installs.map((install) => ({ ...install, noFix: 'Take this version out of the matrix, or replace it.' }));
}
