package process

import (
	"crypto/rand"
	"errors"
	"os"
	"os/exec"
	"sync"
	"time"
	"unsafe"

	"golang.org/x/sys/windows"
)

const sampleEvery = 10 * time.Millisecond

// A group is a job object, which ends its processes when it is closed.
type group struct{ job windows.Handle }

// MostStack returns 0: on Windows a program's file fixes its stack.
func MostStack() int64 { return 0 }

func startGroup(cmd *exec.Cmd, _ int64) (*group, error) {
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return nil, err
	}
	g := &group{job}
	var info windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	info.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | windows.JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION
	_, err = windows.SetInformationJobObject(job, windows.JobObjectExtendedLimitInformation, uintptr(unsafe.Pointer(&info)), uint32(unsafe.Sizeof(info)))
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		g.end()
		return nil, err
	}
	var joinErr error
	err = cmd.Process.WithHandle(func(handle uintptr) { joinErr = windows.AssignProcessToJobObject(job, windows.Handle(handle)) })
	if err = errors.Join(err, joinErr); err != nil && cmd.Process.Kill() == nil { // else it has exited already
		g.end()
		return nil, errors.Join(err, cmd.Wait())
	}
	return g, nil
}

func (g *group) end() { _ = windows.CloseHandle(g.job) }

// usage leaves out the processor's time, so time is by the clock.
func (g *group) usage() usage {
	var info windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	_ = windows.QueryInformationJobObject(g.job, windows.JobObjectExtendedLimitInformation, uintptr(unsafe.Pointer(&info)), uint32(unsafe.Sizeof(info)), nil)
	return usage{memory: int64(info.PeakJobMemoryUsed)}
}

func (g *group) runnable() bool { return false }

// A pipe is our end of a named pipe, which waits for the child at its first use.
type pipe struct {
	file    *os.File
	path    string
	connect func()
}

func newPipes() (to, from *pipe, inherited []*os.File, err error) {
	if to, err = newPipe(); err != nil {
		return nil, nil, nil, err
	}
	if from, err = newPipe(); err != nil {
		return nil, nil, nil, errors.Join(err, to.Close())
	}
	return to, from, nil, nil
}

func newPipe() (*pipe, error) {
	const buffer = 64 << 10
	path := `\\.\pipe\coinline-` + rand.Text()
	handle, err := windows.CreateNamedPipe(windows.StringToUTF16Ptr(path), windows.PIPE_ACCESS_DUPLEX, windows.PIPE_REJECT_REMOTE_CLIENTS, 1, buffer, buffer, 0, nil)
	if err != nil {
		return nil, err
	}
	connect := sync.OnceFunc(func() { _ = windows.ConnectNamedPipe(handle, nil) }) // a failure shows in Read or Write
	return &pipe{os.NewFile(uintptr(handle), path), path, connect}, nil
}

func (p *pipe) Read(b []byte) (int, error) {
	p.connect()
	return p.file.Read(b)
}

func (p *pipe) Write(b []byte) (int, error) {
	p.connect()
	return p.file.Write(b)
}

// Close first stands in for a child that never came, to end the wait for it.
func (p *pipe) Close() error {
	if client, err := os.Open(p.path); err == nil {
		_ = client.Close()
	}
	return p.file.Close()
}
