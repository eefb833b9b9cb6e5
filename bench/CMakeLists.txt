# Programs that measure the game. They are built only when asked for by name.
add_executable(survey EXCLUDE_FROM_ALL survey.cpp)
rockfall_defaults(survey)
target_link_libraries(survey PRIVATE rockfall_survey rockfall_format)

add_executable(record_sound EXCLUDE_FROM_ALL record_sound.cpp)
rockfall_defaults(record_sound)
target_link_libraries(record_sound PRIVATE rockfall_play rockfall_sound)

add_executable(link_sizes EXCLUDE_FROM_ALL link_sizes.cpp)
rockfall_defaults(link_sizes)
target_link_libraries(link_sizes PRIVATE rockfall_play rockfall_input)

find_package(benchmark QUIET)
if(benchmark_FOUND)
  add_executable(benchmarks EXCLUDE_FROM_ALL benchmarks.cpp heap.cpp)
  rockfall_defaults(benchmarks)
  target_link_libraries(benchmarks PRIVATE rockfall_generator benchmark::benchmark_main)
endif()
