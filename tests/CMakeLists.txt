# One test program a layer: tests/unit/LAYER builds test_LAYER.
find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
find_package(SDL2 REQUIRED)
if(NOT TARGET rockfall_desktop)
  add_subdirectory(${PROJECT_SOURCE_DIR}/hosts/desktop desktop)
endif()

if(ROCKFALL_PRECOMPILE)
  rockfall_precompile(test_headers ${rockfall_standard_headers} <filesystem> <fstream>
    <gtest/gtest.h> <rapidcheck.h>)
  target_compile_options(test_headers PRIVATE -O0)
  target_link_libraries(test_headers PRIVATE GTest::gtest rapidcheck)
endif()

# rockfall_add_unit_test(NAME LAYER [VARIABLE=VALUE...]) leaves its results in results/NAME.xml.
function(rockfall_add_unit_test name layer)
  # Tests run in tests/, and name their files from there: "data/NAME".
  add_test(NAME ${name} WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
    COMMAND test_${layer} --gtest_brief=1 --gtest_output=xml:${PROJECT_BINARY_DIR}/results/${name}.xml)
  # The timeout is for a test that hangs, and is far more than a slow machine needs.
  set_tests_properties(${name} PROPERTIES LABELS unit ENVIRONMENT "RC_PARAMS=seed=1;${ARGN}" TIMEOUT 600)
endfunction()

# The same, as two halves that run side by side.
function(rockfall_add_halved_test name layer)
  rockfall_add_unit_test(${name}.1 ${layer} GTEST_TOTAL_SHARDS=2 GTEST_SHARD_INDEX=0 ${ARGN})
  rockfall_add_unit_test(${name}.2 ${layer} GTEST_TOTAL_SHARDS=2 GTEST_SHARD_INDEX=1 ${ARGN})
endfunction()

# Of the copies of an inline function the linker keeps the first, which would be a test's own slow one.
# That matters under the sanitizers, where little is inlined, so there the engines are linked first.
function(rockfall_link_engines_first target)
  set(archives "")
  foreach(layer IN ITEMS base cave rules classic format solver classic_solver generator)
    string(APPEND archives ",$<TARGET_FILE:rockfall_${layer}>")
    target_link_libraries(${target} PRIVATE rockfall_${layer})
  endforeach()
  target_link_options(${target} PRIVATE "LINKER:--whole-archive${archives},--no-whole-archive")
endfunction()

file(GLOB folders CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/unit unit/*)
list(REMOVE_ITEM folders support)
foreach(layer IN LISTS folders)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS unit/${layer}/*.cpp)
  add_executable(test_${layer} ${sources})
  rockfall_defaults(test_${layer} test_headers)
  # Test code is long and runs once, so optimising it costs more than it saves.
  target_compile_options(test_${layer} PRIVATE -O0)
  target_include_directories(test_${layer} PRIVATE unit)
  target_link_libraries(test_${layer} PRIVATE
    rockfall_${layer} rockfall_rules rockfall_format GTest::gtest_main rapidcheck)
  if(CMAKE_CXX_FLAGS MATCHES "-fsanitize=")
    rockfall_link_engines_first(test_${layer})
  endif()
  if(layer STREQUAL app)
    # The monkeys give random input to the whole game, and take longer than all the app's other
    # tests. They have a name of their own, so that `./run unit app` is quick.
    rockfall_add_halved_test(app app GTEST_FILTER=-Seed/Monkeys.*)
    rockfall_add_halved_test(monkeys app GTEST_FILTER=Seed/Monkeys.*)
  elseif(layer STREQUAL classic)
    rockfall_add_halved_test(classic classic)
  else()
    rockfall_add_unit_test(${layer} ${layer})
  endif()
endforeach()

target_link_libraries(test_desktop PRIVATE rockfall_app SDL2::SDL2)

# The example is a project of its own, but is compiled here too, for the warnings and the linter.
add_executable(example_bot ../examples/bot/bot.cpp)
rockfall_defaults(example_bot)
target_link_libraries(example_bot PRIVATE rockfall::rockfall)

# The survey is tested beside the generator, so that both look at caves that are dealt only once.
target_link_libraries(test_generator PRIVATE rockfall_survey)

# Brute force is the exception: it runs for much longer than it compiles.
set_source_files_properties(unit/solver/tiny_caves.cpp
  PROPERTIES COMPILE_OPTIONS -O2 SKIP_PRECOMPILE_HEADERS ON)
