import type { Ecosystem } from '../engine/ecosystem';
import type { LanguageEntry } from '../engine/language';
import { Lazy } from '../engine/lazy';

/** Each parser is loaded when the first file that needs it turns up. */

const TERRAFORM = /\.(tf|tofu)(\.json)?$/i;
const YAML = /\.(ya?ml|tpl|json|patch)$|\/Kustomization$/i;
const GO = /\.go$/i;
const GO_MOD = /\/go\.(mod|work)$/;
const SHELL = /\.(sh|bash|mk|ya?ml|dockerfile)$|\/((gnu)?makefile|(docker|container)file)(\.[\w.-]+)?$/i;

/** A kustomization can list a file of any name. No search finds such a file, but a fix may have to edit it too. */
export const YAML_LANGUAGE: LanguageEntry = {
  id: 'yaml',
  handles: (path) => YAML.test(path) && !TERRAFORM.test(path),
  implementation: new Lazy(async () => (await import('./yaml/language')).yaml),
};

export const LANGUAGES: readonly LanguageEntry[] = [
  {
    id: 'terraform',
    handles: (path) => TERRAFORM.test(path),
    implementation: new Lazy(async () => (await import('./terraform/language')).terraform),
  },
  {
    id: 'go',
    handles: (path) => GO.test(path),
    implementation: new Lazy(async () => (await import('./go/language')).go),
  },
  {
    id: 'go-mod',
    handles: (path) => GO_MOD.test(path),
    implementation: new Lazy(async () => (await import('./go/mod-language')).goMod),
  },
  YAML_LANGUAGE,
  {
    id: 'shell',
    handles: (path) => SHELL.test(path),
    implementation: new Lazy(async () => (await import('./shell/language')).shell),
  },
];

export const ECOSYSTEMS: Readonly<Record<string, Lazy<Ecosystem>>> = {
  terraform: new Lazy(async () => (await import('./terraform/ecosystem')).terraformProviders),
  go: new Lazy(async () => (await import('./go/ecosystem')).goModules),
  kubernetes: new Lazy(async () => (await import('./yaml/ecosystem')).kubernetesOperators),
};

export function isHandled(path: string): boolean {
  return LANGUAGES.some((language) => language.handles(path));
}
