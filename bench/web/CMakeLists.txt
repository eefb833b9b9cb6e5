# The solver as the page has it, in a module that bench/hints.mjs times. Built only by name.
add_executable(hint_bench EXCLUDE_FROM_ALL hints.cpp ${PROJECT_SOURCE_DIR}/hosts/web/aborts.cpp)
rockfall_defaults(hint_bench)
set_target_properties(hint_bench PROPERTIES SUFFIX .wasm)
target_link_libraries(hint_bench PRIVATE rockfall_survey)
target_link_options(hint_bench PRIVATE -mexec-model=reactor -Wl,-z,stack-size=1048576)
rockfall_embed(hint_bench classic ${PROJECT_SOURCE_DIR}/caves/classic.bd)
