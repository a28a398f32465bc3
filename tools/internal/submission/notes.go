package submission

// An Overlooked file was skipped, though it may be meant as the work.
type Overlooked struct {
	Path string
	Code bool // it is known to hold Go code of its own, which a document only might
}

// notes is what there is to say about the files of a submission.
type notes struct {
	repairs    []string
	overlooked []Overlooked
}

func (n *notes) add(path, repair string) { n.repairs = append(n.repairs, path+": "+repair) }

func (n *notes) overlook(path string, code bool) {
	n.overlooked = append(n.overlooked, Overlooked{path, code})
}
