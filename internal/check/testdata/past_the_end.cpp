#include "lintcode/common.h"

class Solution {
public:
    bool firstWillWin(vector<int> &values) {
        int n = values.size();
        long long margin[n + 2];
        margin[n] = margin[n + 1] = 0;
        for (int i = n - 1; i >= 0; i--) {
            long long two = 1LL * values[i] + values[i + 1] - margin[i + 2];
            margin[i] = i + 1 < n ? max(values[i] - margin[i + 1], two) : values[i];
        }
        return margin[0] > 0;
    }
};
