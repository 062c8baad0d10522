// Takes the place of libc++'s <__assertion_handler>, so that a failed check reaches endings.ts.
#pragma once
#pragma clang system_header

// With a type of its own, the optimiser need not take it for the program's data.
enum class __Line {};
inline __Line __line;

extern "C" [[noreturn]] void __library_check_failed(const char* message, __Line line) noexcept;
#define _LIBCPP_ASSERTION_HANDLER(message) __library_check_failed(message, ::__line)
