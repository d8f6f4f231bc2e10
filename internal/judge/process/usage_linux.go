package process

import (
	"bytes"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"time"
)

const sampleEvery = 10 * time.Millisecond

// The leader dies with us even if we are killed outright.
func groupAttributes() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{Setpgid: true, Pdeathsig: syscall.SIGKILL}
}

// Fields of /proc/PID/stat, counted from the one after the name. See proc(5).
const (
	stateField     = 0
	firstTimeField = 11 // user and system time, then those of reaped children
	residentField  = 21
	clockTick      = 10 * time.Millisecond
)

func (g *group) usage() (used usage) {
	for _, dir := range g.members() {
		if fields := stat(dir); fields != nil {
			pages, _ := strconv.ParseInt(fields[residentField], 10, 64)
			used.memory += pages * int64(os.Getpagesize())
			for _, field := range fields[firstTimeField:][:4] {
				ticks, _ := strconv.ParseInt(field, 10, 64)
				used.cpu += time.Duration(ticks) * clockTick
			}
		}
	}
	return used
}

// runnable reports whether some thread is waiting for a processor or a disk.
func (g *group) runnable() bool {
	for _, dir := range g.members() {
		threads, _ := filepath.Glob(dir + "/task/*")
		for _, thread := range threads {
			if fields := stat(thread); fields != nil && strings.Contains("RD", fields[stateField]) {
				return true
			}
		}
	}
	return false
}

// members returns the folders in /proc of the group's processes.
func (g *group) members() (dirs []string) {
	entries, _ := os.ReadDir("/proc")
	for _, entry := range entries {
		if pid, err := strconv.Atoi(entry.Name()); err == nil {
			if id, err := syscall.Getpgid(pid); err == nil && id == g.id {
				dirs = append(dirs, "/proc/"+entry.Name())
			}
		}
	}
	return dirs
}

// stat returns nil for a process that has just gone.
func stat(dir string) []string {
	text, _ := os.ReadFile(dir + "/stat")
	if fields := strings.Fields(string(text[bytes.LastIndexByte(text, ')')+1:])); len(fields) > residentField {
		return fields
	}
	return nil
}
