import type { Ecosystem } from '../engine/check/ecosystem';
import { goModules } from './go/ecosystem';
import { kubernetesOperators } from './kubernetes/ecosystem';
import { withGoModules } from './operator-modules';
import { terraformProviders } from './terraform/ecosystem';

/** By the name that a dependency gives as its `ecosystem`. */
export const ECOSYSTEMS: Readonly<Record<string, Ecosystem>> = {
  terraform: terraformProviders,
  go: goModules,
  kubernetes: withGoModules(kubernetesOperators, goModules),
};
