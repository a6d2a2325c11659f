import type { Check } from '../../../engine/check/kind';
import { childScopes, declarationsOf, holdersOf, isDynamic, rootScope, splitPath } from '../module/scopes';
import type { Spec } from '../schema';
import { applicability, truthOf } from './conditions';
import { definitions } from './removed';

export const present: Check<Spec<'present'>> = (context, { path, ...spec }) => {
  if (path !== undefined) {
    const { name } = splitPath(path);
    return definitions(context, { ...spec, path }, (scope, item) => {
      // JSON writes both forms alike.
      const form = scope.declaration.document.syntax === 'json' ? undefined : 'type' in item ? 'block' : 'argument';
      if (spec.form !== undefined && spec.form !== form) return undefined;
      return truthOf(scope, { path: name }) !== 'no' && applicability(scope, spec) ? [] : undefined;
    });
  }
  return declarationsOf(context, spec)
    .map(rootScope)
    .filter((scope) => applicability(scope, spec))
    .map(({ head, declaration }) => ({ span: head, subject: declaration.address }));
};

export const tooManyBlocks: Check<Spec<'too-many-blocks'>> = (context, spec) =>
  holdersOf(context, spec).flatMap((scope) =>
    childScopes(scope, splitPath(spec.path).name)
      .filter((child) => !isDynamic(child))
      .slice(spec.maxItems, spec.maxItems + 1)
      .map(({ head }) => ({ span: head, subject: scope.declaration.address })),
  );
