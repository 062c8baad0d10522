// Read before the reader's program, after the standard headers that it needs.
#pragma clang system_header

typedef int __int;
typedef long long __long;
typedef unsigned long long __ulong;

static inline __ulong __wide_strlen(const char* text) { return __builtin_strlen(text); }

#include <overruns.h>

#ifndef __cplusplus
// No standard has `gets` any more, but glibc does.
#define gets __gets
static inline char* __gets(char* line) {
  extern int getchar(void);
  int next, length = 0;
  while ((next = getchar()) >= 0 && next != '\n') line[length++] = next;
  if (next < 0 && length == 0) return 0;
  line[length] = 0;
  return line;
}
#else
namespace std {
using ::__long;
using ::__ulong;
using ::__wide_strlen;

// GNU's own.
template <class T> constexpr T __gnu_gcd(T a, T b) { return b == 0 ? a : __gnu_gcd<T>(b, a % b); }
template <class T> constexpr T __lg(T n) { return 63 - __builtin_clzll(n); }

#ifdef __READER_USES_LONG
// The library's own `long`, such as the distance between two iterators, is still narrow.
template <class A, class B> struct __mixed {};
template <> struct __mixed<long, __long> { using type = __long; };
template <> struct __mixed<__long, long> { using type = __long; };
template <> struct __mixed<unsigned long, __ulong> { using type = __ulong; };
template <> struct __mixed<__ulong, unsigned long> { using type = __ulong; };
template <class A, class B> constexpr typename __mixed<A, B>::type min(A a, B b) { return b < a ? b : a; }
template <class A, class B> constexpr typename __mixed<A, B>::type max(A a, B b) { return a < b ? b : a; }
#endif
}

// `size->*__wide` has 64 bits. The sign is extended, so that `npos` is still -1. Other types pass unchanged.
constexpr struct __Wide {} __wide;
constexpr __ulong __widen(unsigned long size) { return (long)size; }
template <class T> constexpr T __pass(T&& value) { return static_cast<T&&>(value); }
template <class T> constexpr decltype(auto) operator->*(T&& value, __Wide) {
  if constexpr (__is_same(__remove_cvref(T), unsigned long)) return __widen(value);
  else return __pass(static_cast<T&&>(value));
}

// Notes the line of an index, for the message if it is out of range.
template <class T> [[gnu::always_inline]] constexpr T __at(int line, T index) {
  if (!__builtin_is_constant_evaluated()) __line = __Line(line);
  return index;
}

// Holds the line of a call that may throw, until its statement ends.
extern "C" { [[gnu::weak]] __Line __call_line; }
struct __Call {
  constexpr __Call(int line) { if (!__builtin_is_constant_evaluated()) __call_line = __Line(line); }
  _LIBCPP_CONSTEXPR_SINCE_CXX20 ~__Call() { if (!__builtin_is_constant_evaluated()) __call_line = __Line(0); }
};
#endif
