package mocks

import (
	"context"
	"net/http"

	"github.com/go-logr/logr"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/record"
	"sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/config/v1alpha1"
	"sigs.k8s.io/controller-runtime/pkg/healthz"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	"sigs.k8s.io/controller-runtime/pkg/webhook"
)

type Manager struct {
	Client  client.Client
	options v1alpha1.ControllerConfigurationSpec
}

var _ manager.Manager = &Manager{}

func (m Manager) GetControllerOptions() v1alpha1.ControllerConfigurationSpec {
	return m.options
}

func (m Manager) Add(manager.Runnable) error                        { return nil }
func (m Manager) Start(context.Context) error                       { return nil }
func (m Manager) SetFields(any) error                               { return nil }
func (m Manager) Elected() <-chan struct{}                          { return nil }
func (m Manager) AddMetricsExtraHandler(string, http.Handler) error { return nil }
func (m Manager) AddHealthzCheck(string, healthz.Checker) error     { return nil }
func (m Manager) AddReadyzCheck(string, healthz.Checker) error      { return nil }
func (m Manager) GetConfig() *rest.Config                           { return nil }
func (m Manager) GetScheme() *runtime.Scheme                        { return nil }
func (m Manager) GetClient() client.Client                          { return m.Client }
func (m Manager) GetAPIReader() client.Reader                       { return m.Client }
func (m Manager) GetFieldIndexer() client.FieldIndexer              { return nil }
func (m Manager) GetCache() cache.Cache                             { return nil }
func (m Manager) GetEventRecorderFor(string) record.EventRecorder   { return nil }
func (m Manager) GetRESTMapper() meta.RESTMapper                    { return nil }
func (m Manager) GetWebhookServer() *webhook.Server                 { return nil }
func (m Manager) GetLogger() logr.Logger                            { return logr.Discard() }
