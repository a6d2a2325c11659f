import * as go from '../../../server/src/languages/go/api';
import { API, importsARelease, referencesInto } from '../shared/go-api';

const ARM_NAME = /_ARM($|_)/;

export default go.defineRule({
  triggers: () => [[API], ['_ARM']],
  check(context) {
    const { file } = context;
    const imported = importsARelease(context) ? file.imports.filter(({ path }) => path.startsWith(API)) : [];
    return imported
      .flatMap(({ path }) => referencesInto(file, path, (name) => ARM_NAME.test(name)))
      .map((at) => ({ at }));
  },
});
