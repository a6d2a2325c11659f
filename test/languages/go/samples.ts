import { check, type Files, type RunOptions } from '../../support/memory';

export const LIBRARY = 'sigs.k8s.io/controller-runtime';
export const UPGRADE = { upgrades: ['controller-runtime-0.20'] };

export const goMod = (version = 'v0.19.7', module = 'example.com/shop') =>
  `module ${module}\n\ngo 1.26.0\n\nrequire ${LIBRARY} ${version}\n`;

/** An API type with an old defaulter that the builder finds by itself. */
export const WEBHOOK = `package v1

import (
	ctrl "${LIBRARY}"
	"${LIBRARY}/pkg/webhook"
)

type Cart struct{}

func (c *Cart) Setup(mgr ctrl.Manager) error {
	return ctrl.NewWebhookManagedBy(mgr).For(c).Complete()
}

var _ webhook.Defaulter = &Cart{}

func (c *Cart) Default() {}
`;
export const WEBHOOK_FINDINGS = ['implicit-webhook', 'defaulter-interface'];

/** The names of the rules that hit, and the files that were not fully checked. */
export async function outcome(files: Files, options?: RunOptions) {
  const { findings, skipped } = await check({ 'go.mod': goMod(), ...files }, options);
  return { rules: findings.map(({ name }) => name), skipped: [...new Set(skipped.map(({ file }) => file))] };
}
