# The layers, and what each may use. The include check reads this table.
rockfall_layer(cave)
rockfall_layer(rules USES cave)
rockfall_layer(format USES cave)
rockfall_layer(generator USES rules)
rockfall_layer(play USES generator format)
rockfall_layer(input USES cave)
rockfall_layer(art USES cave)
rockfall_layer(sound USES cave)
rockfall_layer(app USES play input art sound)
rockfall_layer(api USES play)
target_include_directories(rockfall_api PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)

rockfall_embed(rockfall_art font ${PROJECT_SOURCE_DIR}/assets/LeagueSpartan-Bold-Latin.otf)
