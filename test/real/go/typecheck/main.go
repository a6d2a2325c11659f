// Typecheck prints the type errors of the packages that `go list -deps -json` describes on standard input.
//
// It reads dependencies from source and skips their function bodies, which takes seconds where compiling them takes
// minutes. Unlike the compiler, it goes on to the packages that import a broken one.
package main

import (
	"encoding/json"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"log"
	"os"
	"path/filepath"
	"strings"
)

type listed struct {
	ImportPath string
	Name       string
	Dir        string
	GoFiles    []string
	ImportMap  map[string]string
	DepOnly    bool
	Module     *struct{ GoVersion string }
}

type importer struct {
	checked map[string]*types.Package
	renamed map[string]string
}

func (i importer) Import(path string) (*types.Package, error) {
	if variant, ok := i.renamed[path]; ok {
		path = variant
	}
	if found, ok := i.checked[path]; ok {
		return found, nil
	}
	return nil, fmt.Errorf("no module provides %s", path)
}

func main() {
	positions := token.NewFileSet()
	checked := map[string]*types.Package{"unsafe": types.Unsafe}
	report := func(err error) { fmt.Println(strings.ReplaceAll(err.Error(), "\n", " ")) }

	// The list has each package after its imports.
	for input := json.NewDecoder(os.Stdin); input.More(); {
		var each listed
		if err := input.Decode(&each); err != nil {
			log.Fatal(err)
		}
		isTestMain := each.Name == "main" && strings.HasSuffix(each.ImportPath, ".test")
		if each.ImportPath == "unsafe" || len(each.GoFiles) == 0 || isTestMain {
			continue
		}
		var files []*ast.File
		for _, name := range each.GoFiles {
			file, err := parser.ParseFile(positions, filepath.Join(each.Dir, name), nil, parser.SkipObjectResolution)
			if err != nil {
				report(err)
				continue
			}
			files = append(files, file)
		}
		config := types.Config{
			Importer:         importer{checked, each.ImportMap},
			IgnoreFuncBodies: each.DepOnly,
			Error:            report,
		}
		if !each.DepOnly && each.Module != nil {
			config.GoVersion = "go" + each.Module.GoVersion
		}
		path, _, _ := strings.Cut(each.ImportPath, " ")
		checked[each.ImportPath], _ = config.Check(path, positions, files, nil)
	}
}
