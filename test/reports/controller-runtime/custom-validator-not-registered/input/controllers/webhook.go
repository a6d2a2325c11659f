package controllers

import (
	ctrl "sigs.k8s.io/controller-runtime"

	harbourv1 "example.com/harbour/api/v1"
)

func SetupWebhook(mgr ctrl.Manager) error {
	return ctrl.NewWebhookManagedBy(mgr).
		For(&harbourv1.Berth{}).
		Complete()
}
