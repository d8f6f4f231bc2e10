// A fast contest solution, the yardstick for reading speed: raw reads, no checks,
// the row in a vector, one pass from the right. It prints the first player's margin.
#include <unistd.h>

#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <vector>

static std::vector<int64_t> read_row() {
  static unsigned char chunk[64 << 10];
  std::vector<int64_t> row;
  int64_t size = 0, sign = 1;
  bool pending = false;
  ssize_t length;
  while ((length = read(STDIN_FILENO, chunk, sizeof chunk)) > 0) {
    for (const unsigned char *at = chunk, *end = chunk + length; at != end; ++at) {
      const unsigned digit = *at - unsigned{'0'};
      if (digit < 10) {
        size = 10 * size + digit;
        pending = true;
      } else if (pending) {
        row.push_back(sign * size);
        size = 0, sign = 1, pending = false;
      } else if (*at == '-') {
        sign = -1;
      }
    }
  }
  if (pending) row.push_back(sign * size);
  return row;
}

int main() {
  const std::vector<int64_t> row = read_row();
  int64_t sum = 0, f0 = 0, f1 = 0;
  for (auto coin = row.rbegin(); coin != row.rend(); ++coin) {
    sum += *coin;
    const int64_t f = sum - std::min(f0, f1);
    f1 = f0, f0 = f;
  }
  std::printf("%lld\n", static_cast<long long>(f0 - (sum - f0)));
}
