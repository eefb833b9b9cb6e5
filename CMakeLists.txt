cmake_minimum_required(VERSION 3.25)
project(rockfall VERSION 1.0.0 LANGUAGES CXX
  DESCRIPTION "A cave-digging game")

set(ROCKFALL_WEB OFF)
if(CMAKE_SYSTEM_PROCESSOR STREQUAL "wasm32")
  set(ROCKFALL_WEB ON)
endif()
option(ROCKFALL_HOSTS "Build the programs, not only the library" ${PROJECT_IS_TOP_LEVEL})
option(ROCKFALL_TESTS "Build the tests" OFF)
option(ROCKFALL_WERROR "Treat warnings as errors" OFF)

include(cmake/layers.cmake)
add_subdirectory(src)

if(ROCKFALL_HOSTS)
  add_subdirectory(hosts)
endif()
if(ROCKFALL_TESTS)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(bench)
endif()
