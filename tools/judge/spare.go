package judge

import (
	"sync"

	"eightqueens/tools/remote"
)

// start returns a fresh process. If another check follows, it also gets that
// one's process going, on whatever core is idle.
func (r *run) start() (*remote.Process, error) {
	start := func() (*remote.Process, error) { return remote.Start(r.ctx, r.program) }
	ready := r.spare
	if r.spare = nil; ready == nil {
		ready = start
	}
	if r.moreChecks {
		spare := sync.OnceValues(start)
		go func() { _, _ = spare() }()
		r.spare = spare
	}
	return ready()
}

// dropSpare ends a process that no check came to use.
func (r *run) dropSpare() {
	if r.spare == nil {
		return
	}
	if process, err := r.spare(); err == nil {
		process.Close()
	}
}
