/** The names in controller-runtime that the rules of several upgrades need. */

export const ROOT = 'sigs.k8s.io/controller-runtime';
export const WEBHOOK = `${ROOT}/pkg/webhook`;
export const ADMISSION = `${WEBHOOK}/admission`;

export const IMPORTS = {
  admission: ADMISSION,
  builder: `${ROOT}/pkg/builder`,
  client: `${ROOT}/pkg/client`,
  context: 'context',
  fmt: 'fmt',
  handler: `${ROOT}/pkg/handler`,
  reconcile: `${ROOT}/pkg/reconcile`,
  runtime: 'k8s.io/apimachinery/pkg/runtime',
  source: `${ROOT}/pkg/source`,
  workqueue: 'k8s.io/client-go/util/workqueue',
} as const;

export const CONTEXT = 'context.Context';
export const OBJECT = `${IMPORTS.runtime}.Object`;
export const OBJECT_META = 'k8s.io/apimachinery/pkg/apis/meta/v1.ObjectMeta';
export const WARNINGS = `${ADMISSION}.Warnings`;

/** The two kinds of admission webhook, by the word that the library's names share. */
export const ROLES = ['Defaulter', 'Validator'] as const;
export type Role = (typeof ROLES)[number];

export const METHODS: Readonly<Record<Role, readonly string[]>> = {
  Defaulter: ['Default'],
  Validator: ['ValidateCreate', 'ValidateUpdate', 'ValidateDelete'],
};

/** A name that both `webhook` and `admission` export. */
export function inBothPackages(name: string): string[] {
  return [`${WEBHOOK}.${name}`, `${ADMISSION}.${name}`];
}

export const PRUNING_OPTION = 'admission.DefaulterRemoveUnknownOrOmitableFields';
