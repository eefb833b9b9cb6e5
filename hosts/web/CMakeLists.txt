add_executable(rockfall_web exports.cpp browser.cpp browser_text.cpp menu_json.cpp aborts.cpp)
rockfall_defaults(rockfall_web)
set_target_properties(rockfall_web PROPERTIES OUTPUT_NAME rockfall SUFFIX .wasm)
target_link_libraries(rockfall_web PRIVATE rockfall_app)
target_link_options(rockfall_web PRIVATE -mexec-model=reactor
  -Wl,--strip-all -Wl,-z,stack-size=1048576 -Wl,--stack-first -Wl,--compress-relocations)

# clang would run wasm-opt by itself, but cannot pass it these options, so -O0 tells it not to. The
# low addresses are the far end of the stack, which only a stack about to overflow reaches.
find_program(ROCKFALL_WASM_OPT wasm-opt)
if(ROCKFALL_WASM_OPT)
  target_link_options(rockfall_web PRIVATE -O0 -Wl,--keep-section=target_features)
  add_custom_command(TARGET rockfall_web POST_BUILD
    COMMAND ${ROCKFALL_WASM_OPT} -Oz --low-memory-unused --zero-filled-memory
            $<TARGET_FILE:rockfall_web> -o $<TARGET_FILE:rockfall_web>)
endif()

add_executable(rockfall_unpacker unpacker.cpp)
rockfall_defaults(rockfall_unpacker)
set_target_properties(rockfall_unpacker PROPERTIES OUTPUT_NAME unpacker SUFFIX .wasm)
target_compile_options(rockfall_unpacker PRIVATE -O2)
# With padded relocations, a module would need a browser that has reference types.
target_link_options(rockfall_unpacker PRIVATE -mexec-model=reactor
  -Wl,--strip-all -Wl,--compress-relocations)

find_program(ROCKFALL_NODE NAMES node nodejs REQUIRED)
file(GLOB glue CONFIGURE_DEPENDS *.js *.html *.css ../site/manifest.webmanifest)
set(bundler ${PROJECT_SOURCE_DIR}/tools/bundle-page.mjs)
set(notices LICENSE NOTICE.md assets/OFL.txt)
list(TRANSFORM notices PREPEND ${PROJECT_SOURCE_DIR}/)
add_custom_command(
  OUTPUT ${PROJECT_BINARY_DIR}/index.html ${PROJECT_BINARY_DIR}/site/index.html
  COMMAND ${ROCKFALL_NODE} ${bundler} ${CMAKE_CURRENT_SOURCE_DIR} $<TARGET_FILE:rockfall_web>
          $<TARGET_FILE:rockfall_unpacker> ${PROJECT_BINARY_DIR} ${ROCKFALL_ADDRESS}
  DEPENDS rockfall_web rockfall_unpacker ${glue} ${notices} ${bundler}
  COMMENT "Bundling index.html")
add_custom_target(page ALL DEPENDS ${PROJECT_BINARY_DIR}/index.html)
