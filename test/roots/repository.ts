import fc from 'fast-check';
import semver from 'semver';
import { versions } from '../cli/samples';
import type { Files } from '../support/memory';
import { accepts, SHAPES } from './shapes';

/** Random repositories of Terraform roots that share modules, and what Terraform would make of them. */

const RELEASES = ['4.50.0', '4.84.0', '4.85.0', '5.10.0', '5.42.0', '5.45.2', '6.49.2', '6.50.0', '7.45.0', '8.0.0'];
const STARTS = ['4.50.0', '4.84.0', '4.84.0', '5.10.0', '5.42.0', '5.42.0', '6.49.2'];
const MODULES = ['modules/a', 'modules/b', 'modules/b/inner', 'vendor/c'];
export const ROOTS = ['envs/dev', 'envs/stage', 'envs/prod'];

const lock = (release: string) => `provider "registry.terraform.io/hashicorp/google" {\n  version = "${release}"\n}\n`;

const contents = (fewest: number) =>
  fc.record({
    resources: fc.shuffledSubarray(Object.keys(SHAPES), { minLength: fewest }),
    // Most roots share a module, and few call the vendored one, whose breaks hold every bump.
    calls: fc.constantFrom([], [0], [0], [0], [0, 1], [0, 1], [1], [2], [0, 3]).map((at) => at.map((i) => MODULES[i]!)),
  });
const rootPlan = fc.record({
  contents: contents(0),
  release: fc.constantFrom(...STARTS),
  pin: fc.constantFrom('exact', 'pessimistic', 'range', 'lock', 'locked range'),
});
const modulePlan = fc.record({
  contents: contents(3),
  pin: fc.constantFrom('none', 'none', 'floor', 'range', 'pessimistic'),
});

function pinFiles(pin: string, release: string): Files {
  const { major, minor } = semver.parse(release)!;
  const range = { 'versions.tf': versions(`>= ${major}.${minor}, < ${major + 1}`) };
  const locked = { '.terraform.lock.hcl': lock(release) };
  if (pin === 'exact') return { 'versions.tf': versions(release) };
  if (pin === 'pessimistic') return { 'versions.tf': versions(`~> ${major}.${minor}`) };
  return pin === 'range' ? range : pin === 'lock' ? locked : { ...range, ...locked };
}

/** Every root is valid to begin with. */
export const repositories = fc
  .tuple(fc.array(rootPlan, { minLength: 2, maxLength: 3 }), fc.array(modulePlan, { minLength: 4, maxLength: 4 }))
  .map(([rootPlans, modulePlans]): Files => {
    const files: Files = {};
    const add = (directory: string, more: Files) => {
      for (const [name, text] of Object.entries(more)) files[`${directory}/${name}`] = text;
    };
    const plans = new Map<string, { resources: string[]; calls: string[] }>([
      ...rootPlans.map((plan, index) => [ROOTS[index]!, plan.contents] as const),
      ...modulePlans.map((plan, index) => [MODULES[index]!, plan.contents] as const),
    ]);
    for (const [directory, { calls }] of plans) {
      const up = '../'.repeat(directory.split('/').length);
      const later = calls.filter((module) => MODULES.indexOf(module) > MODULES.indexOf(directory));
      add(directory, {
        'main.tf': later.map((module, index) => `module "m${index}" {\n  source = "${up}${module}"\n}\n`).join(''),
      });
    }
    rootPlans.forEach(({ pin, release }, index) => add(ROOTS[index]!, pinFiles(pin, release)));

    const users = (directory: string) =>
      rootPlans.filter((_, index) => modulesOf(files, ROOTS[index]!).includes(directory)).map(({ release }) => release);
    for (const [directory, { resources }] of plans) {
      for (const name of resources) {
        const shape = SHAPES[name]!.find((form) => users(directory).every((release) => accepts(release, form)));
        if (shape) add(directory, { [`${name}.tf`]: shape.text });
      }
    }
    modulePlans.forEach(({ pin }, index) => {
      const majors = users(MODULES[index]!).map((release) => semver.major(release));
      const [low, high] = [Math.min(...majors), Math.max(...majors)];
      if (pin === 'none' || majors.length === 0) return;
      const bounded = pin === 'pessimistic' && low === high ? `~> ${low}.0` : `>= ${low}.0, < ${high + 1}`;
      add(MODULES[index]!, { 'versions.tf': versions(pin === 'floor' ? `>= ${low}.0` : bounded) });
    });
    return files;
  });

/** A root and the modules that it calls. */
export function modulesOf(files: Files, root: string): string[] {
  const modules = new Set([root]);
  for (const module of modules) {
    for (const [, called] of files[`${module}/main.tf`]!.matchAll(/source = "(?:\.\.\/)+(.*)"/g)) modules.add(called!);
  }
  return [...modules];
}

function allowedReleases(files: Files, root: string): string[] {
  const terms = modulesOf(files, root).flatMap(
    (module) => /version = "(.*)"/.exec(files[`${module}/versions.tf`] ?? '')?.[1]!.split(',') ?? [],
  );
  const allows = (release: string, term: string) => {
    const [, operator = '', written = ''] = /^\s*([~<>=]*)\s*(\S+)/.exec(term)!;
    const version = semver.coerce(written)!.version;
    return semver.satisfies(
      release,
      operator === '~>' ? (written.split('.').length > 2 ? '~' : '^') + version : operator + version,
    );
  };
  return RELEASES.filter((release) => terms.every((term) => allows(release, term)));
}

/** The release that `terraform init` takes, or undefined if it fails. */
export function releaseOf(files: Files, root: string): string | undefined {
  const locked = /version = "(.*)"/.exec(files[`${root}/.terraform.lock.hcl`] ?? '')?.[1];
  return allowedReleases(files, root).findLast((release) => release === (locked ?? release));
}

/** What `terraform init -upgrade` writes. With no upper bound, the user is told to hold it to the goal's major. */
export function upgradedLock(files: Files, root: string, goal: string): Files {
  const release = allowedReleases(files, root).findLast((allowed) => semver.major(allowed) <= semver.major(goal));
  const name = `${root}/.terraform.lock.hcl`;
  return name in files && release ? { [name]: lock(release) } : {};
}
