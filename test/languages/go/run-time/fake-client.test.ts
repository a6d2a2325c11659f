import { describe, test } from 'vitest';
import { marksChecker, type Program } from './marks';

const expectMarks = marksChecker(/fake-client/, 'v0.14.6', { upgrades: ['controller-runtime-0.15'] });
const build = (objects: string) => `c := fake.NewClientBuilder().WithObjects(${objects}).Build()`;

describe('a status write', () => {
  const [CERTAIN, POSSIBLE] = ['// expect: fake-client-status', '// expect: fake-client-status?'];
  const withTest = (code: string) => ({
    'lib/a.go': 'type Order struct{}\ntype Cart struct{}',
    'a.go': 'func finish(c client.Client, order *lib.Order) error { return c.Status().Patch(ctx, order, patch) }',
    'b.go': 'func run(c client.Client) { finish(c, nil) }',
    'a_test.go': code,
  });
  const testing = (code: string) => withTest(`func Test() {\n${code}\nrun(c)\n}`);

  test.each<[string, Program]>([
    ['fails in the test itself', testing(`${build('')} ${CERTAIN}\nmust(c.Status().Update(ctx, &foreign.Route{}))`)],
    ['may fail in the code under test', testing(`${build('&lib.Order{}')} ${POSSIBLE}`)],
    ['may fail for an object that is created later', testing(`${build('')} ${POSSIBLE}\nc.Create(ctx, &lib.Order{})`)],
    ['may fail without a builder', testing(`fake.NewFakeClient(&lib.Order{}) ${POSSIBLE}`)],
    [
      'may fail behind a helper',
      withTest(
        `func with(objects ...client.Object) { ${build('objects...')} } ${POSSIBLE}\nfunc Test() { with(nil, &lib.Order{}) }`,
      ),
    ],
    ['does not concern a test of other code', withTest(`func Test() { ${build('&lib.Order{}')}; count(c) }`)],
    ['does not concern another type', testing(build('&lib.Cart{}'))],
    ['works for a built-in type', testing(`${build('')}\nmust(c.Status().Update(ctx, &corev1.Pod{}))`)],
    ['works once it is declared', testing(build('&lib.Order{}).WithStatusSubresource(&lib.Order{}'))],
    ['may be declared by other code', testing('finishBuilding(fake.NewClientBuilder().WithObjects(&lib.Order{}))')],
  ])('%s', async (_, program) => void (await expectMarks(program)));
});

describe('an object that is being deleted', () => {
  const MARK = '// expect: fake-client-deletion-timestamp';
  const pod = (more = '', time = '&now') =>
    `&corev1.Pod{ObjectMeta: metav1.ObjectMeta{DeletionTimestamp: ${time}${more}}}`;
  const testing = (...lines: string[]) => ({ 'a_test.go': `func Test() {\n${lines.join('\n')}\n}` });

  test.each<[string, Program]>([
    [
      'a table',
      testing(
        'rows := []struct{ given, wanted []client.Object }{',
        `{given: []client.Object{${pod()}}}, ${MARK}`,
        `{wanted: []client.Object{${pod()}}},`,
        '}',
        `for _, row := range rows { t.Run("", func() { ${build('row.given...')} }) }`,
      ),
    ],
    ['an assignment', testing('pod := &corev1.Pod{}', `pod.DeletionTimestamp = &now ${MARK}`, build('pod'))],
    [
      'a spec that shares its variable',
      testing(
        'var pod *corev1.Pod',
        `with := func(objects ...client.Object) { ${build('objects...')} }`,
        'BeforeEach(func() { pod = &corev1.Pod{} })',
        'It(func() { pod = &corev1.Pod{}; controllerutil.AddFinalizer(pod, "a") })',
        `It(func() { pod.DeletionTimestamp = ptr.To(now); with(pod) }) ${MARK}`,
      ),
    ],
    ['a setter', testing('pod := &corev1.Pod{}', `pod.SetDeletionTimestamp(&now) ${MARK}`, build('pod'))],
    [
      'a helper in another file',
      { ...testing(`${build('gone()')} ${MARK}`), 'b_test.go': `func gone() *corev1.Pod { return ${pod()} }` },
    ],
  ])('is found in %s', async (_, program) => void (await expectMarks(program)));

  test.each<[string, Program]>([
    ['has a finalizer', testing(build(pod(', Finalizers: names')))],
    ['gets one first', testing(`pod := ${pod()}`, 'controllerutil.AddFinalizer(pod, "a")', build('pod'))],
    ['may have no timestamp', testing(build(pod('', 'foreign.Time()')))],
    ['gets its timestamp afterwards', testing('pod := &corev1.Pod{}', build('pod'), 'pod.DeletionTimestamp = &now')],
    ['is not given to the client', testing(`pod := ${pod()}`, 'use(pod)', 'pod = &corev1.Pod{}', build('pod'))],
    [
      'belongs to another spec',
      testing(
        'var pod *corev1.Pod',
        `It(func() { pod = ${pod()} })`,
        'BeforeEach(func() { pod = &corev1.Pod{} })',
        `It(func() { ${build('pod')} })`,
      ),
    ],
  ])('is fine if it %s', async (_, program) => void (await expectMarks(program)));
});
