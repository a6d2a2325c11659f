TOOLS := $(CURDIR)/bin

$(TOOLS)/setup-envtest:
	GOBIN=$(TOOLS) go install sigs.k8s.io/controller-runtime/tools/setup-envtest@latest

.PHONY: test
test: $(TOOLS)/setup-envtest
	KUBEBUILDER_ASSETS="$$($< use -p path)" go test ./...
