# Builds for WebAssembly with Debian's clang and wasi-libc, or with the wasi-sdk at WASI_SDK_PATH.
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR wasm32)
if(DEFINED ENV{WASI_SDK_PATH})
  set(CMAKE_CXX_COMPILER "$ENV{WASI_SDK_PATH}/bin/clang++")
  set(CMAKE_SYSROOT "$ENV{WASI_SDK_PATH}/share/wasi-sysroot")
else()
  set(CMAKE_CXX_COMPILER clang++-19)
endif()
set(CMAKE_CXX_COMPILER_TARGET wasm32-wasi)
set(CMAKE_CXX_FLAGS_INIT
  "-fno-exceptions -fno-rtti -mbulk-memory -mnontrapping-fptoint -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST")
# wasm-ld only warns of a call whose signature does not match, and makes it a trap.
set(CMAKE_EXE_LINKER_FLAGS_INIT -Wl,--fatal-warnings)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
# wasm-ld needs no index in an archive, and the system's `ar` may not be able to make one.
set(CMAKE_CXX_ARCHIVE_CREATE "<CMAKE_AR> qcS <TARGET> <LINK_FLAGS> <OBJECTS>")
set(CMAKE_CXX_ARCHIVE_FINISH "")
