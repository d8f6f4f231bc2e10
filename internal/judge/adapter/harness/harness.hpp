// Stands before a solution, whose macros must not reach the library's headers.

#ifndef COINLINE_UNCHECKED
#define _GLIBCXX_ASSERTIONS 1
#define _LIBCPP_HARDENING_MODE _LIBCPP_HARDENING_MODE_FAST
#endif

#if defined COINLINE_COMMON_HEADERS || defined COINLINE_ALL_HEADERS
#include <algorithm>
#include <climits>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <functional>
#include <iostream>
#include <map>
#include <numeric>
#include <string>
#include <unordered_map>
#include <vector>
using namespace std;
#endif

#ifdef COINLINE_ALL_HEADERS
#if __has_include(<bits/stdc++.h>)
#include <bits/stdc++.h>
#else
#include <array>
#include <bitset>
#include <cassert>
#include <cfloat>
#include <cmath>
#include <deque>
#include <fstream>
#include <iomanip>
#include <list>
#include <memory>
#include <queue>
#include <set>
#include <sstream>
#include <stack>
#include <unordered_set>
#endif
#endif

// What AtCoder, older judges and Visual C++ have.
namespace atcoder {}
#ifndef _WIN32
extern "C" char* gets(char*);
#define __int64 long long
#define scanf_s scanf
#define printf_s printf
#endif

#ifdef COINLINE_FUNCTION
#include <cstdio>
#include <cstdlib>
#include <string>
#include <type_traits>
#include <vector>

namespace coinline {

using Row = std::vector<long long>;
using Status = int;

// A new object for one call. It is on the heap, since it may hold a large table.
template <class T> struct fresh {
  T* object = new T();
  ~fresh() { delete object; }
  T* operator->() { return object; }
};

inline bool read(FILE* file, Row& row) {
  std::string line;
  for (int c; (c = getc(file)) != '\n'; line += char(c)) {
    if (c == EOF) return false;
  }
  row.clear();
  for (char *at = &line[line[0] == '['], *end; *at && *at != ']'; at = end + (*end == ',')) {
    row.push_back(strtoll(at, &end, 10));
  }
  return true;
}

template <class T> std::string spell(const T& answer) {
  if constexpr (std::is_convertible<T, std::string>::value) {
    return answer;
  } else if constexpr (std::is_same<T, bool>::value) {
    return answer ? "true" : "false";
  } else {
    return std::to_string(static_cast<long long>(answer));
  }
}

// The first argument, always null, carries the types of the entry's parameters.
template <class Param, class Entry> std::string call(void (*)(Param), Entry entry, const Row& row) {
  using Value = std::decay_t<Param>;
  if constexpr (std::is_arithmetic<Value>::value) {
    Value pile = row[0];
    return spell(entry(pile));
  } else {
    Value coins(row.begin(), row.end());
    return spell(entry(coins));
  }
}

template <class Coin, class Size, class Entry> std::string call(void (*)(Coin*, Size), Entry entry, const Row& row) {
  std::vector<std::remove_const_t<Coin>> coins(row.begin(), row.end());
  Coin* first = coins.data();
  Size size = coins.size();
  return spell(entry(first, size));
}

template <class Signature, class Entry> Status serve(Entry entry) {
  FILE* rows = fopen(getenv("COINLINE_ROWS"), "rb");
  FILE* answers = fopen(getenv("COINLINE_ANSWERS"), "wb");
  fputs("ready\n", answers);
  for (Row row; fflush(answers) == 0 && read(rows, row);) {
    std::string answer = call(static_cast<Signature*>(nullptr), entry, row);
    fprintf(answers, "=%s\n", answer.substr(0, answer.find('\n')).c_str());
  }
  return 0;
}

}  // namespace coinline

// Status, because a solution may define int as long long.
#define COINLINE_MAIN(callee, ...) \
  coinline::Status main() { return coinline::serve<void(__VA_ARGS__)>([](auto&... args) { return callee(args...); }); }
#endif
