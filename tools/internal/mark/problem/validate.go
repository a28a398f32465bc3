package problem

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"

	"eightqueens/tools/internal/run/remote"
	"eightqueens/tools/internal/run/wire"
)

// validate returns what f's validator has against an answer to a case, if it has a say.
func (p *Problem) validate(ctx context.Context, f *function, c wire.Case, results [][]byte) (refusal, err error) {
	shown := results
	if f.validator == nil {
		return nil, nil
	}
	if flag := f.flag(); !f.judgesFlag {
		if shown = results[:flag]; !counts(f.results[flag].decode(results[flag])) {
			return nil, nil
		}
	}
	call := wire.Call{Func: f.validator.Name.Name, Args: slices.Concat(c.Args, shown), Case: true}
	key := sha256.Sum256(fmt.Appendf(nil, "%s %q", call.Func, call.Args))
	if refusal, known := p.verdicts[key]; known {
		return refusal, nil
	}
	err = p.ask(ctx, call, &refusal)
	if fault, ok := errors.AsType[*remote.Fault](err); ok {
		return nil, p.faultAt(f.validator.Pos(), "%s must return for any answer, however wrong. Given %s, it %s",
			call.Func, clip(literals(f.results, results), longAnswer), describe(fault))
	} else if err == nil {
		p.verdicts[key] = refusal
	}
	return refusal, err
}
