import type { Language } from '../../engine/check/language';
import { isYamlFile } from '../file-types';
import { validateRewrite } from './edits/validate';
import { apiVersionRemoved } from './kinds/api-version-removed';
import { FIELD_KINDS } from './kinds/field-kinds';
import { secretValues } from './kinds/secret-values';
import { contentsOf } from './semantics/objects/objects';
import { commentAbove, findComments } from './syntax/comments';
import { streamOf } from './syntax/document';

export const yaml: Language = {
  id: 'yaml',
  handles: isYamlFile,
  kinds: [...FIELD_KINDS, apiVersionRemoved],

  /** A document that no rule could match is not parsed, so its syntax errors are not reported. */
  problems(project, path) {
    const prefilter = project.settings(path).catalog.prefilter('yaml');
    const { documents } = project.get(streamOf, path);
    // The engine asks only about a file that some rule could match.
    return documents
      .filter(({ text }) => documents.length === 1 || prefilter.hasCandidate(text))
      .flatMap((document) => contentsOf(document).problems);
  },

  comments: findComments,
  commentAbove,
  secrets: secretValues,
  validate: validateRewrite,
};
