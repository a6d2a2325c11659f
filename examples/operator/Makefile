LOCALBIN ?= $(CURDIR)/bin
ENVTEST ?= $(LOCALBIN)/setup-envtest
ENVTEST_VERSION ?= release-0.19

.PHONY: build
build:
	go mod tidy
	go build -o $(LOCALBIN)/manager .

.PHONY: test
test: $(ENVTEST)
	KUBEBUILDER_ASSETS="$(shell $(ENVTEST) use 1.31.0 --use-deprecated-gcs=false -p path)" go test ./...

$(ENVTEST):
	GOBIN=$(LOCALBIN) go install sigs.k8s.io/controller-runtime/tools/setup-envtest@$(ENVTEST_VERSION)
