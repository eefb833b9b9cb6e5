# CPack runs this on the installed files before it packs them. It arranges the .deb as Debian's policy
# asks, and leaves the tarball as it is.
if(NOT CPACK_GENERATOR STREQUAL "DEB")
  return()
endif()

set(usr ${CPACK_TEMPORARY_DIRECTORY}/usr)
set(doc ${usr}/share/doc/rockfall)

# A game belongs in /usr/games. That is not on every PATH, so a link stays in /usr/bin.
file(MAKE_DIRECTORY ${usr}/games)
file(RENAME ${usr}/bin/rockfall ${usr}/games/rockfall)
file(CREATE_LINK ../games/rockfall ${usr}/bin/rockfall SYMBOLIC)

file(WRITE ${doc}/copyright "")
foreach(name IN ITEMS LICENSE NOTICE.md OFL.txt)
  file(READ ${doc}/${name} text)
  file(APPEND ${doc}/copyright "${text}\n")
endforeach()

string(TIMESTAMP now "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE ${doc}/changelog "rockfall (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium

  * Build of version ${CPACK_PACKAGE_VERSION}. The project's git history lists the changes.

 -- ${CPACK_PACKAGE_CONTACT}  ${now}
")

execute_process(COMMAND gzip -9 --no-name ${doc}/changelog ${usr}/share/man/man6/rockfall.6
  COMMAND_ERROR_IS_FATAL ANY)
# Whatever the umask is.
execute_process(COMMAND chmod -R u=rwX,go=rX ${usr} COMMAND_ERROR_IS_FATAL ANY)
