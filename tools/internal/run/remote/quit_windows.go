package remote

import (
	"errors"
	"os"

	"golang.org/x/sys/windows"

	"eightqueens/tools/internal/run/wire"
)

// quit has a driver say where each goroutine is, and end.
func quit(driver *os.Process) error {
	event, err := windows.OpenEvent(windows.EVENT_MODIFY_STATE, false, windows.StringToUTF16Ptr(wire.QuitEvent(driver.Pid)))
	if err != nil {
		return err
	}
	return errors.Join(windows.SetEvent(event), windows.CloseHandle(event))
}
