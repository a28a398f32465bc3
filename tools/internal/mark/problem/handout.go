package problem

import (
	"context"
	"encoding/json"
	"fmt"
	"testing/fstest"

	"eightqueens/tools/internal/course"
	"eightqueens/tools/internal/run/build"
)

const handoutVersion = 1

// A handout is the form of [course.VisibleFile]: the visible test, as data.
type handout struct {
	Version    int            `json:"version"`
	Check      string         `json:"check"`
	Demand     string         `json:"demand,omitempty"`
	Unordered  map[string]int `json:"unordered"` // levels, by function
	Validators string         `json:"validators"`
	Cases      caseList       `json:"cases"`
}

// HandOut adds the students' copy of a problem's folder to copies: the statement,
// the stub and the visible test.
func HandOut(ctx context.Context, tc *build.Toolchain, e *course.Exercise, copies fstest.MapFS) error {
	files := map[string][]byte{"README.md": e.Page("README.md"), e.File(): e.Stub(), e.TestFile(): e.Tests(), course.VisibleFile: e.Read(course.VisibleFile)}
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
	h := handout{handoutVersion, p.checks[0].name, p.checks[0].demand, map[string]int{}, string(code), cases}
	for _, f := range p.functions {
		h.Unordered[f.name] = f.anyOrder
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
	for _, c := range h.Cases {
		if f := p.function(c.Func); f == nil || len(f.params) != len(c.Args) || len(f.results) != len(c.Results) {
			return damaged(fmt.Sprintf("%s has no such %s", p.File(), c.Func))
		}
	}
	for _, f := range p.functions {
		f.anyOrder = h.Unordered[f.name]
	}
	p.checks = []check{{name: h.Check, weight: 1, demand: h.Demand, shown: true}}
	p.lists[0] = []caseList{h.Cases}
	return nil
}
