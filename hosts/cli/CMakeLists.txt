# The `rockfall` program: the command line, and the way in to the desktop game.
find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(cgif REQUIRED IMPORTED_TARGET cgif)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(rockfall ${sources})
rockfall_defaults(rockfall)
target_include_directories(rockfall PRIVATE ${PROJECT_SOURCE_DIR}/hosts)
target_link_libraries(rockfall PRIVATE
  rockfall_desktop rockfall_editor rockfall_art rockfall_survey
  CLI11::CLI11 nlohmann_json::nlohmann_json PkgConfig::cgif Threads::Threads)
set_target_properties(rockfall PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# Arguments are parsed once, and optimising CLI11 would take most of this target's build time.
set_source_files_properties(main.cpp PROPERTIES
  COMPILE_DEFINITIONS ROCKFALL_VERSION="${PROJECT_VERSION}" COMPILE_OPTIONS -O0
  SKIP_PRECOMPILE_HEADERS ON)

# The stable_sort of libstdc++ 12 calls a deprecated function, for which clang blames the caller.
set_source_files_properties(palette.cpp PROPERTIES COMPILE_OPTIONS -Wno-deprecated-declarations)
