// The strict baseline: the classic game in constant memory, on one thread and with
// no checks. It reads the file on standard input from its end, and prints the
// first player's margin.
#include <sys/stat.h>
#include <unistd.h>

#include <cstdint>
#include <cstdio>

// The sum of the coins so far, and the mover's best total on them and on all but the first.
struct Suffix {
  int64_t sum = 0, best = 0, bestAfterOne = 0;

  void prepend(int64_t coin) {
    const int64_t left = best < bestAfterOne ? best : bestAfterOne;
    sum += coin;
    bestAfterOne = best;
    best = sum - left;
  }
};

int main() {
  struct stat file;
  if (fstat(0, &file) != 0) return 1;
  constexpr off_t blockSize = 64 << 10;
  static unsigned char block[blockSize];
  Suffix suffix;
  int64_t coin = 0, weight = 1;  // a number may straddle two blocks
  for (off_t start = file.st_size / blockSize * blockSize; start >= 0; start -= blockSize) {
    const ssize_t size = pread(0, block, blockSize, start);
    if (size < 0) return 1;
    for (const unsigned char* p = block + size; p != block;) {
      const unsigned byte = *--p;
      if (byte - '0' <= 9) {
        coin += (byte - '0') * weight;
        weight *= 10;
      } else if (weight != 1) {
        suffix.prepend(byte == '-' ? -coin : coin);
        coin = 0;
        weight = 1;
      }
    }
  }
  if (weight != 1) suffix.prepend(coin);
  std::printf("%lld\n", static_cast<long long>(2 * suffix.best - suffix.sum));
}
