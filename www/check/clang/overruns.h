// What overruns.ts puts in place of the calls that allocate a block or fill a buffer.
#pragma clang system_header

#ifdef __cplusplus
extern "C" {
#endif
void __overrun(int line, __SIZE_TYPE__ written, __SIZE_TYPE__ room);
void* __guard_block(void* block, __SIZE_TYPE__ size, int line, int holdsPointers);
void __release_block(void* block);
void __real_free(void*), *__real_realloc(void*, __SIZE_TYPE__);

// The linker sends every call here, the library's too. Most programs have no guarded block, and lose no time.
static int __has_blocks;
__attribute__((weak)) void __wrap_free(void* block) {
  if (__has_blocks) __release_block(block);
  __real_free(block);
}
__attribute__((weak)) void* __wrap_realloc(void* block, __SIZE_TYPE__ size) {
  if (__has_blocks) __release_block(block);
  return __real_realloc(block, size);
}
#ifdef __cplusplus
}
#endif

static inline __SIZE_TYPE__ __with_guard(__ulong size) { return size >> 31 ? -1 : size + __GUARD_BYTES; }
static inline void* __guarded(void* block, __ulong size, int line, int holdsPointers) {
  __has_blocks = 1;
  return block ? __guard_block(block, size, line, holdsPointers) : block;
}
static inline void* __checked_realloc(int line, int holdsPointers, void* block, __ulong size) {
  return __guarded(__builtin_realloc(block, __with_guard(size)), size, line, holdsPointers);
}
static inline void* __checked_calloc(int line, int holdsPointers, __ulong count, __ulong size) {
  return __guarded(__builtin_calloc(1, __with_guard(count * size)), count * size, line, holdsPointers);
}
#define __checked_malloc(line, holdsPointers, ...) __checked_realloc(line, holdsPointers, 0, __VA_ARGS__)
#ifdef __cplusplus
void* operator new[](__SIZE_TYPE__ size) { return __guarded(operator new(__with_guard(size)), size, 0, 0); }
#define __is_pointer_block(name) 0
#else
// Class 5 has pointers and arrays, and the comma changes the type of an array.
#define __is_pointer_block(name) (__builtin_classify_type(*(__typeof__(name))0) == 5 && \
  __builtin_types_compatible_p(__typeof__(*name), __typeof__(0, *name)))
#endif

static inline __SIZE_TYPE__ __fit(int line, __SIZE_TYPE__ written, __SIZE_TYPE__ room) {
  if (written > room) __overrun(line, written, room);
  return written;
}
// A text must fit the innermost array, and bytes the whole object. An unknown size is the largest number.
#define __fit_text(to, written) __fit(__LINE__, written, __builtin_dynamic_object_size(to, 1))
#define __fit_bytes(to, ...) __fit(__LINE__, __VA_ARGS__, __builtin_dynamic_object_size(to, 0))
#define __fit_result(to, ...) ({ char* __text = __VA_ARGS__; if (__text) __fit_text(to, __builtin_strlen(__text) + 1); __text; })
#define __checked_sprintf(to, ...) ((__int)__fit_text(to, (sprintf(to, __VA_ARGS__) + 1)) - 1)
#define __checked_snprintf(to, most, ...) ({ __SIZE_TYPE__ __most = most, __whole = snprintf(to, __most, __VA_ARGS__) + 1; \
  __fit_text(to, __whole < __most ? __whole : __most); (__int)__whole - 1; })
#define __checked_scanf(format, to) ({ char* __to = (char*)(to); __int __count = scanf(format, __to); \
  if (__count == 1) __fit_text(to, __builtin_strlen(__to) + 1); __count; })
#define __checked_strcpy(to, ...) __fit_result(to, strcpy(to, __VA_ARGS__))
#define __checked_strcat(to, ...) __fit_result(to, strcat(to, __VA_ARGS__))
#define __checked_strncat(to, ...) __fit_result(to, strncat(to, __VA_ARGS__))
#define __checked_fgets(to, ...) __fit_result(to, fgets(to, __VA_ARGS__))
#define __checked_gets(to) __fit_result(to, gets(to))
#define __checked_strncpy(to, from, ...) strncpy(to, from, __fit_bytes(to, __VA_ARGS__))
#define __checked_memcpy(to, from, ...) memcpy(to, from, __fit_bytes(to, __VA_ARGS__))
#define __checked_memmove(to, from, ...) memmove(to, from, __fit_bytes(to, __VA_ARGS__))
#define __checked_memset(to, byte, ...) memset(to, byte, __fit_bytes(to, __VA_ARGS__))
