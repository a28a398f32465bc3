package hidden

import "eightqueens/tools/replay"

func init() {
	replay.Register("06-resume",
		replay.Call{Func: "Next", Text: "NewSearch(%d)", Goal: replay.InOrder, Run: nexts.Run},
		replay.Call{Func: "Solutions", Text: "Solutions(%d)", Goal: replay.InOrder, Run: yields.Run},
	)
}
