package problem

import (
	"context"
	"fmt"
	"go/format"
	"slices"
)

// Kept returns a call of the checks as a line like those of the visible test. It also
// returns the function that is called, and the helpers that the visible test has for it.
func (p *Problem) Kept(ctx context.Context, seed uint64, call string) (function, line, helpers string, err error) {
	sheets, err := p.sheetsFor(ctx, seed)
	for _, c := range slices.Concat(sheets...) {
		if f := p.function(c.Func); f.call(c) == call && !p.hides(f) {
			tidy, err := format.Source([]byte(withHelpers(p.expectation(f) + p.excerpt(f).code())))
			return f.name, p.expect(c), string(tidy), err
		}
	}
	if err == nil {
		err = fmt.Errorf("only the solution can tell whether an answer to %s is right, so no test of yours can", clip(call, oneGlance))
	}
	return "", "", "", err
}
