// Debian's builds of libc++ and compiler-rt for WebAssembly expect these, and wasi-libc lacks them.
#include <cstdint>

// NOLINTBEGIN: the names and the variable are the compiler's.
extern "C" {
[[gnu::weak]] std::uintptr_t __stack_chk_guard = 0x5A17C0DE;
[[gnu::weak, noreturn]] void __stack_chk_fail() {
  __builtin_trap();
}
}
// NOLINTEND
