# A libFuzzer program for each kind of input that comes from outside. Other builds only compile them.
foreach(name caves binary links saves zips)
  if(ROCKFALL_FUZZ)
    add_executable(fuzz_${name} ${name}.cpp)
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  else()
    add_library(fuzz_${name} OBJECT ${name}.cpp)
  endif()
  rockfall_defaults(fuzz_${name})
  target_link_libraries(fuzz_${name} PRIVATE rockfall_play)
endforeach()

if(NOT ROCKFALL_FUZZ)
  return()
endif()

# The unit tests run on these same libraries, so each tells the fuzzer only what helps it. The readers
# report their comparisons, from which it learns keywords. The engines, in which that would be slow,
# report only the branches that they take.
foreach(target fuzz_caves fuzz_binary fuzz_links fuzz_saves fuzz_zips
    rockfall_base rockfall_format rockfall_play)
  target_compile_options(${target} PRIVATE -fsanitize=fuzzer-no-link)
endforeach()
foreach(target rockfall_cave rockfall_rules rockfall_classic)
  target_compile_options(${target} PRIVATE -fsanitize-coverage=inline-8bit-counters,pc-table)
endforeach()

# Tracing their arithmetic teaches a fuzzer nothing, and makes a link a hundred times slower to read.
set_source_files_properties(${PROJECT_SOURCE_DIR}/src/format/range_coder.cpp
  ${PROJECT_SOURCE_DIR}/src/format/text_model.cpp
  TARGET_DIRECTORY rockfall_format PROPERTIES COMPILE_OPTIONS -fno-sanitize=fuzzer-no-link)
