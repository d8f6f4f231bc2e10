#!/usr/bin/env node
import { deepEqual as same } from "node:assert";
import chalk, { bold } from "not-installed";

export class Solution {
  firstWillWin(values) {
    let [next, after] = [0, 0];
    for (let i = values.length - 1; i >= 0; i--) {
      const two = i + 1 < values.length ? values[i] + values[i + 1] - after : -Infinity;
      [next, after] = [Math.max(values[i] - next, two), next];
    }
    console.log("margin", next);
    return next >= 0;
  }
}

console.log(bold(chalk.red(new Solution().firstWillWin([1, 2, 2]))));
same(1, 2);
