package problem

import (
	"context"
	"encoding/json"
	"fmt"
	"testing/fstest"

	"eightqueens/tools/internal/course"
	"eightqueens/tools/internal/run/build"
)

// handoutVersion 2 has directives. A handout with none is still written as 1.
const handoutVersion = 2

// A handout is the form of [course.VisibleFile]: the visible test, as data.
type handout struct {
	Version    int            `json:"version"`
	Check      string         `json:"check"`
	Demand     string         `json:"demand,omitempty"`
	Unordered  map[string]int `json:"unordered"` // levels, by function
	Validators string         `json:"validators"`
	Cases      caseList       `json:"cases"`

	Directives map[string][]course.Directive `json:"directives,omitempty"` // the others, by function
}

// HandOut adds the students' copy of a problem's folder to copies: the statement,
// the stub and the visible test.
func HandOut(ctx context.Context, tc *build.Toolchain, e *course.Exercise, copies fstest.MapFS) error {
	files := map[string][]byte{"README.md": e.Page("README.md"), e.File(): e.Stub(), e.TestFile(): e.Tests(), course.VisibleFile: e.Read(course.VisibleFile)}
	for _, given := range e.GivenFiles() {
		files[given.Name] = given.Data
	}
	p, err := Open(ctx, tc, e, VisibleSeed)
	if err != nil {
		return err
	}
	defer p.Close()
	if err := p.requireStatement(); err != nil {
		return err
	}
	if e.Kind != course.HandedOut {
		files[e.TestFile()], err = p.visibleTest()
		if err == nil {
			files[course.VisibleFile], err = p.visibleData()
		}
	}
	for name, data := range files {
		copies[e.ID+"/"+name] = &fstest.MapFile{Data: data}
	}
	return err
}

func (p *Problem) visibleData() ([]byte, error) {
	cases, validators := p.visible()
	code, err := goFile(p.Package(), validators.code(), validators.imports, "")
	if err != nil {
		return nil, err
	}
	h := handout{1, p.checks[0].name, p.checks[0].demand, map[string]int{}, string(code), cases, map[string][]course.Directive{}}
	for _, f := range p.functions {
		h.Unordered[f.name] = f.anyOrder
		for _, d := range f.directives {
			if d.Word != "unordered" {
				h.Directives[f.name] = append(h.Directives[f.name], d)
				h.Version = handoutVersion
			}
		}
	}
	return json.Marshal(h)
}

func (p *Problem) readHandout() error {
	var h handout
	damaged := func(why any) error {
		return p.Fault(course.VisibleFile, 0, "it is damaged (%v); take the folder from your handout again", why)
	}
	if err := json.Unmarshal(p.Read(course.VisibleFile), &h); h.Version > handoutVersion {
		return p.Fault(course.VisibleFile, 0, "a later kata wrote it; upgrade yours")
	} else if err != nil {
		return damaged(err)
	}
	if err := p.readCode([]byte(h.Validators)); err != nil {
		return damaged(err)
	}
	for _, f := range p.functions {
		f.anyOrder = h.Unordered[f.name]
		for _, d := range h.Directives[f.name] {
			if remedy := f.direct(d); remedy != "" {
				return damaged(remedy)
			}
		}
	}
	if err := p.requireAnswers(); err != nil {
		return damaged(err)
	}
	if err := p.readCases(); err != nil {
		return damaged(err)
	}
	for _, c := range h.Cases {
		if f := p.function(c.Func); f == nil || len(f.params) != len(c.Args) || len(f.results) != len(c.Results) {
			return damaged(fmt.Sprintf("%s has no such %s", p.File(), c.Func))
		}
	}
	p.checks = []check{{name: h.Check, weight: 1, demand: h.Demand, shown: true}}
	p.lists[0] = []caseList{h.Cases}
	return nil
}
