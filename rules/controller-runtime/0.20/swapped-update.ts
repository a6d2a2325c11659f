import {
  defineRule,
  Draft,
  destinationOf,
  fileOf,
  hitAt,
  callOf,
  parametersOf,
  type Node,
  usesOfName,
} from '../../../server/src/languages/go/api';
import { customMethodsIn } from '../shared/webhooks/custom-methods';
import { ADMISSION } from '../shared/webhooks/library';

type Age = 'old' | 'new';

/** The library passes the old object first. The old method had the new one first, as its receiver. */
export default defineRule({
  triggers: () => [['ValidateUpdate'], [ADMISSION]],
  *check(context) {
    for (const method of customMethodsIn(fileOf(context), ['ValidateUpdate'])) {
      const [, first, second] = parametersOf(method).map(({ name }) => name);
      if (!first || !second) continue;
      const [firstAge, secondAge] = [ageOf(first), ageOf(second)];
      if (firstAge === 'old' || secondAge === 'new' || (!firstAge && !secondAge)) continue;
      const edits = new Draft().replace(first, second.text).replace(second, first.text).edits();
      const title = 'Swap the two parameters, but updates that pass today may be denied';
      yield hitAt(firstAge ? first : second, { title, safety: 'review', edits });
    }
  },
});

/** What the method takes a parameter for: by how it is forwarded, else by the variable it is cast to, else by name. */
function ageOf(parameter: Node): Age | undefined {
  const casts = usesOfName(parameter).flatMap((use) => use.as('operand', 'type_assertion_expression') ?? []);
  const variables = casts.flatMap((cast) => destinationOf(cast) ?? []);
  const values = [...casts, ...variables.flatMap(usesOfName)];
  const callsOldMethod = values.some((value) => {
    const name = value.as('operand', 'selector_expression')?.child('field');
    return name?.text === 'ValidateUpdate' && callOf(name)?.list('arguments').length === 1;
  });
  if (callsOldMethod) return 'new';
  const ages = new Set(variables.flatMap((variable) => ageByName(variable.text) ?? []));
  return ages.size > 1 ? undefined : ([...ages][0] ?? ageByName(parameter.text));
}

function ageByName(name: string): Age | undefined {
  const words = name.split(/(?=[A-Z])|_/).map((word) => word.toLowerCase());
  const [old, fresh] = [/^(old(obj)?|prev(ious)?)$/, /^(new(obj)?|updated)$/].map((age) =>
    words.some((word) => age.test(word)),
  );
  if (old === fresh) return undefined;
  return old ? 'old' : 'new';
}
