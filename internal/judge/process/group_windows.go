package process

import (
	"errors"
	"os/exec"
	"time"
	"unsafe"

	"golang.org/x/sys/windows"
)

const sampleEvery = 10 * time.Millisecond

// A group is a job object, which ends its processes when it is closed.
type group struct{ job windows.Handle }

// startGroup leaves the stack alone: here a program's file fixes it.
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
