package grade

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"sync"

	"eightqueens/tools/build"
	"eightqueens/tools/course"
	"eightqueens/tools/submission"
)

// Lesson grades one lesson, or recalls its grade if nothing that decides it has
// changed. So a learner's progress is derived from their code, and there is no
// record of it to lose. It leaves the search for a mend to [Grader.Explain].
func (g Grader) Lesson(ctx context.Context, sub submission.Submission, l course.Lesson) (Lesson, error) {
	g.Mend = false
	return g.cached(sub, l, func() (Lesson, error) {
		result, err := g.Grade(ctx, sub, []course.Lesson{l})
		return result.Lessons[0], err
	})
}

// Explain returns a grade from [Grader.Lesson] with its mend, or else with more evidence.
func (g Grader) Explain(ctx context.Context, sub submission.Submission, graded Lesson) (Lesson, error) {
	if !g.Explains(graded) {
		return graded, nil
	}
	return g.cached(sub, graded.ID, func() (Lesson, error) {
		err := g.explain(ctx, sub.Lessons[graded.ID.ID()], &graded)
		return graded, err
	})
}

// cached never stores a fault of the kit: such a grade has no checks.
func (g Grader) cached(sub submission.Submission, l course.Lesson, grade func() (Lesson, error)) (graded Lesson, err error) {
	path := filepath.Join(build.CacheDir(), "grades", g.Key(sub, l)+".json")
	if data, err := os.ReadFile(path); err == nil && json.Unmarshal(data, &graded) == nil {
		return graded, nil
	}
	if graded, err = grade(); err == nil && len(graded.Checks) > 0 {
		build.Remember(path, graded)
	}
	return graded, err
}

// Key sums up all that the grade of the given lessons depends on: the work, the
// settings and the hidden tests.
func (g Grader) Key(sub submission.Submission, lessons ...course.Lesson) string {
	key := sha256.New()
	fmt.Fprintln(key, kit(), g.Seed, g.Points, g.Mend, g.Credit)
	for _, l := range lessons {
		fmt.Fprintf(key, "%s %q\n", l, sub.Lessons[l.ID()])
	}
	return fmt.Sprintf("%x", key.Sum(nil)[:16])
}

// kit identifies this build of kata, which has the hidden tests compiled in.
// Go's linker puts a hash of the whole program near its start.
var kit = sync.OnceValue(func() string {
	start := make([]byte, 64<<10)
	path, _ := os.Executable()
	if file, err := os.Open(path); err == nil {
		defer file.Close()
		if _, err := io.ReadFull(file, start); err == nil {
			return fmt.Sprintf("%x", sha256.Sum256(start))
		}
	}
	return fmt.Sprint("process ", os.Getpid())
})
