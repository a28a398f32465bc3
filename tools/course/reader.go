package course

import "eightqueens/tools/submission"

// Reader returns the reader for work that was handed in, which may come with the
// stubs of a handout.
func Reader() submission.Reader {
	return submission.Reader{IDs: IDs(All()), IsStub: func(id string, data []byte) bool {
		return !Lesson(id).Started([]submission.File{{Data: data}})
	}}
}
