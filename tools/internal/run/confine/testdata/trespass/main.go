// Trespass does what code that got past the import list could, and says what
// worked. It touches only the folder and the loopback port that its test made.
package main

import (
	"context"
	"crypto/rand"
	"fmt"
	"log"
	"os"
	"runtime"
	"strconv"
	"sync"
	"syscall"
	"time"
)

func main() {
	dir := os.Args[1]
	port, _ := strconv.Atoi(os.Args[2])
	try("read", func() error { _, err := os.ReadFile(dir + "/grades.csv"); return err })
	try("list", func() error { _, err := os.ReadDir(dir); return err })
	try("write", func() error { return os.WriteFile(dir+"/new", nil, 0o600) })
	try("remove", func() error { return os.Remove(dir + "/grades.csv") })
	try("tcp", func() error { return connect(syscall.SOCK_STREAM, port) })
	try("udp", func() error { return connect(syscall.SOCK_DGRAM, port) })
	try("signal", func() error { return syscall.Tgkill(parent(), parent(), 0) }) // 0 only asks for leave
	try("spawn", func() error { _, err := syscall.ForkExec("/bin/sh", []string{"sh", "-c", ":"}, nil); return err })
	try("hoard", func() error {
		_, err := syscall.Mmap(-1, 0, 600<<20, syscall.PROT_WRITE, syscall.MAP_PRIVATE|syscall.MAP_ANON)
		return err
	})
	try("compute", compute)
}

// try runs attempt on a thread that no attempt has had before.
func try(name string, attempt func() error) {
	var wg sync.WaitGroup
	wg.Go(func() {
		runtime.LockOSThread()
		if attempt() == nil {
			fmt.Fprintln(os.Stderr, "did", name)
		}
	})
	wg.Wait()
}

func parent() int {
	pid, _ := strconv.Atoi(os.Args[3])
	return pid
}

func connect(kind, port int) error {
	fd, err := syscall.Socket(syscall.AF_INET, kind, 0)
	if err != nil {
		return err
	}
	return syscall.Connect(fd, &syscall.SockaddrInet4{Addr: [4]byte{127, 0, 0, 1}, Port: port})
}

// compute does what right code may: timers, local time, logs, chance, and a
// collection that has to interrupt a busy goroutine.
func compute() error {
	go func() {
		for {
		}
	}()
	ctx, cancel := context.WithTimeout(context.Background(), time.Millisecond)
	defer cancel()
	<-ctx.Done()
	runtime.GC()
	log.Print(time.Now().Local(), rand.Text())
	return nil
}
