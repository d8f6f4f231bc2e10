package com.example.coins;

import org.junit.Assert;
import org.junit.Test;
import com.example.util.*;

/** 记忆化搜索，用 int 求和。 */
public class CoinsInALineII {
    public class Solver {
        private final Map<Integer, Integer> memo = new HashMap<>();

        public boolean firstWillWin(int[] values) {
            return firstWillWin(values, 0) > 0;
        };

        private int firstWillWin(int[] values, int i) {
            if (i >= values.length) return 0;
            if (memo.containsKey(i)) return memo.get(i);
            int best = values[i] - firstWillWin(values, i + 1);
            if (i + 1 < values.length) {
                best = Math.max(best, values[i] + values[i + 1] - firstWillWin(values, i + 2));
            }
            memo.put(i, best);
            return best;
        }
    }

    @Test(timeout = 100)
    public void sample() {
        Assert.assertTrue(new Solver().firstWillWin(Arrays2.of(1, 2, 2)));
    }

    public static void main(String[] args) {
        Printer.show(new Scanner(System.in).nextInt());
    }
}
