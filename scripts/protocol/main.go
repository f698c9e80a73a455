// Command protocol writes web/engine/protocol.ts: the parameters and the answer of
// every method that internal/rpc registers, as TypeScript types. The page is
// checked against that file, so it cannot drift from the engine unnoticed.
//
// Run it from the project's root. With -check it writes nothing, and fails if the
// file is out of date or if the page never calls one of the methods.
package main

import (
	"errors"
	"flag"
	"fmt"
	"go/ast"
	"go/constant"
	"go/types"
	"os"
	"slices"
	"strings"

	"golang.org/x/tools/go/packages"
)

const output = "web/engine/protocol.ts"

func main() {
	check := flag.Bool("check", false, "fail if "+output+" is out of date, and leave it as it is")
	flag.Parse()
	if err := run(*check); err != nil {
		fmt.Fprintln(os.Stderr, "protocol:", err)
		os.Exit(1)
	}
}

func run(check bool) error {
	text, methods, err := generate("./internal/rpc")
	if err != nil {
		return err
	}
	if !check {
		return os.WriteFile(output, []byte(text), 0o644)
	}
	if old, _ := os.ReadFile(output); string(old) != text {
		return errors.New(output + " is out of date. Run: go run ./scripts/protocol")
	}
	unused, err := uncalled(methods, os.DirFS("web"))
	if len(unused) > 0 {
		return fmt.Errorf("nothing in web/ calls %s: remove what is unused from internal/rpc", strings.Join(unused, ", "))
	}
	return err
}

// generate returns the methods that a package registers, and their TypeScript.
func generate(pattern string) (string, []method, error) {
	loaded, err := packages.Load(&packages.Config{Mode: packages.LoadAllSyntax | packages.NeedModule}, pattern)
	if err != nil {
		return "", nil, err
	}
	if packages.PrintErrors(loaded) > 0 {
		return "", nil, errors.New(pattern + " does not compile")
	}
	methods, err := findMethods(loaded[0])
	if err != nil {
		return "", nil, err
	}
	text, err := newWriter(comments(loaded)).file(methods, loaded[0].Types.Scope().Lookup("reply").Type())
	return text, methods, err
}

// method is one call of handle, handleRun or handleChange.
type method struct {
	name           string
	onRun          bool
	params, answer types.Type
}

var registrars = []string{"handle", "handleRun", "handleChange"}

func findMethods(pkg *packages.Package) (methods []method, err error) {
	visit := func(node ast.Node) bool {
		if function, ok := node.(*ast.FuncDecl); ok {
			return !slices.Contains(registrars, function.Name.Name) // they call each other
		}
		call, ok := node.(*ast.CallExpr)
		if !ok {
			return true
		}
		callee, ok := call.Fun.(*ast.Ident)
		if !ok || !slices.Contains(registrars, callee.Name) {
			return true
		}
		name := pkg.TypesInfo.Types[call.Args[0]].Value
		if name == nil {
			err = fmt.Errorf("%s: a method's name must be a constant", pkg.Fset.Position(call.Pos()))
			return false
		}
		arguments := pkg.TypesInfo.Instances[callee].TypeArgs
		m := method{name: constant.StringVal(name), onRun: callee.Name != "handle", params: arguments.At(0)}
		if callee.Name == "handleChange" {
			m.answer = pkg.Types.Scope().Lookup("runInfo").Type()
		} else {
			m.answer = arguments.At(1)
		}
		methods = append(methods, m)
		return true
	}
	for _, file := range pkg.Syntax {
		ast.Inspect(file, visit)
	}
	slices.SortFunc(methods, func(a, b method) int { return strings.Compare(a.name, b.name) })
	return methods, err
}

// comments returns the doc comment of each type and field of this module.
func comments(roots []*packages.Package) map[types.Object]string {
	found := map[types.Object]string{}
	for pkg := range packages.Postorder(roots) {
		if pkg.Module == nil || !pkg.Module.Main {
			continue
		}
		note := func(name *ast.Ident, groups ...*ast.CommentGroup) {
			for _, group := range groups {
				if object := pkg.TypesInfo.Defs[name]; found[object] == "" {
					found[object] = strings.TrimSpace(group.Text())
				}
			}
		}
		for _, file := range pkg.Syntax {
			for node := range ast.Preorder(file) {
				switch node := node.(type) {
				case *ast.GenDecl:
					for _, spec := range node.Specs {
						if spec, ok := spec.(*ast.TypeSpec); ok {
							note(spec.Name, spec.Doc, node.Doc)
						}
					}
				case *ast.Field:
					if len(node.Names) > 0 {
						note(node.Names[0], node.Doc, node.Comment)
					}
				}
			}
		}
	}
	return found
}
