# How a target of ours is declared: its warnings, its sources and the files it embeds.
set(CMAKE_CXX_EXTENSIONS OFF)

find_program(ROCKFALL_CCACHE ccache)
if(ROCKFALL_CCACHE AND PROJECT_IS_TOP_LEVEL)
  set(CMAKE_CXX_COMPILER_LAUNCHER
    ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_NOHASHDIR=1 ${ROCKFALL_CCACHE})
endif()

# Another compiler may have new warnings, which must not stop a player's build.
set(rockfall_werror "")
set(rockfall_compiler ${CMAKE_CXX_COMPILER_ID}-${CMAKE_CXX_COMPILER_VERSION})
if(ROCKFALL_WERROR AND rockfall_compiler MATCHES "^(GNU-12|Clang-19)\\.")
  set(rockfall_werror -Werror)
endif()

# Most of a compiler's time goes on the standard library's headers, so the sources of one folder are
# compiled as one file. Their file-local names must therefore differ. A source that has options of
# its own is compiled alone.
function(rockfall_unite_folders target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${ROCKFALL_UNITY} UNITY_BUILD_MODE GROUP)
  get_target_property(sources ${target} SOURCES)
  foreach(source IN LISTS sources)
    cmake_path(ABSOLUTE_PATH source NORMALIZE)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(GET folder FILENAME group)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endforeach()
endfunction()

function(rockfall_defaults target)
  rockfall_unite_folders(${target})
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_compile_options(${target} PRIVATE
    -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
    -Wno-missing-field-initializers ${rockfall_werror}
    # g++ takes a source that a unity file includes for a header, whose types must not be local.
    $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
endfunction()

# One folder of src/, with the layers that it may use.
function(rockfall_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" USES)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
  add_library(rockfall_${name} STATIC ${sources})
  rockfall_defaults(rockfall_${name})
  if(NOT ROCKFALL_WEB)
    # So that it can go into a shared object, with its own calls still inlined.
    set_target_properties(rockfall_${name} PROPERTIES POSITION_INDEPENDENT_CODE ON)
    target_compile_options(rockfall_${name} PRIVATE -fno-semantic-interposition)
  endif()
  # The internal headers stop at the public face.
  set(scope PUBLIC)
  if(name STREQUAL "api")
    set(scope PRIVATE)
  endif()
  target_include_directories(rockfall_${name} ${scope} $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src>)
  foreach(layer IN LISTS arg_USES)
    target_link_libraries(rockfall_${name} ${scope} rockfall_${layer})
  endforeach()
endfunction()

# Lets the target's sources write `#include "NAME.inc"` for the bytes of a file, comma-separated.
function(rockfall_embed target name file)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
  file(READ ${file} hex HEX)
  string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
  file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/embedded/${name}.inc CONTENT "${bytes}\n")
  target_include_directories(${target} PRIVATE ${PROJECT_BINARY_DIR}/embedded)
endfunction()
