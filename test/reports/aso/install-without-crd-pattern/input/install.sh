#!/bin/sh
set -eu

helm upgrade --install operator aso2/azure-service-operator \
  --namespace azureserviceoperator-system --create-namespace \
  --set azureTenantID="$TENANT" \
  --set azureSubscriptionID="$SUBSCRIPTION" \
  --set azureClientID="$CLIENT"
kubectl apply -f group.yaml
