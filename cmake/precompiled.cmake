# Precompiled headers. Parsing the standard library, and GoogleTest for the tests, takes longer than
# compiling most of our folders, so each is parsed once and shared by all targets.

set(rockfall_standard_headers
  <algorithm> <array> <bit> <charconv> <cmath> <cstddef> <cstdint> <cstdlib> <limits> <memory>
  <numeric> <optional> <ranges> <span> <string> <string_view> <tuple> <utility> <variant> <vector>)

# rockfall_precompile(NAME HEADER...) makes a target whose only product is the precompiled header.
function(rockfall_precompile name)
  file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/${name}.cpp CONTENT "")
  add_library(${name} OBJECT EXCLUDE_FROM_ALL ${PROJECT_BINARY_DIR}/${name}.cpp)
  rockfall_compile_options(${name})
  rockfall_position_independent(${name})
  target_precompile_headers(${name} PRIVATE ${ARGN})
  set_target_properties(${name} PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
endfunction()

function(rockfall_use_precompiled target name)
  if(NOT ROCKFALL_PRECOMPILE)
    return()
  endif()
  target_precompile_headers(${target} REUSE_FROM ${name})
  # A header must be used with the options that it was made with. CMake would give a program -fPIE.
  if(NOT ROCKFALL_WEB)
    target_compile_options(${target} PRIVATE -fPIC -fno-semantic-interposition)
  endif()
  # clang would refuse a header that was precompiled at another level of optimisation, though the
  # level changes only which of the C library's functions are inline. Ninja sees that it is fresh.
  target_compile_options(${target} PRIVATE
    "$<$<CXX_COMPILER_ID:Clang>:SHELL:-Xclang -fno-validate-pch>")
endfunction()
