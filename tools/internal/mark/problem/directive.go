package problem

import (
	"errors"
	"fmt"
	"go/ast"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"eightqueens/tools/internal/course"
)

// allLevels is deeper than any type that someone would write.
const allLevels = 9

// readDirectives applies a file's comments such as //kata:unordered.
func (p *Problem) readDirectives(file *ast.File) error {
	var faults []error
	for _, group := range file.Comments {
		for _, comment := range group.List {
			d, ok := course.DirectiveOf(comment)
			if !ok {
				continue
			}
			if remedy := p.direct(file, group, d); remedy != "" {
				faults = append(faults, p.faultAt(comment.Pos(), "%s: %s", strings.TrimSpace(comment.Text), remedy))
			}
		}
	}
	return errors.Join(faults...)
}

// direct applies one directive of a group of comments, or says what to write instead.
func (p *Problem) direct(file *ast.File, group *ast.CommentGroup, d course.Directive) (remedy string) {
	f := slices.IndexFunc(p.functions, func(f *function) bool { return f.decl.Doc == group })
	c := slices.IndexFunc(p.checks, func(c check) bool { return c.decl.Doc == group })
	number, err := strconv.Atoi(d.Text)
	switch d.Word {
	case "unordered", "inplace", "recursive", "iterative", "searches", "forbid":
		if f < 0 {
			return "put it directly above an exported function of " + p.File()
		}
		return p.functions[f].direct(d)
	case "rank":
		if file != p.cases() || err != nil || number < 0 {
			return "write it in cases.go, with a number such as 3"
		}
	case "weight":
		if c < 0 || err != nil || number < 1 || number > 1000 {
			return "put it directly above a check, with a whole number from 1 to 1000"
		}
		p.checks[c].weight = number
	case "demands":
		if c < 0 || d.Text == "" {
			return "put it directly above a check, with a sentence for the learner whose search is too slow"
		}
		p.checks[c].demand = strings.TrimSpace(p.checks[c].demand + " " + d.Text)
	case "shown":
		if c < 0 || d.Text != "" {
			return "put it directly above a check, on a line of its own"
		}
		p.checks[c].shown = true
	default:
		return "there is no such directive; there are unordered, inplace, recursive, iterative, searches, forbid, weight, demands, shown and rank"
	}
	return ""
}

// direct applies a directive that stands above f, or says what to write instead.
func (f *function) direct(d course.Directive) (remedy string) {
	f.directives = append(f.directives, d)
	switch {
	case d.Word == "unordered":
		return f.unorder(d.Text)
	case d.Word == "inplace":
		return f.workInPlace(d.List())
	case d.Word == "forbid":
		return unforbiddable(d.List())
	case d.Text != "":
		return "write nothing after it"
	case f.has("recursive") && f.has("iterative"):
		return f.name + " cannot be both recursive and iterative; delete one"
	}
	return ""
}

func (f *function) unorder(how string) (remedy string) {
	switch how {
	case "":
		f.anyOrder = 1
	case "deep":
		f.anyOrder = allLevels
	default:
		return "write //kata:unordered, or //kata:unordered deep if the lists inside the list may come in any order too"
	}
	return ""
}

// workInPlace makes the named arguments part of f's answer, or else all that it can change.
func (f *function) workInPlace(names []string) (remedy string) {
	if f.inPlace != nil {
		return "write it once, with all the names"
	}
	for _, name := range names {
		if !slices.ContainsFunc(f.params, func(s operand) bool { return s.name == name && s.changeable() }) {
			return fmt.Sprintf("%s has no slice, map or pointer called %s; name one, or none", f.name, name)
		}
	}
	var changed []operand
	for i, s := range f.params {
		if s.changeable() && (len(names) == 0 || slices.Contains(names, s.name)) {
			s.role = afterwards
			changed = append(changed, s)
			f.inPlace = append(f.inPlace, i)
		}
	}
	if changed == nil {
		return f.name + " cannot change what its caller holds; let it take a slice, a map or a pointer to a struct"
	}
	f.results = append(changed, f.results...)
	return ""
}

// requireAnswers returns a fault for each function whose answer, with all its directives
// applied, is not one that can be compared.
func (p *Problem) requireAnswers() error {
	var faults []error
	for _, f := range p.functions {
		listed := slices.ContainsFunc(f.results, func(s operand) bool { return holds(s.value, reflect.Slice) })
		switch at := f.decl.Pos(); {
		case f.results == nil:
			faults = append(faults, p.faultAt(at, "%s returns nothing, so there is no answer to check; let it return one, or add //kata:inplace", f.name))
		case f.anyOrder > 0 && !listed:
			faults = append(faults, p.faultAt(at, "%s returns no slice; delete its //kata:unordered", f.name))
		}
	}
	return errors.Join(faults...)
}
