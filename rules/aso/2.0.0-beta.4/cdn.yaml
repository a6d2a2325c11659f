rules:
  - name: 'cdn-action-{{id}}'
    title: 'CDN: an action was renamed to `{{new}}`'
    kind: renamed
    group: cdn.azure.com
    object: ProfilesEndpoint
    versions: v1beta*
    path: 'spec.deliveryPolicy.rules[].actions[].{{old}}Action'
    to: '{{new}}'
    safety: safe
    message: '`{{old}}Action` is named `{{new}}` from ASO 2.0.0-beta.4.'
    details: 'The old key is an unknown field: `kubectl apply` rejects it, and with validation off the API server drops it with everything in it.'
    remedy: Renames the key. What is under it stays as it is.
    labels: { Type: Discriminator, Timing: migrate immediately }
    recreate: true
    guide: { heading: [CDN, ProfilesEndpoint], row: 'DeliveryPolicy.Rules.Actions.{{old}}' }
    correction: 'The old key is `{{old}}Action`. The guide leaves off `Action`.'
    rows:
      - with: { id: cache-expiration, old: deliveryRuleCacheExpiration, new: cacheExpiration }
      - with: { id: cache-key-query-string, old: deliveryRuleCacheKeyQueryString, new: cacheKeyQueryString }
      - with: { id: modify-request-header, old: deliveryRuleRequestHeader, new: modifyRequestHeader }
      - with: { id: modify-response-header, old: deliveryRuleResponseHeader, new: modifyResponseHeader }
      - with: { id: route-configuration-override, old: deliveryRuleRouteConfigurationOverride, new: routeConfigurationOverride }

  - name: 'cdn-action-{{id}}'
    title: 'CDN: an action was renamed to `{{new}}`'
    kind: renamed
    group: cdn.azure.com
    object: ProfilesEndpoint
    versions: v1beta*
    path: 'spec.deliveryPolicy.rules[].actions[].{{old}}Action'
    to: '{{new}}'
    safety: safe
    message: '`{{old}}Action` is named `{{new}}` from ASO 2.0.0-beta.4.'
    details: 'The old key is an unknown field: `kubectl apply` rejects it, and with validation off the API server drops it with everything in it.'
    remedy: Renames the key. What is under it stays as it is.
    labels: { Type: Discriminator, Timing: migrate immediately }
    recreate: true
    guide: omitted
    rows:
      - with: { id: origin-group-override, old: originGroupOverride, new: originGroupOverride }
      - with: { id: url-redirect, old: urlRedirect, new: urlRedirect }
      - with: { id: url-rewrite, old: urlRewrite, new: urlRewrite }
      - with: { id: url-signing, old: urlSigning, new: urlSigning }

  - name: 'cdn-condition-{{id}}'
    title: 'CDN: a condition was renamed to `{{new}}`'
    kind: renamed
    group: cdn.azure.com
    object: ProfilesEndpoint
    versions: v1beta*
    path: 'spec.deliveryPolicy.rules[].conditions[].{{old}}Condition'
    to: '{{new}}'
    safety: safe
    message: '`{{old}}Condition` is named `{{new}}` from ASO 2.0.0-beta.4.'
    details: 'The old key is an unknown field: `kubectl apply` rejects it, and with validation off the API server drops it with everything in it.'
    remedy: Renames the key. What is under it stays as it is.
    labels: { Type: Discriminator, Timing: migrate immediately }
    recreate: true
    guide: { heading: [CDN, ProfilesEndpoint], row: 'DeliveryPolicy.Rules.Conditions.{{old}}' }
    correction: 'The old key is `{{old}}Condition`. The guide leaves off `Condition`.'
    rows:
      - with: { id: client-port, old: deliveryRuleClientPort, new: clientPort }
      - with: { id: cookies, old: deliveryRuleCookies, new: cookies }
      - with: { id: host-name, old: deliveryRuleHostName, new: hostName }
      - with: { id: http-version, old: deliveryRuleHttpVersion, new: httpVersion }
      - with: { id: is-device, old: deliveryRuleIsDevice, new: isDevice }
      - with: { id: post-args, old: deliveryRulePostArgs, new: postArgs }
      - with: { id: query-string, old: deliveryRuleQueryString, new: queryString }
      - with: { id: remote-address, old: deliveryRuleRemoteAddress, new: remoteAddress }
      - with: { id: request-body, old: deliveryRuleRequestBody, new: requestBody }
      - with: { id: request-header, old: deliveryRuleRequestHeader, new: requestHeader }
      - with: { id: request-method, old: deliveryRuleRequestMethod, new: requestMethod }
      - with: { id: request-scheme, old: deliveryRuleRequestScheme, new: requestScheme }
      - with: { id: request-uri, old: deliveryRuleRequestUri, new: requestUri }
      - with: { id: server-port, old: deliveryRuleServerPort, new: serverPort }
      - with: { id: ssl-protocol, old: deliveryRuleSslProtocol, new: sslProtocol }
      - with: { id: url-file-extension, old: deliveryRuleUrlFileExtension, new: urlFileExtension }
      - with: { id: url-file-name, old: deliveryRuleUrlFileName, new: urlFileName }
      - with: { id: url-path, old: deliveryRuleUrlPath, new: urlPath }

  - name: 'cdn-condition-{{id}}'
    title: 'CDN: a condition was renamed to `{{new}}`'
    kind: renamed
    group: cdn.azure.com
    object: ProfilesEndpoint
    versions: v1beta*
    path: 'spec.deliveryPolicy.rules[].conditions[].{{old}}Condition'
    to: '{{new}}'
    safety: safe
    message: '`{{old}}Condition` is named `{{new}}` from ASO 2.0.0-beta.4.'
    details: 'The old key is an unknown field: `kubectl apply` rejects it, and with validation off the API server drops it with everything in it.'
    remedy: Renames the key. What is under it stays as it is.
    labels: { Type: Discriminator, Timing: migrate immediately }
    recreate: true
    guide: omitted
    rows:
      - with: { id: socket-addr, old: deliveryRuleSocketAddr, new: socketAddr }
