// Assertions of preconditions and invariants. They are for our own mistakes, never for bad input.
#pragma once

namespace rockfall {

// Prints where the assertion failed, and aborts.
[[noreturn]] void assertion_failed(const char* condition, const char* file, int line);

}  // namespace rockfall

// This is checked in every build. In WebAssembly a null read does not trap, so without it a broken
// game could go on and save what it had spoilt. The page leaves out the text, to stay small.
#ifdef __wasm__
#define ROCKFALL_ASSERT(condition) ((condition) ? void() : __builtin_trap())
#else
#define ROCKFALL_ASSERT(condition) \
  ((condition) ? void() : ::rockfall::assertion_failed(#condition, __FILE__, __LINE__))
#endif

// For inner loops, and for checks that take long: this is checked only under the sanitizers.
#ifdef ROCKFALL_SANITIZED
#define ROCKFALL_SLOW_ASSERT(condition) ROCKFALL_ASSERT(condition)
#else
#define ROCKFALL_SLOW_ASSERT(condition) static_cast<void>(sizeof(condition))
#endif
