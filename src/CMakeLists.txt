# The layers, and what each may use. The include check reads this table.
rockfall_layer(base)
rockfall_layer(cave USES base)
rockfall_layer(rules USES cave)
rockfall_layer(classic USES cave)
rockfall_layer(format USES cave)
rockfall_layer(solver USES rules)
rockfall_layer(classic_solver USES classic solver)
rockfall_layer(generator USES solver)
rockfall_layer(play USES generator classic_solver format)
rockfall_layer(survey USES play)
rockfall_layer(editor USES play)
rockfall_layer(input USES cave)
rockfall_layer(art USES cave)
rockfall_layer(sound USES cave)
rockfall_layer(platform USES base)
rockfall_layer(storage USES platform editor)
rockfall_layer(menus USES format input art)
rockfall_layer(activities USES storage menus sound)
rockfall_layer(screens USES activities)
rockfall_layer(app USES screens)
rockfall_layer(api USES play)
target_include_directories(rockfall_api PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)

# The page shows menus itself, and is the smaller for leaving out the code that draws them and
# the browser of files.
target_compile_definitions(rockfall_screens PUBLIC ROCKFALL_DRAWN_MENUS=$<IF:$<BOOL:${ROCKFALL_WEB}>,false,true>)

set_source_files_properties(art/png.cpp art/stb_truetype.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# The page is built for size, but the player waits for these. The classic solver spends its time in
# the engine, and so is not among them.
if(ROCKFALL_WEB)
  target_compile_options(rockfall_rules PRIVATE -O2)
  target_compile_options(rockfall_solver PRIVATE -O2)
  target_compile_options(rockfall_classic PRIVATE -O2)
  set_source_files_properties(generator/puzzle/graph.cpp generator/puzzle/position.cpp
    art/image.cpp art/maths.cpp art/cave/contour.cpp art/cave/gloom.cpp
    art/cave/ground.cpp art/cave/materials.cpp art/cave/sprites/sketch.cpp art/shape.cpp
    art/stb_truetype.cpp art/cave/sprites/boulder.cpp art/cave/sprites/diamond.cpp
    art/cave/sprites/exit.cpp art/cave/sprite_cache.cpp art/ui/logo.cpp
    PROPERTIES COMPILE_OPTIONS -O2)
endif()

rockfall_embed(rockfall_art font ${PROJECT_SOURCE_DIR}/assets/LeagueSpartan-Bold-Latin.otf)
# The page has no room for the second font, and its host defines that file's functions.
if(ROCKFALL_WEB)
  set_source_files_properties(art/ui/fallback_text.cpp PROPERTIES HEADER_FILE_ONLY ON)
else()
  rockfall_embed(rockfall_art second_font ${PROJECT_SOURCE_DIR}/assets/Inter-ExtraBold-Subset.otf)
endif()
rockfall_embed(rockfall_activities lessons ${PROJECT_SOURCE_DIR}/caves/lessons.bd)
rockfall_embed(rockfall_storage campaign ${PROJECT_SOURCE_DIR}/caves/campaign.bd)
rockfall_embed(rockfall_storage classic ${PROJECT_SOURCE_DIR}/caves/classic.bd)
