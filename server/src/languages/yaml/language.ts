import type { Check } from '../../engine/check/kind';
import type { Language } from '../../engine/check/language';
import { isYamlFile } from '../file-types';
import { objection } from './gate';
import { apiVersion } from './kinds/api-version';
import { FIELD_KINDS } from './kinds/field-kinds';
import { contentsOf } from './objects/objects';
import { yamlKinds } from './schema';
import { secretValues } from './secret-values';
import { commentAbove, findComments } from './syntax/comments';
import { streamOf } from './syntax/document';

export const yaml: Language = {
  id: 'yaml',
  handles: isYamlFile,
  kinds: Object.entries(yamlKinds).map(([name, kind]) => ({
    name,
    ...kind,
    check: (FIELD_KINDS[name] ?? apiVersion) as Check,
  })),

  /** A document that no rule could match is not parsed, so what is wrong with it is nobody's concern here. */
  problems(project, path) {
    const prefilter = project.settings(path).catalog.prefilter('yaml');
    const { documents } = project.get(streamOf, path);
    // The engine asks only about a file that some rule could match.
    return documents
      .filter(({ text }) => documents.length === 1 || prefilter.candidates(text).length > 0)
      .flatMap((document) => contentsOf(document).problems);
  },

  comments: findComments,
  commentAbove,
  secrets: secretValues,
  validate(rewrite) {
    const reason = objection(rewrite);
    return reason === undefined ? undefined : { reason };
  },
};
