# The window, as a library: hosts/cli has the program's main().
find_package(SDL2 REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(rockfall_desktop STATIC ${sources})
rockfall_defaults(rockfall_desktop)
target_include_directories(rockfall_desktop PUBLIC ${PROJECT_SOURCE_DIR}/hosts)
target_link_libraries(rockfall_desktop PUBLIC rockfall_cave PRIVATE rockfall_app SDL2::SDL2)
target_compile_definitions(rockfall_desktop PRIVATE ROCKFALL_ADDRESS="${ROCKFALL_ADDRESS}")
