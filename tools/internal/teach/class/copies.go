package class

import (
	"go/ast"
	"go/scanner"
	"go/token"
	"slices"
	"strings"

	"eightqueens/tools/internal/source"
)

// Work that is like the reference, or like another student's, is noted. It changes no mark.

// verbatim returns the lessons that have every declaration of the reference, whatever the
// comments, the layout and the order, and whatever else they have.
func (r *run) verbatim(w work) (copied []string) {
	for _, l := range r.Settings.Lessons {
		files := w.Lessons[l.ID].Files
		if !l.Started(files) {
			continue
		}
		theirs := declarations(files)
		reference := declarations(l.Solution())
		lacks := func(decl string) bool { return !slices.Contains(theirs, decl) }
		if len(reference) > 0 && !slices.ContainsFunc(reference, lacks) {
			copied = append(copied, l.ID)
		}
	}
	return copied
}

// declarations returns the tokens of each declaration but the imports, in the files that parse.
func declarations(files []source.File) (decls []string) {
	for _, file := range files {
		b, err := source.Parse(file)
		if err != nil {
			continue
		}
		for _, decl := range b.Syntax.Decls {
			if general, ok := decl.(*ast.GenDecl); !ok || general.Tok != token.IMPORT {
				decls = append(decls, tokens(b.Text(decl)))
			}
		}
	}
	return decls
}

// tokens returns code without its comments, and without the commas and semicolons that layout brings.
func tokens(code string) string {
	var s scanner.Scanner
	s.Init(token.NewFileSet().AddFile("", -1, len(code)), []byte(code), nil, 0)
	var text strings.Builder
	for {
		switch _, tok, literal := s.Scan(); tok {
		case token.EOF:
			return text.String()
		case token.COMMA, token.SEMICOLON:
		default:
			text.WriteString(tok.String() + literal + " ")
		}
	}
}

// digests identifies the bytes of each lesson that is started, whatever its files are called.
func (r *run) digests(w work) map[string]string {
	digests := map[string]string{}
	for _, l := range r.Settings.Lessons {
		files := w.Lessons[l.ID].Files
		if !l.Started(files) {
			continue
		}
		var each []string
		for _, file := range files {
			each = append(each, digest(string(file.Data)))
		}
		slices.Sort(each)
		digests[l.ID] = strings.Join(each, " ")
	}
	return digests
}

// A Match is some students who have identical files in some lessons.
type Match struct {
	Lessons []string
	Who     []Row
}

// Matches returns each set of students who have identical work, and are not just one group.
func (s *Summary) Matches() (matches []*Match) {
	byStudents := map[string]*Match{}
	for _, l := range s.Settings.Lessons {
		for _, set := range identical(s.Rows, l.ID) {
			var who []Row
			for _, row := range set {
				who = append(who, *row)
			}
			key := strings.Join(names(who), "\n")
			if byStudents[key] == nil {
				byStudents[key] = &Match{Who: who}
				matches = append(matches, byStudents[key])
			}
			byStudents[key].Lessons = append(byStudents[key].Lessons, l.ID)
		}
	}
	return matches
}

// noteIdentical fills in the Identical of each row.
func noteIdentical(rows []Row, lessons []string) {
	for _, lesson := range lessons {
		for _, set := range identical(rows, lesson) {
			for _, row := range set {
				row.Identical = clone(row.Identical)
				row.Identical[lesson] = set[slices.IndexFunc(set, row.worksApartFrom)].Student
			}
		}
	}
}

// identical returns the sets of rows that have the same files in a lesson, in the class's order.
func identical(rows []Row, lesson string) (sets [][]*Row) {
	index := map[string]int{}
	for i := range rows {
		files, started := rows[i].digests[lesson]
		if !started {
			continue
		}
		if _, seen := index[files]; !seen {
			index[files] = len(sets)
			sets = append(sets, nil)
		}
		sets[index[files]] = append(sets[index[files]], &rows[i])
	}
	return slices.DeleteFunc(sets, func(set []*Row) bool { return !slices.ContainsFunc(set, set[0].worksApartFrom) })
}

func (r *Row) worksApartFrom(other *Row) bool {
	return r.Student != other.Student && (r.Group == "" || r.Group != other.Group)
}
