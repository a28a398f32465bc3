// Package remote runs a driver, and explains the calls that never return.
package remote

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os/exec"
	"time"

	"eightqueens/tools/internal/disk"
	"eightqueens/tools/internal/run/build"
	"eightqueens/tools/internal/run/wire"
)

const (
	maxValues = 1 << 20 // bytes that one call may hand back
	maxAnswer = 4 << 20 // the same, with the messages around them
	maxEvent  = 128     // and so many more for each traced step
)

// patience is how long a call may take. Steps stop a runaway long before; this
// is for code that sleeps, or spins inside the standard library.
var patience = 30 * time.Second

// Why kata stopped a driver.
var (
	errStuck  = errors.New("stuck")
	errPrints = errors.New("too many prints")
)

// A Process is a running driver. It is not safe for concurrent use.
type Process struct {
	program *build.Program
	cmd     *exec.Cmd
	ctx     context.Context
	stop    context.CancelCauseFunc
	in      *bufio.Writer
	out     *bufio.Reader
	stderr  capture
	crashed bool
	ahead   int // calls that the driver has been told of, and whose replies are still to be read
}

// Start starts the program's driver. The caller must Close it. An error is a
// *Fault if the learner's code is to blame.
func Start(ctx context.Context, program *build.Program) (*Process, error) {
	return StartEchoing(ctx, program, nil)
}

// StartEchoing is like Start, and passes all that the code prints on to w, as plain text.
func StartEchoing(ctx context.Context, program *build.Program, w io.Writer) (*Process, error) {
	p := &Process{program: program}
	p.stderr.echo.to = w
	p.ctx, p.stop = context.WithCancelCause(ctx)
	p.stderr.flooded = func() { p.stop(errPrints) }
	p.cmd = exec.CommandContext(p.ctx, program.Path, program.Args...)
	p.cmd.Env = []string{"GOMAXPROCS=1", "GODEBUG=asyncpreemptoff=1"} // see driver.Steps
	p.cmd.Stderr = &p.stderr
	p.cmd.WaitDelay = 10 * time.Second
	p.cmd.Cancel = func() error {
		if quit(p.cmd.Process) != nil {
			return p.cmd.Process.Kill()
		}
		return nil
	}
	stdin, errIn := p.cmd.StdinPipe()
	stdout, errOut := p.cmd.StdoutPipe()
	if err := errors.Join(errIn, errOut); err != nil {
		return nil, err
	}
	if err := p.cmd.Start(); errors.Is(err, fs.ErrPermission) {
		return nil, fmt.Errorf("%w; set %s to a folder in which programs may run", err, disk.TempVariable())
	} else if err != nil {
		return nil, err
	}
	p.in = bufio.NewWriter(stdin)
	p.out = bufio.NewReader(stdout)
	if _, err := wire.Receive(p.out, new(wire.Reply), maxAnswer); err != nil {
		p.Close()
		if memoryOut().Match(p.stderr.head) && program.Stateful {
			return nil, newFault("memory", "could not start: there is not enough memory for your package variables.", "Look for a huge array.")
		}
		return nil, errors.Join(ctx.Err(), fmt.Errorf("the driver did not start: %w: %.300s", err, p.stderr.head))
	}
	return p, nil
}

// A Callback handles a call from the learner's code to one of its arguments,
// and returns the encoded results, if there are any.
type Callback func(arg int, values [][]byte) (results [][]byte)

// Call makes one call. If it does not return, the error is a *Fault when the
// learner's code is to blame, and the process is closed unless it abandoned a trial.
// The reply still holds the trace of a call that panicked or ran out of steps.
// The calls that follow one with further trials have to be those.
func (p *Process) Call(call wire.Call, callback Callback) (wire.Reply, error) {
	defer time.AfterFunc(patience, func() { p.stop(errStuck) }).Stop()
	if p.ahead > 0 {
		p.ahead--
	} else {
		p.send(call)
		p.ahead = len(call.Further)
	}
	for room, values := maxAnswer+call.Trace*maxEvent+2*call.Room, 0; ; {
		var reply wire.Reply
		size, err := wire.Receive(p.out, &reply, room)
		room -= size
		for _, value := range reply.Values {
			values += len(value)
		}
		switch {
		case values > maxValues+call.Room:
			return wire.Reply{}, p.explainEnd(wire.ErrTooLong)
		case err != nil:
			return wire.Reply{}, p.explainEnd(err)
		case reply.Kind == wire.Panicked:
			return reply, p.explainEnd(nil)
		case reply.Kind == wire.Exhausted:
			p.Close()
			return reply, endless(p.program, call, reply)
		case reply.Kind == wire.Abandoned:
			return reply, &Fault{What: "did not return."}
		case reply.Kind == wire.Done:
			return reply, nil
		}
		if results := callback(reply.Arg, reply.Values); len(results) > 0 {
			p.send(results)
		}
	}
}

// send ignores a failure: the driver is dead, and the next read finds out why.
func (p *Process) send(message any) {
	wire.Send(p.in, message)
	_ = p.in.Flush()
}

// Stalled reports whether a call used up kata's patience.
func (p *Process) Stalled() bool { return errors.Is(context.Cause(p.ctx), errStuck) }

// Ended returns the exit code of a driver that ended by itself, and the end of what it printed.
func (p *Process) Ended() (code int, output string) {
	output = string(p.stderr.tail)
	if at := runtimeReport().FindStringIndex(output); at != nil && p.cmd.ProcessState.ExitCode() > 1 {
		output = output[:at[0]]
	}
	return p.cmd.ProcessState.ExitCode(), output
}

// Close ends the driver, and returns the start of what the learner's code printed.
func (p *Process) Close() (prints string) {
	if p.cmd.ProcessState == nil {
		_ = p.cmd.Process.Kill() // it may have ended already
		_ = p.cmd.Wait()         // and its exit code means nothing
	}
	p.stop(nil)
	p.stderr.echo.flush(p.crashed)
	return p.stderr.prints()
}
