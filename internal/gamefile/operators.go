package gamefile

import (
	"errors"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// Memory is checked between steps, but one + can double it and one * can ask for
// 16 GiB, in a copy that nothing interrupts. Starlark has no hook for that, so the
// right operand of each goes through a function first. No file can spell their names.
const (
	addendName = "+"
	factorName = "*"
)

// errTooLarge stands for the memory limit, which the execution words.
var errTooLarge = errors.New("too large")

func guardOperators(tree *syntax.File) {
	syntax.Walk(tree, func(node syntax.Node) bool {
		switch node := node.(type) {
		case *syntax.BinaryExpr:
			node.Y = guarded(node.Op, node.Y)
		case *syntax.AssignStmt:
			node.RHS = guarded(node.Op, node.RHS)
		}
		return true
	})
}

func guarded(op syntax.Token, operand syntax.Expr) syntax.Expr {
	name := addendName
	switch _, isLiteral := operand.(*syntax.Literal); {
	case op == syntax.STAR || op == syntax.STAR_EQ:
		name = factorName
	case op != syntax.PLUS && op != syntax.PLUS_EQ || isLiteral:
		return operand
	}
	at := syntax.Start(operand)
	return &syntax.CallExpr{Fn: &syntax.Ident{NamePos: at, Name: name}, Lparen: at, Args: []syntax.Expr{operand}, Rparen: at}
}

// A room is the most items that an operator may add to a sequence.
type room int64

// roomIn gives one operator a quarter of the memory, at 16 bytes an item.
func roomIn(mebibytes int64) room { return room(mebibytes << 20 / 4 / 16) }

func (r room) addend(_ *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, _ []starlark.Tuple) (starlark.Value, error) {
	if room(starlark.Len(args[0])) > r/2 {
		return nil, errTooLarge
	}
	return args[0], nil
}

func (r room) factor(_ *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, _ []starlark.Tuple) (starlark.Value, error) {
	return &factor{args[0], r}, nil
}

// A factor is a right operand that does the multiplying itself, if there is room.
type factor struct {
	starlark.Value
	room room
}

func (f *factor) Binary(op syntax.Token, left starlark.Value, _ starlark.Side) (starlark.Value, error) {
	items, times := starlark.Len(left), f.Value
	if items < 0 {
		items, times = starlark.Len(f.Value), left
	}
	if n, _ := asInt64(times); items > 0 && room(n) > f.room/room(items) {
		return nil, errTooLarge
	}
	return starlark.Binary(op, left, f.Value)
}
