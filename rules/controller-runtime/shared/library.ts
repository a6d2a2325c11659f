/** The names in controller-runtime that the rules of several upgrades need. */

export const ROOT = 'sigs.k8s.io/controller-runtime';
export const WEBHOOK = `${ROOT}/pkg/webhook`;
export const ADMISSION = `${WEBHOOK}/admission`;

/** The packages that fixes name, by their usual names. */
export const IMPORTS = {
  admission: ADMISSION,
  builder: `${ROOT}/pkg/builder`,
  cache: `${ROOT}/pkg/cache`,
  client: `${ROOT}/pkg/client`,
  context: 'context',
  event: `${ROOT}/pkg/event`,
  fmt: 'fmt',
  handler: `${ROOT}/pkg/handler`,
  reconcile: `${ROOT}/pkg/reconcile`,
  runtime: 'k8s.io/apimachinery/pkg/runtime',
  source: `${ROOT}/pkg/source`,
  workqueue: 'k8s.io/client-go/util/workqueue',
} as const;

export const NEW_MANAGER = [`${ROOT}.NewManager`, `${ROOT}/pkg/manager.New`];
/** The types of a manager, as `Type.isOneOf` takes them. */
export const MANAGER = [`${ROOT}.Manager`, `${ROOT}/pkg/manager.Manager`, ...NEW_MANAGER.map((name) => `${name}()`)];

/** The types of objects whose kind is set at run time. */
export const ANY_KIND = /^(Unstructured|PartialObjectMetadata)(List)?$/;

/** The two kinds of admission webhook, by the word that the library's names share. */
export const ROLES = ['Defaulter', 'Validator'] as const;
export type Role = (typeof ROLES)[number];

export const METHODS: Readonly<Record<Role, readonly [string, ...string[]]>> = {
  Defaulter: ['Default'],
  Validator: ['ValidateCreate', 'ValidateUpdate', 'ValidateDelete'],
};

/** A name that both `webhook` and `admission` export. */
export function inBothPackages(name: string): string[] {
  return [`${WEBHOOK}.${name}`, `${ADMISSION}.${name}`];
}

export const PRUNING_OPTION = 'admission.DefaulterRemoveUnknownOrOmitableFields';
