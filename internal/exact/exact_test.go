package exact

import (
	"math/big"
	"testing"
)

func TestString(t *testing.T) {
	for want, n := range map[string]Number{
		"0": Int(0, 3), "100": Int(100, 0), "10": Int(1000, 2), "0.05": Int(5, 2), "-0.5": Int(-50, 2), "-10.01": Int(-1001, 2),
		"18446744073709551.616": Big(new(big.Int).Lsh(big.NewInt(1), 64), 3),
	} {
		if got := n.String(); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
