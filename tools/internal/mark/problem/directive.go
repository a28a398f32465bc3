package problem

import (
	"errors"
	"go/ast"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"eightqueens/tools/internal/lazy"
)

// allLevels is deeper than any type that someone would write.
const allLevels = 9

var directive = lazy.Regexp(`^// ?kata: ?(\S*)\s*(.*?)\s*$`)

// readDirectives applies the comments such as //kata:unordered.
func (p *Problem) readDirectives() error {
	var faults []error
	for _, file := range p.source.Files {
		for _, group := range file.Comments {
			for _, comment := range group.List {
				if parts := directive().FindStringSubmatch(comment.Text); parts != nil {
					if remedy := p.direct(file, group, parts[1], parts[2]); remedy != "" {
						faults = append(faults, p.faultAt(comment.Pos(), "%s: %s", strings.TrimSpace(comment.Text), remedy))
					}
				}
			}
		}
	}
	return errors.Join(faults...)
}

// direct applies one directive of a group of comments, or says what to write instead.
func (p *Problem) direct(file *ast.File, group *ast.CommentGroup, word, text string) (remedy string) {
	f := slices.IndexFunc(p.functions, func(f *function) bool { return f.decl.Doc == group })
	c := slices.IndexFunc(p.checks, func(c check) bool { return c.decl.Doc == group })
	number, err := strconv.Atoi(text)
	switch word {
	case "unordered":
		if f < 0 {
			return "put it directly above an exported function of " + p.File()
		}
		return p.functions[f].unorder(text)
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
		if c < 0 || text == "" {
			return "put it directly above a check, with a sentence for the learner whose search is too slow"
		}
		p.checks[c].demand = strings.TrimSpace(p.checks[c].demand + " " + text)
	case "shown":
		if c < 0 || text != "" {
			return "put it directly above a check, on a line of its own"
		}
		p.checks[c].shown = true
	default:
		return "there is no such directive; there are unordered, weight, demands, shown and rank"
	}
	return ""
}

func (f *function) unorder(how string) (remedy string) {
	f.anyOrder = map[string]int{"": 1, "deep": allLevels}[how]
	switch {
	case f.anyOrder == 0:
		return "write //kata:unordered, or //kata:unordered deep if the lists inside the list may come in any order too"
	case !slices.ContainsFunc(f.results, func(s operand) bool { return holds(s.value, reflect.Slice) }):
		return f.name + " returns no slice; delete this line"
	}
	return ""
}

// holds reports whether t is of a kind, or has a part that is.
func holds(t reflect.Type, kind reflect.Kind) bool {
	switch t.Kind() {
	case kind:
		return true
	case reflect.Array, reflect.Slice:
		return holds(t.Elem(), kind)
	case reflect.Map:
		return holds(t.Key(), kind) || holds(t.Elem(), kind)
	case reflect.Struct:
		return slices.ContainsFunc(reflect.VisibleFields(t), func(f reflect.StructField) bool { return holds(f.Type, kind) })
	}
	return false
}
