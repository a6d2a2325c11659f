package main

import (
	"fmt"
	"reflect"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	clientscheme "k8s.io/client-go/kubernetes/scheme"
	"sigs.k8s.io/controller-runtime/pkg/conversion"
)

// apiTypes are the Kubernetes types that a sample declares.
type apiTypes struct {
	scheme *runtime.Scheme
	// A value that is not zero for each of their plain fields, by its name in JSON.
	fields map[string]any
}

func typesOf(each sample) *apiTypes {
	types := &apiTypes{runtime.NewScheme(), map[string]any{}}
	must(clientscheme.AddToScheme(types.scheme))
	types.scheme.AddKnownTypeWithName(schema.FromAPIVersionAndKind("probe.example.com/v1", "Box"), &spokeBox{})
	types.scheme.AddKnownTypeWithName(schema.FromAPIVersionAndKind("probe.example.com/v2", "Box"), &hubBox{})

	values := map[reflect.Kind]any{reflect.String: "filled", reflect.Int: 2, reflect.Int32: 2, reflect.Bool: true}
	for index, symbols := range each.packages {
		for _, symbol := range symbols {
			object, ok := symbol.(runtime.Object)
			if !ok {
				continue
			}
			types.scheme.AddKnownTypes(schema.GroupVersion{Group: fmt.Sprintf("p%d.example.com", index), Version: "v1"}, object)
			for _, field := range reflect.VisibleFields(reflect.TypeOf(object).Elem()) {
				name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
				if name == "" {
					name = field.Name
				}
				if value, ok := values[field.Type.Kind()]; ok && len(field.Index) == 1 {
					types.fields[name] = value
				}
			}
		}
	}
	return types
}

// A Box has two versions, so that a conversion webhook has something to convert.
type hubBox struct {
	metav1.TypeMeta `json:",inline"`
	Millimetres     int `json:"millimetres"`
}

type spokeBox struct {
	metav1.TypeMeta `json:",inline"`
	Metres          int `json:"metres"`
}

func (b hubBox) DeepCopyObject() runtime.Object   { return &b }
func (b spokeBox) DeepCopyObject() runtime.Object { return &b }
func (*hubBox) Hub()                              {}

func (b *spokeBox) ConvertTo(hub conversion.Hub) error {
	hub.(*hubBox).Millimetres = b.Metres * 1000
	return nil
}

func (b *spokeBox) ConvertFrom(hub conversion.Hub) error {
	b.Metres = hub.(*hubBox).Millimetres / 1000
	return nil
}
