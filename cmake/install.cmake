# What `cmake --install` puts where, and the packages that CPack makes of the game.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

# Adds the layer to the list `library`, with every layer that it uses, directly or through others.
function(rockfall_add_to_library layer)
  list(APPEND library ${layer})
  string(REPLACE rockfall_ detail_ name ${layer})
  set_target_properties(${layer} PROPERTIES EXPORT_NAME ${name})
  get_target_property(links ${layer} LINK_LIBRARIES)
  foreach(used IN LISTS links)
    if(used MATCHES "^rockfall_" AND NOT used IN_LIST library)
      rockfall_add_to_library(${used})
    endif()
  endforeach()
  return(PROPAGATE library)
endfunction()

# The library: the public face, and the layers behind it.
set(library "")
rockfall_add_to_library(rockfall_api)
set_target_properties(rockfall_api PROPERTIES EXPORT_NAME rockfall)
install(TARGETS ${library}
  EXPORT rockfall
  ARCHIVE DESTINATION ${CMAKE_INSTALL_LIBDIR} COMPONENT library
  INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/rockfall TYPE INCLUDE COMPONENT library)
set(config_folder ${CMAKE_INSTALL_LIBDIR}/cmake/rockfall)
install(EXPORT rockfall NAMESPACE rockfall:: FILE rockfall-config.cmake
  DESTINATION ${config_folder} COMPONENT library)
write_basic_package_version_file(rockfall-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_BINARY_DIR}/rockfall-config-version.cmake
  DESTINATION ${config_folder} COMPONENT library)

if(NOT TARGET rockfall)
  return()
endif()

set(data ${CMAKE_INSTALL_DATAROOTDIR})
install(TARGETS rockfall RUNTIME COMPONENT game)
install(FILES packaging/rockfall.desktop DESTINATION ${data}/applications COMPONENT game)
install(FILES packaging/rockfall.xml DESTINATION ${data}/mime/packages COMPONENT game)
install(FILES packaging/rockfall.svg DESTINATION ${data}/icons/hicolor/scalable/apps COMPONENT game)
install(FILES packaging/rockfall.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6 COMPONENT game)
install(FILES packaging/completion.bash RENAME rockfall
  DESTINATION ${data}/bash-completion/completions COMPONENT game)
install(FILES LICENSE NOTICE.md assets/OFL.txt TYPE DOC COMPONENT game)

set(CPACK_GENERATOR TGZ DEB)
set(CPACK_INSTALL_CMAKE_PROJECTS "${PROJECT_BINARY_DIR};rockfall;game;/")
set(CPACK_PACKAGE_FILE_NAME rockfall-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
# Debian requires an address. The project has none, so this is one that can never be anybody's.
set(CPACK_PACKAGE_CONTACT "The Rockfall project <nobody@rockfall.example>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "cave-digging game")
set(CPACK_PACKAGE_DESCRIPTION "Dig for diamonds, dodge boulders and fireflies, and reach the exit in time.
Every cave that it deals is proven winnable.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS xdg-user-dirs)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_PRE_BUILD_SCRIPTS ${PROJECT_SOURCE_DIR}/packaging/debian.cmake)
include(CPack)
