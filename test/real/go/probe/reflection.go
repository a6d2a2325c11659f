package main

import (
	"reflect"
	"strings"
)

// Fields come and go between releases, and one source must build against all of them.

func typeOf[T any]() reflect.Type {
	return reflect.TypeOf((*T)(nil)).Elem()
}

func contentOf(value reflect.Value) reflect.Value {
	for value.Kind() == reflect.Pointer || value.Kind() == reflect.Interface {
		value = value.Elem()
	}
	return value
}

// fieldAt follows a path such as `Metrics.BindAddress`. The result is not valid if this release has no such field.
func fieldAt(owner any, path string) reflect.Value {
	value := reflect.ValueOf(owner)
	for _, name := range strings.Split(path, ".") {
		if value = contentOf(value); value.Kind() != reflect.Struct {
			return reflect.Value{}
		}
		value = value.FieldByName(name)
	}
	return value
}

func setIfPresent(owner any, path string, value any) {
	if field := fieldAt(owner, path); field.IsValid() {
		field.Set(reflect.ValueOf(value))
	}
}

// findField returns the nearest field of a name in the library's structs below a value. There must be one.
func findField(root reflect.Value, name string) reflect.Value {
	for pending := []reflect.Value{root}; len(pending) > 0; pending = pending[1:] {
		switch value := contentOf(pending[0]); {
		case value.Kind() == reflect.Map:
			for entries := value.MapRange(); entries.Next(); {
				pending = append(pending, entries.Value())
			}
		case value.Kind() == reflect.Struct && strings.Contains(value.Type().PkgPath(), "controller-runtime/pkg/"):
			if field := value.FieldByName(name); field.IsValid() {
				return field
			}
			for i := 0; i < value.NumField(); i++ {
				pending = append(pending, value.Field(i))
			}
		}
	}
	panic("this release has no field " + name)
}
