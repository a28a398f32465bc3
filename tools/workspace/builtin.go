package workspace

import (
	"eightqueens/tools/course"
	"eightqueens/tools/submission"
)

// This file serves callers that know only the exercises which are built in.

var builtIn course.Catalogue

// Init is [LayOut].
func Init(dir string) (Changes, error) { return LayOut(dir, builtIn.Exercises()) }

// Read is [Workspace.Work].
func (w Workspace) Read() (submission.Submission, error) { return w.Work(builtIn) }

// Reset is [Workspace.Restart].
func (w Workspace) Reset(l course.Lesson) (Changes, error) { return w.Restart(builtIn.Exercise(l)) }

// Solution is [Workspace.Files].
func (w Workspace) Solution(l course.Lesson) []string { return w.Files(builtIn.Exercise(l)) }
