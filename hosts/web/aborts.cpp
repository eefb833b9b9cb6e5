// How the C++ libraries stop the module: with a trap, which the page reports.
#include <__verbose_abort>
#include <cstdint>

// NOLINTBEGIN: the names and the variable are the compiler's and the libraries'.
extern "C" {
// Debian's builds of libc++ and compiler-rt expect these, and wasi-libc lacks them.
[[gnu::weak]] std::uintptr_t __stack_chk_guard = 0x5A17C0DE;
[[gnu::weak, noreturn]] void __stack_chk_fail() {
  __builtin_trap();
}

// The libraries' own versions of these two bring in printf, to write where nobody can read.
[[noreturn]] void abort_message(const char* /*format*/, ...) {
  __builtin_trap();
}
}

void std::__libcpp_verbose_abort(const char* /*format*/, ...) {
  __builtin_trap();
}
// NOLINTEND
