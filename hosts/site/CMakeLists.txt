# The site's icons and its preview, which the game's own art draws during the build.
add_executable(site_pictures EXCLUDE_FROM_ALL pictures.cpp)
rockfall_defaults(site_pictures)
target_link_libraries(site_pictures PRIVATE rockfall_art rockfall_play)
