package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"reflect"
	"sort"
	"strings"

	admissionv1 "k8s.io/api/admission/v1"
)

type document = map[string]any

// admissionAnswers sends the same requests to each path that the manager's webhook server has.
func admissionAnswers(mgr *recordingManager, types *apiTypes) map[string]any {
	answers := map[string]any{}
	if fieldAt(mgr.Manager, "webhookServer").IsNil() {
		return answers
	}
	empty := document{"metadata": document{"name": "empty"}, "unknown": true}
	filled := document{"metadata": document{"name": "filled"}}
	for name, value := range types.fields {
		filled[name] = value
	}
	requests := map[string]document{
		"create empty":    {"operation": "CREATE", "object": empty},
		"create filled":   {"operation": "CREATE", "object": filled},
		"empty to filled": {"operation": "UPDATE", "oldObject": empty, "object": filled},
		"filled to empty": {"operation": "UPDATE", "oldObject": filled, "object": empty},
		"delete filled":   {"operation": "DELETE", "oldObject": filled},
	}

	for _, key := range findField(fieldAt(mgr.Manager, "webhookServer"), "webhooks").MapKeys() {
		path := key.String()
		if strings.HasPrefix(path, "/convert") {
			answers[path] = conversionAnswer(muxOf(mgr), path)
			continue
		}
		for name, request := range requests {
			answers[path+" "+name] = admissionAnswer(muxOf(mgr), path, request)
		}
	}
	return answers
}

// muxOf returns the handler that the server would put behind its TLS listener. Before 0.15 that is a field.
func muxOf(mgr *recordingManager) http.Handler {
	server := mgr.GetWebhookServer()
	if method := reflect.ValueOf(server).MethodByName("WebhookMux"); method.IsValid() {
		return method.Call(nil)[0].Interface().(http.Handler)
	}
	return fieldAt(server, "WebhookMux").Interface().(http.Handler)
}

func post(handler http.Handler, path string, review document, answer any) {
	request := httptest.NewRequest("POST", path, bytes.NewReader(get(json.Marshal(review))))
	request.Header.Set("Content-Type", "application/json")
	recorder := httptest.NewRecorder()
	handler.ServeHTTP(recorder, request)
	must(json.Unmarshal(recorder.Body.Bytes(), answer))
}

func admissionAnswer(handler http.Handler, path string, request document) string {
	var review admissionv1.AdmissionReview
	post(handler, path, document{"apiVersion": "admission.k8s.io/v1", "kind": "AdmissionReview", "request": request}, &review)
	response := review.Response
	if !response.Allowed {
		// Before 0.15, the text of a denial was its reason.
		text := response.Result.Message
		if text == "" {
			text = string(response.Result.Reason)
		}
		return fmt.Sprint("denied ", response.Result.Code, " ", text, " ", response.Warnings)
	}

	var operations []document
	if len(response.Patch) > 0 {
		must(json.Unmarshal(response.Patch, &operations))
	}
	var patch []string
	for _, each := range operations {
		// Older Kubernetes libraries write a null here, which the API server ignores.
		if each["path"] != "/metadata/creationTimestamp" {
			patch = append(patch, fmt.Sprint(each["op"], " ", each["path"], " ", each["value"]))
		}
	}
	sort.Strings(patch)
	return fmt.Sprint("allowed ", patch, " ", response.Warnings)
}

func conversionAnswer(handler http.Handler, path string) any {
	box := document{"apiVersion": "probe.example.com/v1", "kind": "Box", "metres": 2}
	var review struct {
		Response struct{ ConvertedObjects []document }
	}
	post(handler, path, document{"request": document{"desiredAPIVersion": "probe.example.com/v2", "objects": []document{box}}}, &review)
	return review.Response.ConvertedObjects
}
