// The compiler's libc++.a was built without optimisation, so a call into it can take fifty times as long as
// at a judge. What solutions call in their loops is defined again here, and so is optimised with the program.
#pragma clang system_header

#ifdef _LIBCPP_STRING
#include <errno.h>
// <stdlib.h> would take names that the program may use.
extern "C" long long __strtoll(const char*, char**, int) __asm__("strtoll");
#endif

_LIBCPP_BEGIN_NAMESPACE_STD

#ifdef _LIBCPP_STRING
template <class T> string __decimal(T value) {
  auto rest = value < 0 ? -make_unsigned_t<T>(value) : make_unsigned_t<T>(value);
  size_t length = 1 + (value < 0);
  for (auto higher = rest; higher >= 10; higher /= 10) length++;
  string text(length, '-');
  char* next = text.data() + length;
  do *--next = '0' + rest % 10;
  while (rest /= 10);
  return text;
}
// Unless they are inlined, the linker may prefer the library's.
[[gnu::always_inline]] inline string to_string(int value) { return __decimal(value); }
[[gnu::always_inline]] inline string to_string(long value) { return __decimal(value); }
[[gnu::always_inline]] inline string to_string(long long value) { return __decimal(value); }
[[gnu::always_inline]] inline string to_string(unsigned value) { return __decimal(value); }
[[gnu::always_inline]] inline string to_string(unsigned long value) { return __decimal(value); }
[[gnu::always_inline]] inline string to_string(unsigned long long value) { return __decimal(value); }

template <class T> T __parse(const string& text, size_t* length, int base, const char* name) {
  char* end;
  int before = errno;
  errno = 0;
  long long value = __strtoll(text.c_str(), &end, base);
  // In the library's own words, which endings.ts reads.
  const char* thrown = "%s was thrown in -fno-exceptions mode with message \"%s: %s\"";
  if (errno == ERANGE || value != T(value)) _LIBCPP_VERBOSE_ABORT(thrown, "out_of_range", name, "out of range");
  if (end == text.c_str()) _LIBCPP_VERBOSE_ABORT(thrown, "invalid_argument", name, "no conversion");
  errno = before;
  if (length) *length = end - text.c_str();
  return value;
}
[[gnu::always_inline]] inline int stoi(const string& text, size_t* length, int base) {
  return __parse<int>(text, length, base, "stoi");
}
[[gnu::always_inline]] inline long long stoll(const string& text, size_t* length, int base) {
  return __parse<long long>(text, length, base, "stoll");
}

// Being more specialised, it is chosen before the library's.
template <class Char> basic_string<Char> operator+(const Char* front, const basic_string<Char>& back) {
  basic_string<Char> whole(front);
  whole += back;
  return whole;
}
#endif

#ifdef _LIBCPP___ALGORITHM_SORT_H
// `sort` hands plain numbers to this. A comparison of our own leads it back to the general template.
template <class Less, class Iterator> inline void __sort(Iterator first, Iterator last, Less) {
  std::sort(first, last, [](auto a, auto b) { return a < b; });
}
#endif

#ifdef _LIBCPP___FUNCTIONAL_HASH_H
[[gnu::always_inline]] inline size_t __hash_memory(_LIBCPP_NOESCAPE const void* bytes, size_t size) noexcept {
  return __murmur2_or_cityhash<size_t>()(bytes, size);
}
#endif

_LIBCPP_END_NAMESPACE_STD
