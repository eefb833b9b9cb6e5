# How a target of ours is declared: its warnings, its sources and the files it embeds.
set(CMAKE_CXX_EXTENSIONS OFF)

include(${CMAKE_CURRENT_LIST_DIR}/precompiled.cmake)

# ccache cannot safely keep what was compiled with a precompiled header.
find_program(ROCKFALL_CCACHE ccache)
if(ROCKFALL_CCACHE AND PROJECT_IS_TOP_LEVEL AND NOT ROCKFALL_PRECOMPILE)
  set(CMAKE_CXX_COMPILER_LAUNCHER
    ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_NOHASHDIR=1 ${ROCKFALL_CCACHE})
endif()

# These targets only answer a key press or lay out a menu. They get ROCKFALL_LIGHT_OPTIMIZATION, which
# is quicker to compile.
set(rockfall_light_targets api input editor storage menus activities screens app desktop)
list(TRANSFORM rockfall_light_targets PREPEND rockfall_)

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

function(rockfall_compile_options target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_compile_options(${target} PRIVATE
    -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
    -Wno-missing-field-initializers ${rockfall_werror}
    # g++ takes a source that a unity file includes for a header, whose types must not be local.
    $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
endfunction()

# Lets the target go into a shared object, with its own calls still inlined.
function(rockfall_position_independent target)
  if(NOT ROCKFALL_WEB)
    set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON)
    target_compile_options(${target} PRIVATE -fno-semantic-interposition)
  endif()
endfunction()

if(ROCKFALL_PRECOMPILE)
  rockfall_precompile(standard_headers ${rockfall_standard_headers})
endif()

# rockfall_defaults(TARGET [PRECOMPILED_HEADER]) is called for every target of ours.
function(rockfall_defaults target)
  rockfall_unite_folders(${target})
  rockfall_compile_options(${target})
  if(ARGC GREATER 1)
    rockfall_use_precompiled(${target} ${ARGV1})
  else()
    rockfall_use_precompiled(${target} standard_headers)
  endif()
  if(target IN_LIST rockfall_light_targets)
    target_compile_options(${target} PRIVATE ${ROCKFALL_LIGHT_OPTIMIZATION})
  endif()
endfunction()

# One folder of src/, with the layers that it may use.
function(rockfall_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" USES)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
  add_library(rockfall_${name} STATIC ${sources})
  rockfall_defaults(rockfall_${name})
  rockfall_position_independent(rockfall_${name})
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
