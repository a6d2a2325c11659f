import { goKinds, goModKinds } from './go/schema';
import type { KindSchema } from './kind-schema';
import { shellKinds } from './shell/schema';
import { terraformKinds } from './terraform/schema';
import { yamlKinds } from './yaml/schema';

export const KIND_SCHEMAS: Readonly<Record<string, Readonly<Record<string, KindSchema>>>> = {
  terraform: terraformKinds,
  go: goKinds,
  'go-mod': goModKinds,
  yaml: yamlKinds,
  shell: shellKinds,
};

/** The language of a rule that names none. */
export const LANGUAGE_OF_ECOSYSTEM = { terraform: 'terraform', go: 'go', kubernetes: 'yaml' } as const;
