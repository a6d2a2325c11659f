import { type Check, argumentsAt, has, expressionOf } from '../../../server/src/languages/terraform/api';
import { unconvertedRule } from '../../../server/src/languages/unconverted-rule';

/** The resource's argument for each option that may also be given as a parameter. */
const ARGUMENTS = new Map([
  ['additionalExperiments', 'additional_experiments'],
  ['autoscalingAlgorithm', 'autoscaling_algorithm'],
  ['enableStreamingEngine', 'enable_streaming_engine'],
  ['ipConfiguration', 'ip_configuration'],
  ['kmsKeyName', 'kms_key_name'],
  ['launcherMachineType', 'launcher_machine_type'],
  ['maxNumWorkers', 'max_workers'],
  ['network', 'network'],
  ['numWorkers', 'num_workers'],
  ['sdkContainerImage', 'sdk_container_image'],
  ['serviceAccountEmail', 'service_account_email'],
  ['stagingLocation', 'staging_location'],
  ['subnetwork', 'subnetwork'],
  ['tempLocation', 'temp_location'],
  ['workerMachineType', 'machine_type'],
]);

const dataflowFlexParameters: Check = function* (context) {
  const target = { resource: ['google_dataflow_flex_template_job'], path: 'parameters' };
  for (const { scope, attribute } of argumentsAt(context, target)) {
    const { document, address } = scope.declaration;
    const parameters = expressionOf(document, attribute);
    for (const { name = '', key } of parameters.kind === 'object' ? parameters.members : []) {
      const argument = ARGUMENTS.get(name);
      if (argument !== undefined && has(scope, argument)) yield { span: key, subject: address };
    }
  }
};

export default unconvertedRule(dataflowFlexParameters);
