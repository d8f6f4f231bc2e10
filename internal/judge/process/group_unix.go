//go:build unix

package process

import (
	"os"
	"os/exec"
	"sync"
	"syscall"
)

// A group is a process group, known by its leader.
type group struct{ id int }

// MostStack returns the bytes of stack that the system lets a command have.
func MostStack() int64 {
	var limit syscall.Rlimit
	if syscall.Getrlimit(syscall.RLIMIT_STACK, &limit) != nil {
		return 0
	}
	return int64(min(limit.Max, 1<<30))
}

// starting guards our own stack limit, which a child inherits.
var starting sync.Mutex

func startGroup(cmd *exec.Cmd, stack int64) (*group, error) {
	starting.Lock()
	defer starting.Unlock()
	var usual syscall.Rlimit
	if syscall.Getrlimit(syscall.RLIMIT_STACK, &usual) == nil && uint64(stack) > usual.Cur {
		// Where this fails, the child runs with the usual stack.
		_ = syscall.Setrlimit(syscall.RLIMIT_STACK, &syscall.Rlimit{Cur: min(uint64(stack), usual.Max), Max: usual.Max})
		defer func() { _ = syscall.Setrlimit(syscall.RLIMIT_STACK, &usual) }()
	}
	cmd.SysProcAttr = groupAttributes()
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	return &group{cmd.Process.Pid}, nil
}

func (g *group) end() { _ = syscall.Kill(-g.id, syscall.SIGKILL) }

// A pipe is our end of a pipe, and the path by which a child opens the other.
type pipe struct {
	*os.File
	path string
}

func newPipes() (to, from *pipe, inherited []*os.File, err error) {
	theirIn, ourOut, err := os.Pipe()
	if err != nil {
		return nil, nil, nil, err
	}
	ourIn, theirOut, err := os.Pipe()
	if err != nil {
		_, _ = theirIn.Close(), ourOut.Close()
		return nil, nil, nil, err
	}
	return &pipe{ourOut, "/dev/fd/3"}, &pipe{ourIn, "/dev/fd/4"}, []*os.File{theirIn, theirOut}, nil
}
