import type { Language } from '../engine/check/language';
import { go, goMod } from './go/language';
import { shell } from './shell/language';
import { terraform } from './terraform/language';
import { yaml } from './yaml/language';

/** A CI file is both YAML and shell. The first language of a file reads its comments and validates its edits. */
export const LANGUAGES: readonly Language[] = [terraform, go, goMod, yaml, shell];
