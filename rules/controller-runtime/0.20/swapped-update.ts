import * as go from '../../../server/src/languages/go/api';
import { ADMISSION } from '../shared/library';
import { customMethodsAmong } from '../shared/webhooks/methods';

type Age = 'old' | 'new';

/** The library passes the old object first. The old method had the new one first, as its receiver. */
export default go.defineRule({
  triggers: () => [['ValidateUpdate'], [ADMISSION]],
  *check({ file }) {
    for (const method of customMethodsAmong(file.methods('ValidateUpdate'))) {
      const [, first, second] = method.parameters().map(({ name }) => name);
      if (!first || !second) continue;
      const [firstAge, secondAge] = [ageOf(first), ageOf(second)];
      if (firstAge === 'old' || secondAge === 'new' || (!firstAge && !secondAge)) continue;
      const edits = new go.Edits().replace(first, second.text).replace(second, first.text);
      const risk = 'updates that pass today may be denied';
      yield { at: firstAge ? first : second, fix: { title: 'Swap the two parameters', risk, edits, validFrom: 'any' } };
    }
  },
});

/** What the method takes a parameter for: by how it is forwarded, else by the variable it is cast to, else by name. */
function ageOf(parameter: go.Node): Age | undefined {
  const casts = go.usesOf(parameter).flatMap((use) => use.as('operand', 'type_assertion_expression') ?? []);
  const variables = casts.flatMap((cast) => go.destinationOf(cast) ?? []);
  const selected = [...casts, ...variables.flatMap(go.usesOf)].map((value) => value.selectedName);
  if (selected.some((name) => name?.text === 'ValidateUpdate' && name.call?.list('arguments').length === 1))
    return 'new';
  const ages = new Set(variables.flatMap((variable) => ageByName(variable.text) ?? []));
  return ages.size > 1 ? undefined : ([...ages][0] ?? ageByName(parameter.text));
}

function ageByName(name: string): Age | undefined {
  const words = name.split(/(?=[A-Z])|_/);
  const isOld = words.some((word) => /^(old(obj)?|prev(ious)?)$/i.test(word));
  const isNew = words.some((word) => /^(new(obj)?|updated)$/i.test(word));
  if (isOld === isNew) return undefined;
  return isOld ? 'old' : 'new';
}
