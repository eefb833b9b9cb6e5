# How a target of ours is declared: its warnings, its sources and the files it embeds.
set(CMAKE_CXX_EXTENSIONS OFF)

find_program(ROCKFALL_CCACHE ccache)
if(ROCKFALL_CCACHE AND PROJECT_IS_TOP_LEVEL)
  set(CMAKE_CXX_COMPILER_LAUNCHER
    ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_NOHASHDIR=1 ${ROCKFALL_CCACHE})
endif()

function(rockfall_defaults target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_compile_options(${target} PRIVATE
    -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
    -Wno-missing-field-initializers $<$<BOOL:${ROCKFALL_WERROR}>:-Werror>)
endfunction()

# One folder of src/, with the layers that it may use.
function(rockfall_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" USES)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
  add_library(rockfall_${name} STATIC ${sources})
  rockfall_defaults(rockfall_${name})
  target_include_directories(rockfall_${name} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src>)
  foreach(layer IN LISTS arg_USES)
    target_link_libraries(rockfall_${name} PUBLIC rockfall_${layer})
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
