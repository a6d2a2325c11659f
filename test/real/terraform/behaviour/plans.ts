import type { Files } from '../../../support/memory';
import { inFolders, withTerraform } from '../tool';

/** Stands for a value that is known only after apply. */
export const UNKNOWN = Symbol('unknown');

/** A resource, data source or output in a plan. */
export interface Planned {
  values: unknown;
  /** The paths that force a replacement, without their indexes. */
  replacedFor: string[];
  /** How state would hold it, if it is a resource of the provider. */
  stored?: { type: string; name: string; index?: string | number; schemaVersion: number };
}

/** By address. */
export type Plan = Record<string, Planned>;

export interface Job {
  files: Files;
  /** A creation plan whose objects exist already. */
  existing?: Plan;
}

interface Change {
  actions: string[];
  after: unknown;
  after_unknown: unknown;
  replace_paths?: unknown[][];
}

interface PlanJson {
  resource_changes?: { address: string; mode: string; type: string; name: string; index?: string; change: Change }[];
  output_changes?: Record<string, Change>;
  planned_values: { root_module: { child_modules?: { resources?: { address: string; schema_version: number }[] }[] } };
}

/** What `sealed.sh` gives the provider, and so what the cloud would report for a resource that leaves them out. */
const PROVIDER_DEFAULTS: Record<string, string> = { project: 'shop', region: 'europe-west1', zone: 'europe-west1-b' };
/** Terraform's time grows faster than the number of modules. */
const BATCH = 250;

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const dotted = (steps: unknown[]) => steps.filter((step) => typeof step === 'string').join('.');

function withUnknowns(value: unknown, unknown: unknown): unknown {
  if (unknown === true) return UNKNOWN;
  if (Array.isArray(value) && Array.isArray(unknown)) return value.map((item, at) => withUnknowns(item, unknown[at]));
  if (!isObject(value) || !isObject(unknown)) return value;
  const keys = Object.keys({ ...value, ...unknown });
  return Object.fromEntries(keys.map((key) => [key, withUnknowns(value[key], unknown[key])]));
}

/** Values that only the cloud knows are missing from this state. */
function stateOf(jobs: Map<string, Job>): string {
  const resources = new Map<string, { instances: unknown[] }>();
  for (const [module, { existing = {} }] of jobs) {
    for (const [address, { values, stored }] of Object.entries(existing)) {
      if (!stored) continue;
      const { type, name, index, schemaVersion } = stored;
      const known = Object.entries(values as object).map(([key, value]) => [
        key,
        value === UNKNOWN ? { ...PROVIDER_DEFAULTS, id: address }[key] : value,
      ]);
      const provider = 'provider["registry.terraform.io/hashicorp/google"]';
      const fresh = { module: `module.${module}`, mode: 'managed', type, name, provider, instances: [] };
      const resource = resources.get(`${module}.${type}.${name}`) ?? fresh;
      resource.instances.push({
        index_key: index,
        schema_version: schemaVersion,
        attributes: Object.fromEntries(known),
      });
      resources.set(`${module}.${type}.${name}`, resource);
    }
  }
  const state = { version: 4, terraform_version: '1.0.0', serial: 1, lineage: 'made-up' };
  return JSON.stringify({ ...state, resources: [...resources.values()] });
}

function rootOf(jobs: Map<string, Job>): Files {
  const calls = [...jobs.keys()].map(
    (name) =>
      `module "${name}" { source = "./${name}" }\noutput "${name}" {\nvalue = module.${name}\nsensitive = true\n}\n`,
  );
  return { 'main.tf': calls.join(''), 'terraform.tfstate': stateOf(jobs) };
}

function plansIn(json: PlanJson): Map<string, Plan> {
  const plans = new Map<string, Plan>();
  const modules = json.planned_values.root_module.child_modules ?? [];
  const versions = new Map(
    modules.flatMap(({ resources = [] }) => resources.map((it) => [it.address, it.schema_version])),
  );
  for (const [module, { after, after_unknown }] of Object.entries(json.output_changes ?? {})) {
    const outputs = Object.entries(withUnknowns(after, after_unknown) ?? {});
    plans.set(
      module,
      Object.fromEntries(outputs.map(([name, values]) => [`output.${name}`, { values, replacedFor: [] }])),
    );
  }
  for (const { address, mode, type, name, index, change } of json.resource_changes ?? []) {
    if (!type.startsWith('google_') || change.after === null) continue;
    const [, module, inner] = /^module\.(\w+)\.(.*)$/s.exec(address)!;
    plans.get(module!)![inner!] = {
      values: withUnknowns(change.after, change.after_unknown),
      replacedFor: change.actions.includes('delete') ? (change.replace_paths ?? [[]]).map(dotted) : [],
      stored: mode === 'managed' ? { type, name, index, schemaVersion: versions.get(address)! } : undefined,
    };
  }
  return plans;
}

/** The first error of each module, from Terraform's machine-readable log. */
function errorsIn(log: string): Map<string, string> {
  const errors = new Map<string, string>();
  for (const line of log.split('\n').filter((text) => text.startsWith('{"@level":"error"'))) {
    const { diagnostic } = JSON.parse(line) as {
      diagnostic: { summary: string; detail: string; address?: string; range?: { filename: string } };
    };
    const text = `${diagnostic.summary}: ${diagnostic.detail}`;
    const module = /\b(job\d+)\b/.exec(`${diagnostic.address} ${diagnostic.range?.filename} ${text}`)?.[1];
    if (module === undefined) throw new Error(text);
    if (!errors.has(module)) errors.set(module, text);
  }
  return errors;
}

async function planBatch(jobs: Job[], release: string): Promise<(Plan | string)[]> {
  const pending = new Map(jobs.map((job, index) => [`job${index}`, job]));
  const results = new Map<string, Plan | string>();
  const modules = inFolders(Object.fromEntries([...pending].map(([name, { files }]) => [name, files])));
  await withTerraform({ ...modules, ...rootOf(pending) }, { name: 'google', version: release }, async (terraform) => {
    await terraform.run(['get', '-no-color']);
    // One error fails the whole plan, so the modules that have one are left out of the next.
    while (pending.size > 0) {
      terraform.write(rootOf(pending));
      const errors = errorsIn(
        await terraform.runSealed(['plan', '-refresh=false', '-input=false', '-json', '-out=plan']),
      );
      for (const [name, error] of errors) {
        results.set(name, error);
        pending.delete(name);
      }
      if (errors.size > 0) continue;
      const plans = plansIn(JSON.parse(await terraform.runSealed(['show', '-json', 'plan'])) as PlanJson);
      for (const name of pending.keys()) results.set(name, plans.get(name)!);
      break;
    }
  });
  return jobs.map((_, index) => results.get(`job${index}`)!);
}

/** Each job's plan, or its error. They are called from one root, because a provider takes seconds to start. */
export async function planAll(jobs: Job[], release: string): Promise<Map<Job, Plan | string>> {
  const results: (Plan | string)[] = [];
  for (let first = 0; first < jobs.length; first += BATCH) {
    results.push(...(await planBatch(jobs.slice(first, first + BATCH), release)));
  }
  return new Map(jobs.map((job, index) => [job, results[index]!]));
}
